#pragma once

#include "widgets/cartography/MapScale.h"

namespace defilade {

/// An edge that runs nearly along a row or a column is a staircase of cells, with treads too long for a blur
/// to hide. This gives the share of `cell` that lies beyond the straight edge through those steps, on the
/// side `towards` an unlike neighbour. A true corner, where the edge doesn't carry on, stays square.
template <typename PaintAt>
float shareBeyondEdge(Cell cell, Cell towards, const PaintAt& paintAt)
{
    const auto own = paintAt(cell);
    const auto other = paintAt(cell + towards);
    std::array<float, 2> shifts{};
    int tread = -1;
    for (const int hand : {0, 1}) {
        const Cell along = hand == 0 ? Cell{towards.row, towards.col} : Cell{-towards.row, -towards.col};
        Cell end = cell + along;
        int away = 1;
        for (; away < MapScale::easedCells && paintAt(end) == own && paintAt(end + towards) == other; ++away)
            end = end + along;
        tread += away;
        const auto here = paintAt(end);
        if (here != paintAt(end + towards))
            continue;
        const float shift = 0.5F * (1 - (float(away) - 0.5F) / MapScale::easedCells);
        if (here == other && paintAt(end - towards) == own)
            shifts[hand] = shift;
        else if (here == own && paintAt(end + towards + towards) == other)
            shifts[hand] = -shift;
    }
    if (shifts[0] > 0 && shifts[1] > 0) // a bump, and a small one must not be worn away
        return tread > 2 ? std::max(shifts[0], shifts[1]) : 0;
    return std::max(0.0F, shifts[0] + shifts[1]);
}

} // namespace defilade
