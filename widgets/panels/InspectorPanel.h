#pragma once

#include "core/edit/Session.h"

#include <QStackedWidget>

namespace defilade {

/// The selected unit or structure or, with neither, the map's own settings.
class InspectorPanel : public QStackedWidget {
    Q_OBJECT

public:
    explicit InspectorPanel(Session& session, QWidget* parent = nullptr);

private:
    void refresh();

    Session& m_session;
};

} // namespace defilade
