#pragma once

#include "core/document/Document.h"
#include "core/tactics/Route.h"

namespace defilade {

/// The part of a map that holds its question about movement.
struct RoutePlan {
    static constexpr std::size_t mostObservers = 250;

    std::optional<Cell> from;
    std::optional<Cell> to;
    std::vector<Cell> observers; ///< the enemy's, with a tank's eye
    UnitCode unit = UnitCode::Tank;
    bool afterRain = false;
    double caution = 1;
    bool avoidsUnits = false; ///< the map's units are the enemy's too, wherever they are moved

    /// An empty one if the map has none.
    static RoutePlan of(const Document& map);

    std::vector<Observer> enemiesOn(const Document& map) const;

    /// It has both ends, and `watched` outlasts the question.
    RouteQuestion question(const std::optional<Viewshed>& watched) const
    {
        return {*from, *to, afterRain, watched ? &*watched : nullptr, caution};
    }

    std::size_t bytes() const { return sizeof(RoutePlan) + observers.size() * sizeof(Cell); }
    /// Without the cells that fall off the map.
    RoutePlan reframed(const Reframe& reframe) const;

    friend bool operator==(const RoutePlan&, const RoutePlan&) = default;
};

/// That type if it is a vehicle, or else the first that is, or else the tank.
UnitCode vehicleCode(UnitCode code, const Catalogue& catalogue);
/// Throws an Error if the catalogue has no vehicle.
const UnitType& vehicleType(UnitCode code, const Catalogue& catalogue);

/// How many of the observers, with that eye, see any of the unit in each cell.
Viewshed watchedBy(const std::vector<Cell>& observers, Decimetres eye, const UnitType& unit,
                   const SightIndex& index, const Progress* progress = nullptr);

/// The answer to the map's plan. Absent unless it has both ends.
std::optional<Route> plannedRoute(const Document& map, const Progress* progress = nullptr);

} // namespace defilade
