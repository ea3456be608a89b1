#pragma once

#include "core/terrain/Grid.h"

#include <vector>

namespace defilade {

using Polyline = std::vector<MapPoint>;

Metres lengthOf(const Polyline& line);
CellRect boundsOf(const Polyline& line);
Metres distanceToLine(MapPoint point, const Polyline& line);
/// As few of its points as keep it within `tolerance` of its course.
Polyline simplified(const Polyline& line, Metres tolerance);
/// The thinnest unbroken line of cells along it, in order.
std::vector<Cell> cellsAlong(const Polyline& line);

} // namespace defilade
