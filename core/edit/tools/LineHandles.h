#pragma once

#include "core/edit/Tool.h"

namespace defilade {

/// The contour, road, track or wadi under the pointer, if any.
Selection lineAt(const Document& map, const Pointer& pointer);
/// The course of a selected line or wall and, if asked for, its points.
Guides guidesFor(const Document& map, Selection selection, bool withHandles);
/// Moves a point of the selected line, adds one, or with Ctrl removes one; with Shift, moves it all. Null if
/// the pointer is not on the line.
std::unique_ptr<Drag> grabSelectedLine(Session& session, const Pointer& pointer);

} // namespace defilade
