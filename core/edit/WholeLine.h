#pragma once

#include "core/edit/Edit.h"

/// A mapped road or stream comes in many lines, which end at its junctions and bridges.
namespace defilade {

/// The line, and those of its cover and width that carry on from its ends, over bridges too.
std::vector<ShapeId> wholeLineOf(const Document& map, ShapeId id);

/// With the bridges that they have, and any that are left with no way at either bank.
void removeLines(Edit& edit, const std::vector<ShapeId>& ids);

} // namespace defilade
