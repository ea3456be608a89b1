#pragma once

#include "core/io/bake/ElevationSource.h"

namespace defilade {

struct BakedGround {
    Raster<Decimetres> ground;
    std::size_t filledCells = 0; ///< where the files had no height
};

/// Says what the files do cover, and what would fit.
Error notCovered(const ElevationSource& source, LatLon centre);

/// Throws an Error if the files don't cover the site. It advances `progress` by a half.
BakedGround bakeGround(const ElevationSource& source, const Georeference& grid, MapSize size,
                       Progress& progress);

} // namespace defilade
