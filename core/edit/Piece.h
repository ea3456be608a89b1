#pragma once

#include "core/edit/Edit.h"
#include "core/terrain/Progress.h"
#include "core/terrain/Region.h"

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

/// The region's cover, labels and lines, and the structures that are mostly in it.
Piece pieceOf(const Document& map, const Region& region, Carrying carrying, Progress& progress);
/// These structures and nothing else.
Piece pieceOf(const Document& map, const std::vector<StructureId>& structures);

/// Takes the region's cover, labels, whole lines and structures off the map. Lines that run on outside it
/// stay unbroken.
void clear(Edit& edit, const Region& region);
/// Levels the hills and hollows of a piece, where it came from.
void takeRelief(Edit& edit, const Piece& piece);

/// Puts a piece, or any whole map, down in place of the structures that are in its way. Types that this map
/// lacks join its catalogue. Returns the structures that it built.
std::vector<StructureId> paste(Edit& edit, const Document& piece, Cell corner, Carrying carrying);

} // namespace defilade
