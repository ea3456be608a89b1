#pragma once

#include "core/edit/Tool.h"

namespace defilade {

/// Check, route, enemy observer, threat, search area and HE.
Tools tacticsTools();

} // namespace defilade
