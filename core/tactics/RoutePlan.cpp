#include "core/tactics/RoutePlan.h"

#include "core/tactics/Check.h"
#include "core/terrain/Error.h"

#include <QCoreApplication>

namespace defilade {
namespace {

std::vector<Observer> observersAt(const std::vector<Cell>& cells, Decimetres eye)
{
    std::vector<Observer> observers(cells.size());
    std::ranges::transform(cells, observers.begin(), [&](Cell cell) { return Observer{{cell, eye}}; });
    return observers;
}

} // namespace

RoutePlan RoutePlan::of(const Document& map)
{
    const auto* plan = map.part<RoutePlan>();
    return plan ? *plan : RoutePlan();
}

std::vector<Observer> RoutePlan::enemiesOn(const Document& map) const
{
    std::vector<Observer> enemies = observersAt(observers, map.catalogue()[UnitCode::Tank].eye);
    if (avoidsUnits)
        for (const auto& [id, standing] : map.markers().units) {
            const UnitType& type = map.catalogue()[standing.type];
            enemies.push_back({{standing.cell, type.eye}, {}, !type.vehicle});
        }
    return enemies;
}

RoutePlan RoutePlan::reframed(const Reframe& reframe) const
{
    RoutePlan moved = *this;
    for (std::optional<Cell>* end : {&moved.from, &moved.to})
        *end = *end && reframe.to.contains(reframe(**end)) ? std::optional(reframe(**end)) : std::nullopt;
    for (Cell& observer : moved.observers)
        observer = reframe(observer);
    std::erase_if(moved.observers, [&](Cell cell) { return !reframe.to.contains(cell); });
    return moved;
}

UnitCode vehicleCode(UnitCode code, const Catalogue& catalogue)
{
    if (catalogue[knownType(code, catalogue)].vehicle)
        return knownType(code, catalogue);
    const auto first =
        std::ranges::find_if(catalogue.units, [](const UnitType& type) { return type.vehicle.has_value(); });
    return knownType(UnitCode(first - catalogue.units.begin()), catalogue);
}

const UnitType& vehicleType(UnitCode code, const Catalogue& catalogue)
{
    const UnitType& type = catalogue[vehicleCode(code, catalogue)];
    if (!type.vehicle)
        throw Error(QCoreApplication::translate("RoutePlan", "the catalogue has no vehicle"));
    return type;
}

Viewshed watchedBy(const std::vector<Cell>& observers, Decimetres eye, const UnitType& unit,
                   const SightIndex& index, const Progress* progress)
{
    return seenByHowMany(index, observersAt(observers, eye), unit.top, progress);
}

std::optional<Route> plannedRoute(const Document& map, const Progress* progress)
{
    const RoutePlan plan = RoutePlan::of(map);
    if (!plan.from || !plan.to)
        return {};
    const UnitType& unit = vehicleType(plan.unit, map.catalogue());
    std::optional<Viewshed> watched;
    if (const std::vector<Observer> enemies = plan.enemiesOn(map); !enemies.empty())
        watched = seenByHowMany(SightIndex(map.terrain()), enemies, unit.top, progress);
    return findRoute(Going(map.terrain(), *unit.vehicle), plan.question(watched), progress);
}

} // namespace defilade
