#pragma once

#include "core/terrain/Catalogue.h"
#include "core/terrain/Grid.h"

#include <map>
#include <vector>

namespace defilade {

enum class StructureId : std::uint32_t { None };

struct Team {
    QString name;
    double strength = 1;
    double suppression = 0;

    friend bool operator==(const Team&, const Team&) = default;
};

/// The two of a bridge's cells between which its deck runs straight.
struct Banks {
    Cell first;
    Cell second;

    friend bool operator==(Banks, Banks) = default;
};

/// A building, wall or bridge. No two structures share a cell.
struct Structure {
    StructureCode kind = StructureCode::Stone;
    std::vector<Cell> cells; ///< sorted, never empty
    QString name;
    std::optional<Decimetres> height; ///< its own, in place of its kind's
    std::optional<Banks> banks;       ///< without them, a bridge's deck is the ground as given
    int hits = 0;                     ///< HE rounds taken
    std::map<Cell, int> wallHits;     ///< a wall takes them cell by cell
    std::vector<Team> teams;

    CellRect bounds() const
    {
        CellRect bounds;
        for (const Cell cell : cells)
            bounds = bounds.united(CellRect::of(cell));
        return bounds;
    }

    /// After its cells have been changed: sorts them, and makes its banks and damage fit them. A bank
    /// that is gone moves to the nearest cell.
    void tidy()
    {
        std::ranges::sort(cells);
        cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
        std::erase_if(wallHits,
                      [&](const auto& hit) { return !std::ranges::binary_search(cells, hit.first); });
        const auto nearestTo = [&](Cell bank) {
            return std::ranges::min(cells, {}, [&](Cell cell) { return distance(cell, bank); });
        };
        if (banks)
            banks = Banks{nearestTo(banks->first), nearestTo(banks->second)};
    }

    Decimetres heightIn(const Catalogue& catalogue) const { return height.value_or(catalogue[kind].height); }

    int hitsAt(Cell cell) const
    {
        const auto breach = wallHits.find(cell);
        return breach == wallHits.end() ? hits : breach->second;
    }

    bool standsAt(Cell cell, const Catalogue& catalogue) const
    {
        return hitsAt(cell) < catalogue[kind].roundsToDestroy;
    }

    friend bool operator==(const Structure&, const Structure&) = default;
};

} // namespace defilade
