#pragma once

#include "core/edit/Tool.h"

namespace defilade {

/// Marking an area: by rectangle, lasso and wand.
Tools areaTools();

} // namespace defilade
