#pragma once

#include "core/terrain/Grid.h"

#include <array>
#include <functional>
#include <vector>

namespace defilade {

/// Cells joined up into smooth lines. No point strays out of its own cell.
struct Tracery {
    struct Link {
        MapPoint from;
        MapPoint to; ///< the same as `from` for a cell on its own
        Cell cell;   ///< where it starts
        Cell other;
    };

    std::vector<Link> links;
    /// Where four cells make a square, which a wide band needs filled.
    std::vector<std::array<MapPoint, 4>> patches;
};

enum class Corners { Rounded, Kept };

/// The links that start in `area`, among the cells for which `belongs` is true. They come out the same
/// whichever area they are asked for in.
Tracery traceCells(CellRect area, MapSize map, Corners corners, const std::function<bool(Cell)>& belongs);

} // namespace defilade
