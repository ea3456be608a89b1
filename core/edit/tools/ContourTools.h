#pragma once

#include "core/edit/Tool.h"

namespace defilade {

/// Contours and spot heights.
Tools contourTools();

} // namespace defilade
