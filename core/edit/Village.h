#pragma once

#include "core/edit/Edit.h"

namespace defilade {

struct VillagePlan {
    StructureCode kind = StructureCode::MudBrick;
    double density = 0.7; ///< the chance that a free plot is built on
    int seed = 1;
};

/// Paints the runs as village, and builds houses there: first along the streets, always with an alley
/// between, and never on a road, a track, a wadi or a marsh. `cover` is what shows there. Returns how many it
/// built.
int buildVillage(Edit& edit, const Raster<CoverCode>& cover, const std::vector<CellRect>& runs,
                 const VillagePlan& plan, Progress& progress);

} // namespace defilade
