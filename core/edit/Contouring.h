#pragma once

#include "core/document/Contours.h"
#include "core/edit/Edit.h"

namespace defilade {

ContourId unusedContourId(const Document& map);
/// Null if there is none such.
const Contour* contourOf(const Document& map, ContourId id);
/// Round the ground that `putContour` is likely to change.
CellRect contourReach(const Document& map, const Contour& contour);

/// Adds, replaces or, without points, removes a contour, and reshapes the ground to fit them all.
void putContour(Edit& edit, ContourId id, Contour contour, Progress& progress);

} // namespace defilade
