#pragma once

#include "core/edit/Toolbox.h"
#include "core/io/Geography.h"

#include <QStatusBar>

class QLabel;

namespace defilade {

class LayerStack;

/// What is under the cursor, and a hint for the current tool.
class StatusLine : public QStatusBar {
    Q_OBJECT

public:
    StatusLine(Session& session, Toolbox& toolbox, const LayerStack& layers);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void refresh();
    QStringList factsAt(Cell cell) const;

    Session& m_session;
    Toolbox& m_toolbox;
    const LayerStack& m_layers;
    QLabel* m_facts;
    QLabel* m_hint;
    std::optional<GridTransform> m_toDegrees;
};

} // namespace defilade
