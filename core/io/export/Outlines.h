#pragma once

#include "core/terrain/Footprint.h"

namespace defilade {

/// An outer ring, anticlockwise as the map is drawn, and then its holes, clockwise.
using Polygon = std::vector<Ring>;

/// The outlines of sorted cells: a polygon for each group that is joined by edges. No ring touches itself.
std::vector<Polygon> outlinesOf(const std::vector<Cell>& cells);

} // namespace defilade
