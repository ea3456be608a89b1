#include "core/document/SmoothField.h"

#include <tbb/parallel_for_each.h>

namespace defilade {
namespace {

/// Catmull-Rom, between the middle two of four.
float cubic(const std::array<float, 4>& values, float share)
{
    const auto [a, b, c, d] = values;
    return b + 0.5F * share * (c - a + share * (2 * a - 5 * b + 4 * c - d + share * (3 * (b - c) + d - a)));
}

/// The four values round the stretch that starts at `first`. A slope runs straight on past either end.
template <typename ValueAt>
std::array<float, 4> fourAt(int first, int count, const ValueAt& valueAt)
{
    const float near = valueAt(first);
    const float far = valueAt(first + 1);
    return {first > 0 ? valueAt(first - 1) : 2 * near - far, near, far,
            first + 2 < count ? valueAt(first + 2) : 2 * far - near};
}

} // namespace

SmoothField::SmoothField(CellRect area, Metres step)
    : m_origin(cornerOf({area.left, area.top})),
      m_step(step),
      m_nodes{int(std::ceil(cellSize * area.width() / step)) + 1,
              int(std::ceil(cellSize * area.height() / step)) + 1},
      m_values(m_nodes.cellCount())
{
}

Metres SmoothField::at(MapPoint place) const
{
    const MapPoint point = toLattice(place);
    const int col = std::clamp(int(point.x), 0, m_nodes.columns - 2);
    const int row = std::clamp(int(point.y), 0, m_nodes.rows - 2);
    const auto alongRow = [&](int index) {
        const float* values = &m_values[std::size_t(index) * m_nodes.columns];
        return cubic(fourAt(col, m_nodes.columns, [&](int each) { return values[each]; }),
                     float(point.x - col));
    };
    return {cubic(fourAt(row, m_nodes.rows, alongRow), float(point.y - row))};
}

void SmoothField::forEachCell(MapSize map, CellRect area,
                              const std::function<void(Cell, Metres)>& visit) const
{
    std::vector<CellRect> parts;
    Tiling(map).split(area, [&](int, CellRect part) { parts.push_back(part); });
    tbb::parallel_for_each(
        parts, [&](CellRect part) { part.forEach([&](Cell cell) { visit(cell, at(centreOf(cell))); }); });
}

} // namespace defilade
