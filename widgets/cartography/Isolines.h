#pragma once

#include "core/terrain/Grid.h"

#include <QPolygonF>

#include <map>
#include <span>
#include <vector>

namespace defilade {

/// The lines along which `values`, in reading order, pass each whole number. They are in units of the
/// samples' spacing, true to `tolerance`, and have the higher side on their left; a ring ends where it began.
std::map<int, std::vector<QPolygonF>> isolinesOf(std::span<const float> values, MapSize size,
                                                 double tolerance);

} // namespace defilade
