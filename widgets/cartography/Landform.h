#pragma once

#include "core/document/Document.h"
#include "widgets/cartography/MapScale.h"

class QImage;
class QPainter;

namespace defilade {

/// The map's interval, widened from afar; 0 for no contours. Every fifth contour is heavier.
Decimetres contourIntervalAt(const Document& map, const MapScale& scale);

/// Lays hill shading, lit from the north-west, and contours over an image that shows `pixels`.
void shadeLandform(QImage& image, QRect pixels, const Document& map, const MapScale& scale, MapThemes themes);

/// Heights along the contours. A label's place doesn't depend on which `pixels` are asked for.
void drawContourLabels(QPainter& painter, QRect pixels, const Document& map, const MapScale& scale);

} // namespace defilade
