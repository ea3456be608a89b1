#pragma once

#include "core/edit/Edit.h"

#include <limits>

namespace defilade {

struct VillagePlan {
    StructureCode kind = StructureCode::MudBrick;
    double density = 0.7; ///< the chance that a free plot is built on
    int seed = 1;
    int mostHouses = std::numeric_limits<int>::max();
    bool isBuiltUp = false; ///< the ground between the houses is village too, and so blocks sight
};

/// Builds houses in the runs: first along the streets, always with an alley
/// between, and never on a road, a track, a wadi or a marsh. `cover` is what shows there. Returns how many it
/// built.
int buildVillage(Edit& edit, const Raster<CoverCode>& cover, const std::vector<CellRect>& runs,
                 const VillagePlan& plan, Progress& progress);

} // namespace defilade
