#pragma once

#include "core/edit/Tool.h"

namespace defilade {

/// The berm and the tank scrape.
Tools earthworkTools();

} // namespace defilade
