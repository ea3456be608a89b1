#pragma once

#include "core/sight/sweep/Wedge.h"

namespace defilade::sweep {

enum class Threads { One, All };

/// The code of every cell of `area`, which holds the observer; 0 elsewhere. A tile that was never
/// written is `emptyTile()`. Throws `Cancelled` if `progress` is.
Codes gradeCells(const SightIndex& index, SightEnd eye, CellRect area, const Grading& grading,
                 Threads threads, const Progress* progress = nullptr);

} // namespace defilade::sweep
