#pragma once

#include "core/document/Document.h"
#include "core/terrain/Progress.h"
#include "widgets/cartography/Patterns.h"

#include <QPolygonF>

namespace defilade {

/// Fills the image, which shows `pixels`, with each cover's colour and pattern inside smoothed outlines.
void washCover(QImage& image, QRect pixels, const Document& map, const MapScale& scale,
               const Patterns& patterns, MapThemes themes);

/// How dark a cover's outline is, from 0 to 1.
float edgeOf(const CoverType& cover, const MapScale& scale);

/// The same smoothed outlines as rings, for each cover but the open ground that they lie on. Progress
/// advances by `share`.
std::map<CoverCode, std::vector<QPolygonF>> coverOutlines(const Document& map, const MapScale& scale,
                                                          Progress& progress, double share);

} // namespace defilade
