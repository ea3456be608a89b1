#pragma once

#include "core/io/bake/Bake.h"
#include "core/terrain/Region.h"

namespace defilade {

/// All that the files cover, as a small map with wide cells, to choose a site on.
struct BakePreview {
    Document map; ///< its heights shrunk as much as its distances, so that slopes are true
    Georeference grid;
    double shrinkage; ///< real metres for each of the map's
    Region unknown;   ///< where there is no height
    Site suggestion;
};

BakePreview previewOf(const BakeRecipe& recipe, Progress& progress);

} // namespace defilade
