#pragma once

#include "core/edit/Tool.h"
#include "core/terrain/Footprint.h"

namespace defilade {

/// A round tip, a whole number of cells across.
struct Nib {
    int cells;

    /// On a centre if it is odd and a corner if it is even, so that every dab has the same shape.
    MapPoint snapped(MapPoint point) const
    {
        return cells % 2 == 1 ? centreOf(cellAt(point)) : cornerOf(cellAt(point + centreOf({})));
    }

    std::vector<CellRect> runs(MapPoint from, MapPoint to, MapSize size) const
    {
        return runsAlong(snapped(from), snapped(to), cells == 1 ? 0_m : cellSize * cells, size.bounds());
    }

    Outline outline(MapPoint at) const
    {
        if (cells > 3)
            return outlineOf(snapped(at), cellSize * (cells / 2.0));
        const Cell first = cellAt(snapped(at) - centreOf({}) * (cells - 1));
        return outlineOf(CellRect::spanning(first, first + Cell{cells - 1, cells - 1}));
    }
};

/// As a guide, which ends where it starts.
inline Outline ringRound(CellRect area)
{
    Outline ring = outlineOf(area);
    ring.push_back(ring.front());
    return ring;
}

/// A brush's effect at `share` of its radius, when it fades over the outer `falloff` of that.
inline double fade(double share, double falloff)
{
    const double out = std::clamp((share - 1 + falloff) / std::max(falloff, 1e-6), 0.0, 1.0);
    return 0.5 + 0.5 * std::cos(toRadians(Degrees{180} * out));
}

/// With Shift held, `to` is moved onto the nearest multiple of 45° from `from`.
inline MapPoint constrained(MapPoint from, const Pointer& to)
{
    if (!to.modifiers.testFlag(Qt::ShiftModifier))
        return to.at;
    const MapPoint start = centreOf(cellAt(from));
    return along(start, Degrees{45} * std::round(bearingOf(start, to.at) / Degrees{45}),
                 distance(start, to.at));
}

} // namespace defilade
