#pragma once

#include "core/sight/Viewshed.h"

namespace defilade::test {

/// The movement rule written out as docs/movement.md words it, sharing no code with the product.
/// Absent if the step is barred.
std::optional<double> slowStepSeconds(const Terrain& terrain, const Vehicle& vehicle, Cell from, Cell to);

struct SlowCost {
    double seenMetres = 0;
    double seconds = 0;
};

/// Plain Dijkstra to every cell that can be reached, on the metres seen and then the seconds.
std::map<Cell, SlowCost> slowCostsFrom(const Terrain& terrain, const Vehicle& vehicle, Cell start,
                                       const Viewshed* watched = nullptr);

} // namespace defilade::test
