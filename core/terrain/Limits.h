#pragma once

#include "core/terrain/Grid.h"

namespace defilade {

namespace limits {
inline constexpr int smallestSide = 2;
inline constexpr int largestSide = 8192;
inline constexpr int typeCount = 255;
inline constexpr Decimetres lowestGround{-5000};
inline constexpr Decimetres highestGround{90000};
inline constexpr Decimetres greatestHeight{10000};
/// How far off the map a drawn point can be put, and the farthest that turning and cropping can then take it.
inline constexpr Metres farthestDrawn{1.4e5};
inline constexpr Metres farthestPoint{1e6};
} // namespace limits

// Each of these returns its value ready for use, or throws an Error that states the limit.
MapSize checkedSize(MapSize size);
MapSize checkedSize(Metres width, Metres height);
Decimetres checkedGround(Metres elevation);
Decimetres checkedHeight(Metres height);
Cell checkedCell(Cell cell, MapSize size);
double checkedRange(double value, double least, double most);

} // namespace defilade
