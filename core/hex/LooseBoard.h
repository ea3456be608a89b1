#pragma once

#include "core/document/Document.h"
#include "core/hex/HexBoard.h"

namespace defilade {

/// A board apart from any raster, with every hex and hexside stated: what a board file holds.
struct LooseBoard {
    QString title;
    HexBoard settings; ///< with no overrides
    /// Of the map that `settings.layout` is for. Without one, the board is only named hexes, on open ground
    /// that goes on for ever.
    std::optional<MapSize> size;
    HexMap map;
    int usualLevel = 0;

    static LooseBoard of(const Document& document, const HexBoard& board);

    /// A map made to match it: terraced by level, and covered by terrain.
    Document asMap() const;
    /// The map's board with this one's hexes, matched by name, as overrides wherever the raster differs.
    /// Throws an Error that names a hex for which there is no room.
    HexBoard laidOver(const Document& document) const;
};

} // namespace defilade
