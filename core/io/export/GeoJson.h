#pragma once

#include "core/io/export/MapFeatures.h"

namespace defilade {

/// In longitude and latitude or, for a map that lies nowhere on the earth, in the metres of its GeoTIFFs.
/// Returns how many features it wrote.
int exportGeoJson(const Document& map, const QList<VectorLayer>& layers, const QString& path,
                  Progress& progress);

} // namespace defilade
