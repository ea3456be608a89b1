#pragma once

#include "core/document/Document.h"
#include "widgets/cartography/MapScale.h"

#include <functional>

class QImage;
class QPainter;

namespace defilade {

inline constexpr int heavyContourEvery = 5;

/// The map's interval, widened from afar; 0 for no contours. Every fifth contour is heavier.
Decimetres contourIntervalAt(const Document& map, const MapScale& scale);

/// Lays hill shading, lit from the north-west, and contours over an image that shows `pixels`.
void shadeLandform(QImage& image, QRect pixels, const Document& map, const MapScale& scale, MapThemes themes,
                   float shadowDepth = 1);

/// The smoothed heights that contours follow, in metres, for each row of `pixels` from 0.
void forEachContourRow(QRect pixels, const Document& map, const MapScale& scale,
                       const std::function<void(int, std::span<const float>)>& take);

/// Heights along the contours. A label's place doesn't depend on which `pixels` are asked for.
void drawContourLabels(QPainter& painter, QRect pixels, const Document& map, const MapScale& scale,
                       const std::function<bool(QPointF)>& isFree = {});

} // namespace defilade
