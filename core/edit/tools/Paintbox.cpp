#include "core/edit/tools/Paintbox.h"

#include "core/document/NaturalRelief.h"
#include "core/edit/tools/Knobs.h"

#include <QCoreApplication>

namespace defilade {

Paintbox::Paintbox(ToolContext context, double density)
    : m_title(QCoreApplication::translate("Paintbox", "Paint %1")
                  .arg(displayName(context.session.document().catalogue()[context.settings.cover].name))),
      m_cover(context.settings.cover),
      m_onlyOver(int(context.settings[knobs::onlyOver()])),
      m_density(density),
      m_seed(int(context.settings[knobs::seed()]) * 256 + int(m_cover))
{
    if (m_onlyOver >= 0)
        m_before = context.session.terrain().cover();
}

Paintbox Paintbox::underLines(ToolContext context, double density)
{
    Paintbox paintbox(context, density);
    if (paintbox.m_onlyOver < 0) {
        paintbox.m_before = context.session.terrain().cover();
        paintbox.m_goesUnderLines = true;
    }
    return paintbox;
}

bool Paintbox::isOnLine(const Document& map, Cell cell) const
{
    if (!m_goesUnderLines)
        return false;
    const CoverCode shown = m_before.at(cell);
    const Structure* built = map.terrain().structureAt(cell);
    return map.catalogue()[shown].isWay() || (built && built->banks) ||
           (map.layers().brushwork.at(cell) == CoverCode::None && shown != map.layers().cover.at(cell));
}

bool Paintbox::allows(Cell cell) const
{
    return (m_onlyOver < 0 || int(m_before.at(cell)) == m_onlyOver) &&
           (m_density >= 1 || chanceAt(cell, m_seed) < m_density);
}

void Paintbox::paint(Edit& edit, CellRect area) const
{
    const Document& map = edit.document();
    area = area.intersected(map.size().bounds());
    if (m_onlyOver < 0 && m_density >= 1 && !m_goesUnderLines) {
        edit.paint(area, m_cover);
        return;
    }
    for (int row = area.top; row < area.bottom; ++row)
        for (int first = area.left, end = first; first < area.right; first = ++end) {
            while (end < area.right && allows({end, row}) && !isOnLine(map, {end, row}))
                ++end;
            edit.paint({first, row, end, row + 1}, m_cover);
            if (const Cell line{end, row};
                end < area.right && allows(line) && m_before.at(line) != map.layers().cover.at(line))
                edit.paintUnder(line, m_cover);
        }
}

} // namespace defilade
