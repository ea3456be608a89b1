#pragma once

#include "core/edit/Tool.h"

namespace defilade {

/// Brush, eraser, fill, pick, line and rectangle.
Tools coverTools();

} // namespace defilade
