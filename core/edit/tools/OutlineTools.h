#pragma once

#include "core/edit/Tool.h"

namespace defilade {

/// The polygon, and the village.
Tools outlineTools();

} // namespace defilade
