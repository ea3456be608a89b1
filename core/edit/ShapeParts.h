#pragma once

#include "core/document/Document.h"
#include "core/terrain/Region.h"

namespace defilade {

/// The parts of a shape on one side of the region's edge; itself alone if that is all of it.
std::vector<Shape> partsOf(const PlacedShape& placed, const Region& region, MapSize size, bool inside);

/// Of one of the map's own shapes.
ShapeId idOf(const Document& map, const PlacedShape* placed);
/// The line that a wall follows, or `None`.
ShapeId shapeOfWall(const Document& map, StructureId wall);

} // namespace defilade
