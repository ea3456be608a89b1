#pragma once

#include "core/document/Document.h"
#include "core/terrain/Progress.h"

namespace defilade {

enum class Layer { Elevation, Cover, Structures };

/// A georeferenced GeoTIFF of what sight reads: metres, or the catalogue's codes with its colours.
QByteArray encodeLayer(const Document& map, Layer layer, Progress* progress = nullptr);
void exportLayer(const Document& map, Layer layer, const QString& path, Progress* progress = nullptr);

} // namespace defilade
