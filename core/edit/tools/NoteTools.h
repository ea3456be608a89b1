#pragma once

#include "core/edit/Tool.h"

namespace defilade {

/// The ruler, and place names.
Tools noteTools();

/// Selects and moves the label under the pointer. Null if there is none.
std::unique_ptr<Drag> grabLabel(Session& session, const Pointer& pointer);

} // namespace defilade
