#pragma once

#include "core/edit/Tool.h"

namespace defilade {

/// Select, sight line, unit and attacker.
Tools markerTools();

} // namespace defilade
