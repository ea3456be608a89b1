#pragma once

#include "core/terrain/Terrain.h"

namespace defilade {

/// One end of a line: a height above the centre of a cell on the map.
struct SightEnd {
    Cell cell;
    Decimetres height;

    friend bool operator==(SightEnd, SightEnd) = default;
};

struct Blocker {
    enum class Kind { Ground, Cover, Structure };

    Kind kind = Kind::Ground;
    Cell cell;
    Metres distance; ///< from the viewer to where the line first meets it
    Metres excess;   ///< the most that this thing (the ground, this cover type, this structure) tops the line
};

/// The answer for one line, with its evidence.
struct Ray {
    Metres length;
    std::optional<Blocker> blocker;  ///< the first from the viewer
    std::optional<Metres> clearance; ///< the least; negative when blocked, absent when nothing lies between
    Decimetres lowestVisible;        ///< the least height at the far end that would be seen
    double spottingFactor = 0;       ///< the far end's concealment, or 0 without a line of sight

    bool isClear() const { return !blocker; }
};

Ray traceRay(const Terrain& terrain, SightEnd from, SightEnd to);

/// The least height above `to`, 0 or more, that is seen from `from`.
Decimetres lowestVisibleHeight(const Terrain& terrain, SightEnd from, Cell to);

inline Decimetres altitudeOf(const Terrain& terrain, SightEnd end)
{
    return terrain.groundAt(end.cell) + end.height;
}

/// `ground`, or the catalogue's name for the cover or structure.
QString blockerName(const Terrain& terrain, const Blocker& blocker);

} // namespace defilade
