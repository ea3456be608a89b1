#pragma once

#include <QWidget>

class QGridLayout;

namespace defilade {

/// A button for each tool, each group starting a row.
class ToolGrid : public QWidget {
public:
    ToolGrid();

    void addGroup(const QList<QAction*>& tools);

private:
    QGridLayout* m_grid;
    int m_rows = 0;
};

} // namespace defilade
