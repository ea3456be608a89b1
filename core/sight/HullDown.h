#pragma once

#include "core/sight/Ray.h"

namespace defilade {

/// How much of a unit a viewer sees. The first three are the codes of a viewshed.
enum class Exposure : std::uint8_t { Hidden, HullDown, Exposed, OffMap };

/// The heights that decide it. Something with no hull has both the same, and is never hull-down.
struct Silhouette {
    Decimetres hullTop;
    Decimetres top;

    static Silhouette of(Decimetres height) { return {height, height}; }
    static Silhouette of(const UnitType& unit)
    {
        return {unit.vehicle ? unit.vehicle->hullTop : unit.top, unit.top};
    }

    bool hasHull() const { return hullTop < top; }

    Exposure exposure(Decimetres lowestVisible) const
    {
        if (lowestVisible > top)
            return Exposure::Hidden;
        return lowestVisible > hullTop ? Exposure::HullDown : Exposure::Exposed;
    }

    friend bool operator==(Silhouette, Silhouette) = default;
};

struct BearingExposure {
    Degrees bearing;
    Exposure state = Exposure::OffMap;
    std::optional<Cell> viewer;
    /// The viewer's own cell has cover or a structure above its eye, so the state says more about that
    /// spot than about the unit's position.
    bool viewerBuried = false;
};

inline constexpr Metres defaultArcRange{500};
inline constexpr Metres shortestArcRange{50};
inline constexpr Metres longestArcRange{120'000};

Exposure exposureTo(const Terrain& terrain, SightEnd attacker, Cell at, const UnitType& unit);

/// Against a viewer at the unit's own eye height, `range` out along the bearing or as far as the map allows.
BearingExposure exposureAlong(const Terrain& terrain, Cell at, const UnitType& unit, Degrees bearing,
                              Metres range);

/// Every `step` round the compass, from 0.
std::vector<BearingExposure> hullDownArcs(const Terrain& terrain, Cell at, const UnitType& unit, Metres range,
                                          Degrees step);

} // namespace defilade
