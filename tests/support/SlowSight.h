#pragma once

#include "core/sight/Ray.h"

namespace defilade::test {

/// The sight rule written out as docs/sight.md words it, sharing no geometry with the product.
bool slowIsClear(const Terrain& terrain, SightEnd from, SightEnd to);

} // namespace defilade::test
