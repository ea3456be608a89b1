#pragma once

#include "core/terrain/Progress.h"
#include "core/terrain/Raster.h"

#include <functional>

namespace defilade {

/// Heights at the nodes of a square lattice, and a smooth surface through them.
class SmoothField {
public:
    /// Level at zero. Its nodes are `step` apart, from the north-west corner of `area` to past the far one.
    SmoothField(CellRect area, Metres step);

    MapSize nodes() const { return m_nodes; }
    MapPoint placeOf(Cell node) const
    {
        return m_origin + MapPoint{double(node.col), double(node.row)} * m_step.value;
    }
    /// In nodes, and their fractions.
    MapPoint toLattice(MapPoint place) const { return (place - m_origin) * (1 / m_step.value); }
    Metres step() const { return m_step; }

    /// Metres, in reading order.
    std::vector<float>& values() { return m_values; }
    float& operator[](Cell node) { return m_values[std::size_t(node.row) * m_nodes.columns + node.col]; }
    Metres at(MapPoint place) const;

    /// Calls `visit(cell, height)` for each cell of `area`; for different tiles, on different threads.
    void forEachCell(MapSize map, CellRect area, const std::function<void(Cell, Metres)>& visit) const;

private:
    MapPoint m_origin;
    Metres m_step;
    MapSize m_nodes;
    std::vector<float> m_values;
};

struct HeightPin {
    MapPoint at;
    Metres height;
    bool isAlone = false; ///< not one of a row along a line
};

/// The surface that a thin, slightly taut sheet would take through the pins, at a cost linear in the area.
/// It carries a slope on past the last pin, which is what rounds a summit. `isHeldAtZero` may be empty.
SmoothField sheetThrough(CellRect area, const std::vector<HeightPin>& pins,
                         const std::function<bool(MapPoint)>& isHeldAtZero, Progress& progress);

} // namespace defilade
