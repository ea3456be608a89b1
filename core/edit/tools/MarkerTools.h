#pragma once

#include "core/edit/Tool.h"

namespace defilade {

/// Select, sight line, unit and attacker.
Tools markerTools();

/// Drags the unit, range ring or end of a sight line under the pointer. Null if there is none.
std::unique_ptr<Drag> grabMarker(Session& session, const Pointer& pointer);

} // namespace defilade
