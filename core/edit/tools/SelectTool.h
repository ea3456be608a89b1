#pragma once

#include "core/edit/Tool.h"

namespace defilade {

Tools selectTools();

} // namespace defilade
