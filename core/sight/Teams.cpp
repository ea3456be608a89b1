#include "core/sight/Teams.h"

#include <tbb/parallel_for.h>

namespace defilade {
namespace {

const Structure* buildingAt(const Terrain& terrain, Cell cell)
{
    const Structure* built = terrain.standingAt(cell);
    return built && terrain.catalogue()[built->kind].form == StructureForm::Building ? built : nullptr;
}

/// Of two as near, the first.
Cell nearestOf(const std::vector<Cell>& cells, Cell to)
{
    return std::ranges::min(cells, {}, [to](Cell cell) {
        const Cell offset = cell - to;
        return offset.col * offset.col + offset.row * offset.row;
    });
}

/// Only these can be the nearest to a cell outside.
std::vector<Cell> outerCellsOf(const Structure& building)
{
    std::vector<Cell> cells;
    std::ranges::copy_if(building.cells, std::back_inserter(cells), [&](Cell cell) {
        return !std::ranges::all_of(
            std::array{Cell{1, 0}, Cell{0, 1}, Cell{-1, 0}, Cell{0, -1}},
            [&](Cell step) { return std::ranges::binary_search(building.cells, cell + step); });
    });
    return cells;
}

void gradeBuildingsWhole(const Terrain& terrain, Cell from, Viewshed& viewshed)
{
    for (const SharedStructure& built : terrain.structures())
        if (built->cells.size() > 1 && buildingAt(terrain, built->cells.front())) {
            const std::uint8_t code = viewshed.at(nearestOf(built->cells, from));
            for (const Cell cell : built->cells)
                viewshed.set(cell, code);
        }
}

/// The window nearest to each cell of `area`, or just one if it serves them all.
std::vector<Cell> windowsFor(CellRect area, const std::vector<Cell>& windows)
{
    // The ground nearest to a window is convex, so the corners speak for the rest.
    const Cell first = nearestOf(windows, {area.left, area.top});
    const std::array corners{Cell{area.right - 1, area.top}, Cell{area.left, area.bottom - 1},
                             Cell{area.right - 1, area.bottom - 1}};
    if (std::ranges::all_of(corners, [&](Cell corner) { return nearestOf(windows, corner) == first; }))
        return {first};
    std::vector<Cell> nearest;
    area.forEach([&](Cell cell) { nearest.push_back(nearestOf(windows, cell)); });
    return nearest;
}

} // namespace

Cell teamCell(const Terrain& terrain, Cell at, Cell other)
{
    const Structure* building = buildingAt(terrain, at);
    return building ? nearestOf(building->cells, other) : at;
}

Ends endsOf(const Terrain& terrain, Ends placed, bool fromIsTeam, bool toIsTeam)
{
    const Cell from = fromIsTeam ? teamCell(terrain, placed.from, placed.to) : placed.from;
    if (from == placed.to || !toIsTeam) // two teams in one building don't change places
        return {from, placed.to};
    return {from, teamCell(terrain, placed.to, placed.from)};
}

Viewshed withTeams(const Terrain& terrain, Cell at, bool isTeam, bool othersAreTeams,
                   const std::function<Viewshed(Cell)>& grade)
{
    const auto gradeFrom = [&](Cell window) {
        Viewshed viewshed = grade(window);
        if (othersAreTeams)
            gradeBuildingsWhole(terrain, at, viewshed);
        return viewshed;
    };
    const Structure* building = isTeam ? buildingAt(terrain, at) : nullptr;
    if (!building)
        return gradeFrom(at);

    Viewshed all = grade(at);
    const std::uint8_t inside = all.at(at);
    const Tiling tiling = all.tiling();
    const std::vector<Cell> windows = outerCellsOf(*building);
    std::vector<std::vector<Cell>> nearest(tiling.count());
    tbb::parallel_for(0, tiling.count(),
                      [&](int tile) { nearest[tile] = windowsFor(tiling.cellsOf(tile), windows); });
    for (const Cell window : windows) {
        const Viewshed part = gradeFrom(window);
        tbb::parallel_for(0, tiling.count(), [&](int tile) {
            auto next = nearest[tile].begin();
            if (nearest[tile].size() > 1)
                tiling.cellsOf(tile).forEach([&](Cell cell) {
                    if (*next++ == window)
                        all.set(cell, part.at(cell));
                });
            else if (*next == window)
                all.setTile(tile, part.tile(tile));
        });
    }
    for (const Cell cell : building->cells)
        all.set(cell, inside);
    return all;
}

} // namespace defilade
