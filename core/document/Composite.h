#pragma once

#include "core/document/Document.h"

namespace defilade {

/// Remakes one tile of the terrain: the base, then the shapes in order, then the brushwork.
/// A tile with nothing over it is shared with the base.
void compositeTile(const Layers& layers, const std::vector<const PlacedShape*>& shapes, int tile,
                   Terrain& terrain);

/// Raises a standing bridge's cells to the straight line between its banks.
void layDeck(const Structure& bridge, Terrain& terrain);

} // namespace defilade
