#pragma once

#include "core/edit/Session.h"

#include <QListWidget>

namespace defilade {

/// The undo steps. Choosing one takes the map to just after it.
class HistoryPanel : public QListWidget {
    Q_OBJECT

public:
    explicit HistoryPanel(Session& session);

    QSize sizeHint() const override { return {150, 200}; }

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();

    Session& m_session;
};

} // namespace defilade
