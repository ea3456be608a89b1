#pragma once

#include "core/document/Document.h"
#include "core/terrain/Progress.h"

namespace defilade {

/// The map cropped, grown, turned or flipped, with everything on it. What falls outside is gone. New cells
/// are open, at the height of the old edge. Every cell that stays has the ground and cover that it had.
Document reframed(const Document& map, const Reframe& reframe, Progress& progress);

/// With those of its cells that are in the new frame, which may be none.
Structure reframed(Structure structure, const Reframe& reframe);
Shape reframed(Shape shape, const Reframe& reframe);

} // namespace defilade
