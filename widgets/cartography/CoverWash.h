#pragma once

#include "core/document/Document.h"
#include "widgets/cartography/Patterns.h"

namespace defilade {

/// Fills the image, which shows `pixels`, with each cover's colour and pattern inside smoothed outlines.
void washCover(QImage& image, QRect pixels, const Document& map, const MapScale& scale,
               const Patterns& patterns, MapThemes themes);

} // namespace defilade
