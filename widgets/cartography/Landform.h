#pragma once

#include "core/document/Document.h"
#include "widgets/cartography/MapScale.h"

#include <functional>

class QImage;

namespace defilade {

inline constexpr int heavyContourEvery = 5;
/// Contours run this far under their level, so that ground lying exactly at one isn't inked all over.
inline constexpr float underLevel = 0.05F;

/// Water is drawn level, without contours or shading, whatever a coarse survey made of its surface.
inline bool isWater(const CoverType& cover)
{
    return hexKindOf(cover) == HexKind::Water;
}

/// The map's interval, widened from afar; 0 for no contours. Every fifth contour is heavier.
Decimetres contourIntervalAt(const Document& map, const MapScale& scale);

/// Lays hill shading, lit from the north-west, and contours over an image that shows `pixels`.
void shadeLandform(QImage& image, QRect pixels, const Document& map, const MapScale& scale, MapThemes themes,
                   float shadowDepth = 1);

/// For each row of `pixels` from 0: the smoothed heights that contours follow, in metres, and how much of
/// each pixel is land.
void forEachContourRow(QRect pixels, const Document& map, const MapScale& scale,
                       const std::function<void(int, std::span<const float>, std::span<const float>)>& take);

} // namespace defilade
