#include "core/terrain/Region.h"

namespace defilade {

void Region::add(const std::vector<CellRect>& areas)
{
    for (const CellRect area : areas) {
        m_cells.fill(area, 1);
        m_bounds = m_bounds.united(area.intersected(m_cells.size().bounds()));
    }
}

void Region::subtract(const std::vector<CellRect>& areas)
{
    for (const CellRect area : areas)
        m_cells.fill(area.intersected(m_bounds), 0);
    CellRect bounds;
    for (const CellRect run : runs())
        bounds = bounds.united(run);
    m_bounds = bounds;
}

std::vector<CellRect> Region::runs() const
{
    std::vector<CellRect> runs;
    std::vector<std::uint8_t> cells(std::max(m_bounds.width(), 0));
    for (int row = m_bounds.top; row < m_bounds.bottom; ++row) {
        m_cells.read({m_bounds.left, row, m_bounds.right, row + 1}, cells);
        for (auto first = std::ranges::find(cells, 1); first != cells.end();) {
            const auto end = std::find(first, cells.end(), 0);
            runs.push_back({m_bounds.left + int(first - cells.begin()), row,
                            m_bounds.left + int(end - cells.begin()), row + 1});
            first = std::find(end, cells.end(), 1);
        }
    }
    return runs;
}

} // namespace defilade
