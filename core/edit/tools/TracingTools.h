#pragma once

#include "core/edit/Tool.h"

namespace defilade {

/// Placing the tracing image, and scaling it by a known distance.
Tools tracingTools();

} // namespace defilade
