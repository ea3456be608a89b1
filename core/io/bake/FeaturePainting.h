#pragma once

#include "core/io/bake/Harvest.h"

namespace defilade {

/// Paints a harvest onto a map that has nothing on it yet. Roads, tracks and watercourses become shapes.
void paintFeatures(Harvest harvest, Document& map, StructureCode usualBuilding, Decimetres wadiDepth);

/// Satellite heights take in treetops and roofs. Radar gets about halfway down through both, so
/// this lowers the ground by half of the cover's height, with edges as soft as such data's.
void lowerGroundUnderCover(Document& map);

} // namespace defilade
