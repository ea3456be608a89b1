#pragma once

#include "core/io/bake/ElevationSource.h"

namespace defilade {

struct BakedMap {
    Document document;
    std::size_t filledCells = 0;
};

/// A map of real ground.
BakedMap bakeMap(const ElevationSource& source, const Site& site, Progress& progress);

} // namespace defilade
