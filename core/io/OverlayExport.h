#pragma once

#include "core/document/Document.h"
#include "core/document/Overlay.h"

namespace defilade {

/// A georeferenced GeoTIFF; docs/viewshed.md gives the values. `path` is replaced whole or not at all.
void exportOverlay(const Document& map, const Overlay& overlay, const QString& path);

} // namespace defilade
