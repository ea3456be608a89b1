#include "core/edit/Village.h"

#include "core/document/NaturalRelief.h"
#include "core/terrain/Footprint.h"
#include "core/terrain/Region.h"

namespace defilade {
namespace {

/// Where a village of few houses huddles: on the street, if there is one, nearest the middle of its ground.
Cell heartOf(const std::vector<std::pair<double, Cell>>& plots)
{
    MapPoint middle;
    for (const auto& [order, cell] : plots)
        middle = middle + centreOf(cell) * (1 / double(plots.size()));
    const auto rankOf = [&](const std::pair<double, Cell>& plot) {
        return std::pair(plot.first >= 0, distance(centreOf(plot.second), middle));
    };
    return plots.empty() ? Cell() : std::ranges::min(plots, {}, rankOf).second;
}

} // namespace

int buildVillage(Edit& edit, const Raster<CoverCode>& cover, const std::vector<CellRect>& runs,
                 const VillagePlan& plan, Progress& progress)
{
    const Terrain& terrain = edit.document().terrain();
    const CellRect map = terrain.size().bounds();
    const auto any = [&](CellRect area, const auto& test) {
        bool found = false;
        area.intersected(map).forEach([&](Cell cell) { found = found || test(cell); });
        return found;
    };
    const auto isWay = [&](Cell cell) { return terrain.catalogue()[cover.at(cell)].isWay(); };
    const auto isBuilt = [&](Cell cell) { return terrain.structureIds().at(cell) != StructureId::None; };

    std::vector<Cell> dry;
    std::vector<std::pair<double, Cell>> plots; // in the order in which they are tried
    for (const CellRect run : runs)
        run.forEach([&](Cell cell) {
            const CoverType& type = terrain.catalogue()[cover.at(cell)];
            if (type.isWay() || (type.bogChance > 0 && !type.bogsOnlyAfterRain))
                return;
            dry.push_back(cell);
            const bool isOnStreet = any(CellRect::of(cell).grown(1), isWay);
            plots.emplace_back(chanceAt(cell, plan.seed) - (isOnStreet ? 1 : 0), cell);
        });
    std::ranges::sort(dry);
    std::ranges::sort(plots);
    Region free(terrain.size());
    free.add(runsOf(dry));
    for (const CellRect run : plan.isBuiltUp ? runsOf(dry) : std::vector<CellRect>())
        edit.paint(run, CoverCode::Village);

    constexpr std::array<Cell, 8> extents{{{1, 1}, {2, 1}, {1, 2}, {2, 2}, {2, 1}, {1, 2}, {3, 2}, {2, 3}}};
    Raster<bool> isTaken(terrain.size(), false);     // by a house, or the yard of one left unbuilt
    std::vector<std::pair<double, CellRect>> houses; // by how far out each is
    const Cell heart = heartOf(plots);
    for (const auto& [order, cell] : plots) {
        progress.advance(1.0 / double(plots.size()));
        const Cell extent = extents[std::size_t(chanceAt(cell, plan.seed + 1) * extents.size())];
        const double facing = chanceAt(cell, plan.seed + 2) * 4;
        const Cell reach{(extent.col - 1) * (facing < 2 ? 1 : -1),
                         (extent.row - 1) * (int(facing) % 2 == 0 ? 1 : -1)};
        const CellRect house = CellRect::spanning(cell, cell + reach);
        if (house.intersected(map) != house || any(house, [&](Cell each) { return !free.contains(each); }) ||
            any(house.grown(1), [&](Cell each) { return isTaken.at(each) || isBuilt(each); }))
            continue;
        isTaken.fill(house, true);
        // The streets fill up before the back lanes do.
        const double reluctance = std::pow(chanceAt(cell, plan.seed + 3), order < 0 ? 2 : 1);
        if (reluctance < plan.density)
            houses.emplace_back(distance(cell, heart).value * (order < 0 ? 0.55 : 1) *
                                    (1 + chanceAt(cell, plan.seed + 4) / 2),
                                house);
    }
    std::ranges::sort(houses, {}, &std::pair<double, CellRect>::first);
    houses.resize(std::min(houses.size(), std::size_t(plan.mostHouses)));
    for (const auto& [remoteness, house] : houses) {
        Structure structure{.kind = plan.kind};
        house.forEach([&](Cell each) { structure.cells.push_back(each); });
        edit.add(std::move(structure));
        edit.paint(house, CoverCode::Village);
    }
    return int(houses.size());
}

} // namespace defilade
