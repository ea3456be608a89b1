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

bool Paintbox::allows(Cell cell) const
{
    return (m_onlyOver < 0 || int(m_before.at(cell)) == m_onlyOver) &&
           (m_density >= 1 || chanceAt(cell, m_seed) < m_density);
}

void Paintbox::paint(Edit& edit, CellRect area) const
{
    area = area.intersected(edit.document().size().bounds());
    if (m_onlyOver < 0 && m_density >= 1) {
        edit.paint(area, m_cover);
        return;
    }
    for (int row = area.top; row < area.bottom; ++row)
        for (int first = area.left, end = first; first < area.right; first = ++end) {
            while (end < area.right && allows({end, row}))
                ++end;
            edit.paint({first, row, end, row + 1}, m_cover);
        }
}

} // namespace defilade
