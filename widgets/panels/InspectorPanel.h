#pragma once

#include "core/edit/Toolbox.h"

#include <QStackedWidget>

namespace defilade {

/// What is selected or, with nothing, the map's own settings.
class InspectorPanel : public QStackedWidget {
    Q_OBJECT

public:
    InspectorPanel(Session& session, const Toolbox& toolbox);

Q_SIGNALS:
    /// The field that had the keyboard is gone.
    void left();

private:
    void refresh();
};

} // namespace defilade
