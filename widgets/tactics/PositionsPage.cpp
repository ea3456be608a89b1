#include "widgets/tactics/PositionsPage.h"

#include "widgets/panels/BusyBar.h"
#include "widgets/panels/PageParts.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>

namespace defilade {

PositionsPage::PositionsPage(Session& session, Toolbox& toolbox, LivePositions& positions)
    : m_session(session),
      m_positions(positions),
      m_unit(new QComboBox),
      m_list(tableOf("position-list", tr("Positions"),
                     {tr("Rank"), tr("Hull-down"), tr("Can fire"), tr("Reverse")})),
      m_detail(answerLabel("position-detail")),
      m_occupy(pushButton("position-occupy", tr("Put the vehicle there"),
                          [this] { m_positions.occupySelected(); })),
      m_clear(pushButton("position-clear", tr("Clear"), [this] {
          m_positions.alter(tr("Clear search"),
                            [](PositionSearch& search) { search = {.unit = search.unit}; });
      }))
{
    m_unit->setObjectName("position-unit");
    QBoxLayout* column = columnIn(*this);
    addRow(*column, {},
           {toolButton(toolbox, "threat", tr("Threat")), toolButton(toolbox, "search-area", tr("Search")),
            m_clear})
        ->setStretch(1, 1);
    addRow(*column, tr("Vehicle"),
           {m_unit, pushButton("edit-unit-types", tr("Types…"), [this] { Q_EMIT wantsUnitTypes(); })});
    column->addWidget(new BusyBar(positions.errand(), [this] { m_positions.resume(); }));
    column->addWidget(m_list, 100);
    column->addWidget(m_detail);
    column->addWidget(m_occupy);
    column->addStretch(1);

    connect(m_unit, &QComboBox::activated, this, [this] {
        m_positions.alter(tr("Change vehicle"), [&](PositionSearch& search) {
            search.unit = UnitCode(m_unit->currentData().toInt());
        });
    });
    connect(m_list, &QTreeWidget::currentItemChanged, this, [this](QTreeWidgetItem* item) {
        if (!item)
            return;
        const Cell cell = m_positions.found()->best[m_list->indexOfTopLevelItem(item)].cell;
        m_positions.select(cell);
        Q_EMIT wantsSeen(centreOf(cell));
    });
    connect(&positions, &LivePositions::changed, this, &PositionsPage::refresh);
    connect(&session, &Session::historyChanged, this, &PositionsPage::refresh);
    refresh();
}

QString PositionsPage::note() const
{
    const PositionSearch search = m_positions.search();
    const auto& found = m_positions.found();
    if (const Position* position = m_positions.selected())
        return QStringList{shareText(*position), gunText(*position), reverseText(*position)}.join(' ');
    if (search.threat.isEmpty())
        return tr("Take Threat, and mark where the enemy may be: click a cell, or drag along a road or over "
                  "an area.");
    if (search.area.isEmpty())
        return tr("Take Search, and drag over the ground that the vehicle may use.");
    if (!found)
        return m_positions.trouble();
    if (found->best.empty())
        return tr("No cell of the area is hull-down to the threat.");
    return found->threats < search.threat.cellCount()
               ? tr("The shares are of %L1 cells spread over the threat.").arg(found->threats)
               : tr("Click a position to see how its gun bears.");
}

void PositionsPage::refresh()
{
    const PositionSearch search = m_positions.search();
    listVehicles(*m_unit, m_session.document().catalogue(), search.unit);
    m_clear->setEnabled(!search.threat.isEmpty() || !search.area.isEmpty());
    m_detail->setText(note());
    m_occupy->setVisible(m_positions.selected() != nullptr);

    const QSignalBlocker quiet(m_list);
    const int rows = m_positions.found() ? int(m_positions.found()->best.size()) : 0;
    m_list->setVisible(rows > 0);
    setRowCount(*m_list, rows);
    QTreeWidgetItem* current = nullptr;
    for (int row = 0; row < rows; ++row) {
        const Position& position = m_positions.found()->best[row];
        QTreeWidgetItem* item = m_list->topLevelItem(row);
        item->setText(0, locale().toString(row + 1));
        item->setText(1, percentText(position.hullDown));
        item->setText(2, percentText(position.share(Laying::CanFire)));
        item->setText(3, position.reverseTo ? distanceText(distance(position.cell, *position.reverseTo))
                                            : tr("no"));
        item->setToolTip(0, cellText(position.cell));
        item->setToolTip(2, gunText(position));
        current = &position == m_positions.selected() ? item : current;
    }
    if (current != m_list->currentItem() || !current)
        m_list->setCurrentItem(current);
}

} // namespace defilade
