#include "widgets/panels/PalettePanel.h"

#include "core/terrain/Words.h"
#include "widgets/panels/Forms.h"

#include <QHeaderView>

namespace defilade {

PalettePanel::PalettePanel(Session& session, Toolbox& toolbox) : m_session(session), m_toolbox(toolbox)
{
    setAccessibleName(tr("Palette"));
    setColumnCount(2);
    setHeaderHidden(true);
    header()->setStretchLastSection(false);
    header()->setMinimumSectionSize(8);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    setIndentation(0);
    setItemsExpandable(false);
    setIconSize(swatchSize);
    setFrameShape(QFrame::NoFrame);
    connect(this, &QTreeWidget::itemSelectionChanged, this, [this] { choose(selectedItems().value(0)); });
    connect(this, &QTreeWidget::itemClicked, this, &PalettePanel::choose);
    connect(&toolbox, &Toolbox::changed, this, &PalettePanel::showChoice);
    connect(&session, &Session::changed, this, [this](const Change& change) {
        if (change.rules && !listAlike(m_listed, m_session.document().catalogue()))
            rebuild();
    });
    rebuild();
}

void PalettePanel::rebuild()
{
    const QSignalBlocker quiet(this);
    m_listed = m_session.document().catalogue();
    clear();
    const auto addGroup = [&]<typename Code>(const QString& title, const auto& types, Code first) {
        auto* group = new QTreeWidgetItem(this, {title});
        QFont bold = font();
        bold.setBold(true);
        group->setFont(0, bold);
        group->setFlags(Qt::ItemIsEnabled);
        group->setSizeHint(0, {0, fontMetrics().height() + 10});
        for (int row = 0; row < types.size(); ++row) {
            const bool hasKey = std::is_same_v<Code, CoverCode> && row < 10;
            auto* item = new QTreeWidgetItem(
                group, {fontMetrics().elidedText(listedName(types[row]), Qt::ElideRight, 110),
                        hasKey ? QString::number(row) : QString()});
            item->setIcon(0, swatchIcon(m_listed, Code(int(first) + row)));
            item->setSizeHint(0, {0, std::max(fontMetrics().height(), swatchSize.height()) + 5});
            item->setForeground(1, QColor(Qt::gray).darker(115));
        }
    };
    addGroup(tr("Cover"), m_listed.covers, CoverCode::Open);
    addGroup(tr("Structures"), m_listed.structures, StructureCode::MudBrick);
    addGroup(tr("Units"), m_listed.units, UnitCode::Tank);
    expandAll();
    showChoice();
}

void PalettePanel::choose(QTreeWidgetItem* item)
{
    if (!item || !item->parent())
        return;
    const int row = item->parent()->indexOfChild(item);
    switch (indexOfTopLevelItem(item->parent())) {
    case 0:
        m_toolbox.choose(CoverCode(row));
        break;
    case 1:
        m_toolbox.choose(StructureCode(row + 1));
        break;
    default:
        m_toolbox.choose(UnitCode(row));
    }
}

void PalettePanel::showChoice()
{
    const QSignalBlocker quiet(this);
    const ToolSettings& settings = m_toolbox.settings();
    const ToolInfo& tool = m_toolbox.current();
    const bool pickedStructure =
        tool.id == "pick" && std::exchange(m_shown, settings).structure != settings.structure;
    m_shown = settings;
    if (tool.options.testFlag(ToolInfo::UsesStructure) || pickedStructure)
        setCurrentItem(itemFor(settings.structure));
    else if (tool.options.testFlag(ToolInfo::UsesCover) || tool.id == "pick")
        setCurrentItem(itemFor(settings.cover));
    else if (tool.options.testFlag(ToolInfo::UsesUnit))
        setCurrentItem(itemFor(settings.unit));
    else
        clearSelection();
}

} // namespace defilade
