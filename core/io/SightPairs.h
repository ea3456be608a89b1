#pragma once

#include "core/terrain/Terrain.h"

namespace defilade {

/// Reads a CSV file of lines, and returns it as CSV with `visible` and `lowest_visible_m` added.
/// An empty `eye` or `target` takes the default.
QString answerSightPairs(const Terrain& terrain, const QString& path, Decimetres defaultEye,
                         Decimetres defaultTarget);

} // namespace defilade
