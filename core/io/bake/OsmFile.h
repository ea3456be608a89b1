#pragma once

#include "core/io/bake/Feature.h"

namespace defilade {

/// `.pbf` and `.osm`, the latter also as `.gz` or `.bz2`.
bool isOsmFile(const QString& path);
/// In three passes and with no temporary file, keeping little more than what is near the map.
void readOsmFile(const QString& path, const FeatureRequest& request);
LatLonBox osmCoverage(const QString& path);

} // namespace defilade
