#pragma once

#include "core/edit/Piece.h"

namespace defilade {

/// Levels the hills and hollows of a piece, where it came from.
void takeRelief(Edit& edit, const Piece& piece);

/// Puts a piece, or any whole map, down in place of the structures that are in its way. Types that this map
/// lacks join its catalogue. Returns the structures that it built.
std::vector<StructureId> paste(Edit& edit, const Document& piece, Cell corner, Carrying carrying);

} // namespace defilade
