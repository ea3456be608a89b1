#pragma once

#include "core/edit/Edit.h"
#include "core/terrain/Progress.h"
#include "core/terrain/Region.h"

#include <set>

namespace defilade {

/// Part of a map, to be put down elsewhere or in another map: itself a small map, with a `Stencil`.
struct Piece {
    Document map;
    Cell origin; ///< where its north-west cell was

    /// With its middle where it was.
    Piece turned(int quarterTurns, bool flips) const;
    /// Its cells, if its north-west one is put at `corner`.
    std::vector<CellRect> runsAt(Cell corner) const;
};

struct Carrying {
    bool ground = false;     ///< the hills and hollows within its rim
    bool openGround = false; ///< otherwise what is under the open parts of the piece stays
    bool fragments = false;  ///< of the lines and walls that run on outside it
};

/// The cells of a piece's map that belong to it: all of them, if it has no `Stencil`.
std::vector<CellRect> stencilOf(const Document& piece);
std::set<StructureId> structuresIn(const Terrain& terrain, const std::vector<CellRect>& runs);

/// The region's cover, labels and lines, and the structures that are mostly in it.
Piece pieceOf(const Document& map, const Region& region, Carrying carrying, Progress& progress);
/// These structures and nothing else.
Piece pieceOf(const Document& map, const std::vector<StructureId>& structures);

/// Takes the region's cover, labels, whole lines and structures off the map. Lines that run on outside it
/// stay unbroken.
void clear(Edit& edit, const Region& region);

} // namespace defilade
