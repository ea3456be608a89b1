#pragma once

#include "core/edit/Session.h"

namespace defilade {

/// Each takes one part of a fresh bake on the same grid, inside the marked area or, with none, all over.
/// Everything else stays as it is, and it is one undo step. Returns whether it finished.
bool adoptGround(Session& session, const Document& baked);
bool adoptFeatures(Session& session, const Document& baked);

} // namespace defilade
