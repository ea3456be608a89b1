#pragma once

#include "core/document/Document.h"

namespace defilade {

enum class Layer { Elevation, Cover, Structures };

/// A georeferenced GeoTIFF of what sight reads: metres, or the catalogue's codes with its colours.
QByteArray encodeLayer(const Document& map, Layer layer);
void exportLayer(const Document& map, Layer layer, const QString& path);

} // namespace defilade
