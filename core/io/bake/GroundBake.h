#pragma once

#include "core/io/bake/ElevationSource.h"

namespace defilade {

struct BakedGround {
    Raster<Decimetres> ground;
    std::size_t filledCells = 0; ///< where the files had no height
};

/// Where the map goes. Without a centre it is the middle of the files, and without a size it is as much as
/// they cover.
Site chooseSite(const ElevationSource& source, std::optional<LatLon> centre, std::optional<MapSize> size);

/// Throws an Error if the files don't cover the site. It advances `progress` by a half.
BakedGround bakeGround(const ElevationSource& source, const Georeference& grid, MapSize size,
                       Progress& progress);

} // namespace defilade
