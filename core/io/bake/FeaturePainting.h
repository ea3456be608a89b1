#pragma once

#include "core/io/bake/Harvest.h"

namespace defilade {

/// Paints a harvest onto a map that has nothing on it yet. Roads, tracks and watercourses become shapes.
void paintFeatures(Harvest harvest, Document& map, StructureCode usualBuilding, Decimetres wadiDepth);

/// Satellite heights take in treetops and roofs. This lowers the ground by a grove's height, and by half
/// of a village's, since about half of one is roofs, with edges as soft as such data's.
void lowerGroundUnderCover(Document& map);

} // namespace defilade
