#pragma once

#include "core/io/bake/Feature.h"

namespace defilade {

/// GeoJSON, a GeoPackage or a shapefile, with OpenStreetMap's keys or Geofabrik's `fclass` as columns.
void readVectorFile(const QString& path, const FeatureRequest& request);
LatLonBox vectorCoverage(const QString& path, const QString& system);

} // namespace defilade
