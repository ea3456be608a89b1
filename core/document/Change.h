#pragma once

#include "core/terrain/Grid.h"

#include <typeindex>
#include <vector>

namespace defilade {

/// What an edit touched, so that views and indexes refresh only that.
struct Change {
    std::vector<CellRect> areas; ///< where ground, cover or structures differ; at most one a tile
    bool ground = false;         ///< the ground is among what differs there
    bool rules = false;          ///< the catalogue or curvature: any sight line may differ
    bool look = false;           ///< colours, patterns or contours: the whole picture differs
    bool markers = false;
    bool wholeMap = false; ///< another map has taken this one's place
    std::vector<std::type_index> parts;

    static Change everything() { return {{}, true, true, true, true, true}; }

    bool isEmpty() const { return areas.empty() && !rules && !look && !markers && parts.empty(); }

    template <typename Part>
    bool touches() const
    {
        return wholeMap || std::ranges::contains(parts, std::type_index(typeid(Part)));
    }

    bool affectsTerrain() const { return rules || !areas.empty(); }

    bool affectsSightIn(CellRect area) const
    {
        return rules ||
               std::ranges::any_of(areas, [&](CellRect changed) { return changed.intersects(area); });
    }
};

} // namespace defilade
