#pragma once

#include "core/edit/Tool.h"

namespace defilade {

/// Roads, tracks, wadis and walls, as lines that stay editable.
Tools lineTools();

/// If the shape has crossings without a bridge. Returns whether it has.
bool offerBridges(Session& session, const Shape& shape);

} // namespace defilade
