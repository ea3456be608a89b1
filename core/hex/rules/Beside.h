#pragma once

#include "core/hex/HexMap.h"
#include "core/hex/HexTrace.h"

namespace defilade {

/// What fills one of a step's hexes. Where a line runs along the board's edge, the ground goes on beyond it,
/// level and open: otherwise a line there would pass through any hill.
inline HexFace faceAt(const HexMap& map, const HexStep& step, bool isOther)
{
    const HexTile& tile = map[isOther ? step.other : step.main];
    if (tile.isOnBoard) [[likely]]
        return tile;
    const HexTile& partner = map[isOther ? step.main : step.other];
    const bool isBeside = step.contact == Contact::Edge && partner.isOnBoard;
    return {isBeside ? partner.level : std::int16_t(-2 * HexFace::greatestLevel)};
}

} // namespace defilade
