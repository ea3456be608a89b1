#pragma once

#include "core/edit/Tool.h"

namespace defilade {

/// Raise, lower and smooth the ground.
Tools sculptTools();

} // namespace defilade
