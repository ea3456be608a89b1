#pragma once

#include "core/io/bake/ElevationSource.h"

namespace defilade {

inline bool liesWithin(GridPoint point, MapSize size)
{
    return point.x >= 0 && point.y >= 0 && point.x <= size.columns && point.y <= size.rows;
}

/// The work of `ElevationSource::sample`. It advances `progress` by a half.
ElevationSource::Samples resample(const std::vector<HeightRaster>& files, const Georeference& grid,
                                  MapSize size, Progress& progress);

} // namespace defilade
