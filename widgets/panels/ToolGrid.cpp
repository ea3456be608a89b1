#include "widgets/panels/ToolGrid.h"

#include <QAction>
#include <QGridLayout>
#include <QToolButton>

namespace defilade {
namespace {

constexpr int columns = 6;

} // namespace

ToolGrid::ToolGrid() : m_grid(new QGridLayout(this))
{
    m_grid->setContentsMargins(3, 3, 3, 3);
    m_grid->setSpacing(0);
    m_grid->setColumnStretch(columns, 1);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

void ToolGrid::addGroup(const QList<QAction*>& tools)
{
    for (int index = 0; index < tools.size(); ++index) {
        auto* button = new QToolButton;
        button->setDefaultAction(tools[index]);
        button->setAutoRaise(true);
        button->setIconSize({22, 22});
        button->setFixedSize(29, 28);
        m_grid->addWidget(button, m_rows + index / columns, index % columns);
    }
    m_rows += int(tools.size() + columns - 1) / columns;
}

} // namespace defilade
