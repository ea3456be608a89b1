#pragma once

#include "core/terrain/Grid.h"

namespace defilade {

/// A square of the relief's quadtree. Its corners are cell centres, shared with its neighbours.
struct Quad {
    Cell origin;
    int side = 0; ///< a power of two

    /// The cells that it owns, which are the ones whose groves and structures it draws.
    CellRect cells(MapSize map) const
    {
        const auto end = [this](int start, int count) {
            return start + side >= count - 1 ? count : start + side;
        };
        return {origin.col, origin.row, end(origin.col, map.columns), end(origin.row, map.rows)};
    }

    /// The centre at its south-east corner, or the last one on the map.
    Cell last(MapSize map) const { return map.clamped(origin + Cell{side, side}); }
    Quad parent() const { return {{origin.col & -(2 * side), origin.row & -(2 * side)}, 2 * side}; }

    friend auto operator<=>(const Quad&, const Quad&) = default;
};

/// How finely cover and structures are modelled. `InGround` only lifts the ground mesh by their heights.
enum class Standing { InGround, Coarse, Medium, Fine };

/// How to draw one quad in this frame.
struct QuadPlan {
    Quad quad;
    int stride = 1; ///< cells from one vertex to the next
    Standing standing = Standing::InGround;
};

} // namespace defilade
