#pragma once

#include "core/terrain/Reframe.h"

namespace defilade {

/// Makes a small map into a piece for pasting, by saying which of its cells belong to the piece. Such a
/// map's ground is the relief that the piece adds to wherever it is put.
struct Stencil {
    std::vector<CellRect> runs;

    std::size_t bytes() const { return runs.size() * sizeof(CellRect); }

    Stencil reframed(const Reframe& reframe) const
    {
        Stencil moved;
        for (const CellRect run : runs)
            if (const CellRect rest = reframe(run).intersected(reframe.to.bounds()); !rest.isEmpty())
                moved.runs.push_back(rest);
        return moved;
    }

    friend bool operator==(const Stencil&, const Stencil&) = default;
};

} // namespace defilade
