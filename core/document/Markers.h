#pragma once

#include "core/sight/Viewshed.h"

#include <map>

namespace defilade {

enum class UnitId : std::uint32_t { None };
enum class LineId : std::uint32_t { None };

/// A unit standing on the map.
struct Unit {
    UnitCode type = UnitCode::Tank;
    Cell cell;
    Metres range = defaultArcRange; ///< of its hull-down arcs
    QString name;
    Scope scope; ///< of its overlays

    friend bool operator==(const Unit&, const Unit&) = default;
};

struct LineEnd {
    Cell cell;
    UnitCode type = UnitCode::Tank;
    std::optional<Decimetres> height; ///< typed, in place of the unit type's
    UnitId unit = UnitId::None;       ///< the unit that this end follows

    friend bool operator==(const LineEnd&, const LineEnd&) = default;
};

/// A sight line on the map. An attacker is a line whose target follows a unit.
struct SightLine {
    LineEnd from;
    LineEnd to;
    bool pinned = false; ///< drawing a new line replaces one that isn't

    SightEnd eye(const Catalogue& catalogue) const
    {
        return {from.cell, from.height.value_or(catalogue[from.type].eye)};
    }

    Silhouette target(const Catalogue& catalogue) const
    {
        return to.height ? Silhouette::of(*to.height) : Silhouette::of(catalogue[to.type]);
    }

    friend bool operator==(const SightLine&, const SightLine&) = default;
};

/// What the designer has put on the map to question it.
struct Markers {
    std::map<UnitId, Unit> units;
    std::map<LineId, SightLine> lines;

    UnitId add(const Unit& unit);
    LineId add(const SightLine& line);
    /// Replaces the unit, and brings along the line ends that follow it.
    void put(UnitId id, const Unit& unit);
    /// Lines that followed it stay where they are.
    void remove(UnitId id);
    /// An end that follows the unit.
    LineEnd endAt(UnitId id) const;

    friend bool operator==(const Markers&, const Markers&) = default;
};

} // namespace defilade
