#pragma once

#include "core/terrain/Raster.h"

#include <utility>

namespace defilade {

/// A set of a map's cells. A copy is cheap.
class Region {
public:
    Region() = default;
    explicit Region(MapSize size) : m_cells(size, 0) {}

    bool isEmpty() const { return m_bounds.isEmpty(); }
    bool contains(Cell cell) const { return m_bounds.contains(cell) && m_cells.at(cell) != 0; }
    /// The least rectangle round it.
    CellRect bounds() const { return m_bounds; }

    void add(const std::vector<CellRect>& areas);
    void subtract(const std::vector<CellRect>& areas);
    /// Along rows, in reading order.
    std::vector<CellRect> runs() const;

    friend bool operator==(const Region&, const Region&) = default;

private:
    Raster<std::uint8_t> m_cells;
    CellRect m_bounds;
};

enum class Touching { Edges, EdgesAndCorners };

/// The patch of cells for which `belongs` is true that holds `seed`, as runs along rows.
template <typename Belongs>
std::vector<CellRect> patchAround(Cell seed, MapSize size, Touching touching, const Belongs& belongs)
{
    std::vector<CellRect> runs;
    Raster<bool> isTaken(size, false);
    const auto joins = [&](Cell cell) { return size.contains(cell) && !isTaken.at(cell) && belongs(cell); };
    const int reach = touching == Touching::Edges ? 0 : 1;
    for (std::vector<Cell> waiting{seed}; !waiting.empty();) {
        const Cell start = waiting.back();
        waiting.pop_back();
        if (!joins(start))
            continue;
        CellRect run = CellRect::of(start);
        while (joins({run.left - 1, start.row}))
            --run.left;
        while (joins({run.right, start.row}))
            ++run.right;
        isTaken.fill(run, true);
        runs.push_back(run);
        for (const int row : {start.row - 1, start.row + 1}) {
            bool isInRun = false;
            for (int col = run.left - reach; col < run.right + reach; ++col)
                if (const bool was = std::exchange(isInRun, joins({col, row})); isInRun && !was)
                    waiting.push_back({col, row});
        }
    }
    return runs;
}

} // namespace defilade
