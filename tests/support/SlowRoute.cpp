#include "tests/support/SlowRoute.h"

#include <set>

namespace defilade::test {
namespace {

double speedIn(const Terrain& terrain, Cell cell)
{
    const Catalogue& catalogue = terrain.catalogue();
    const Structure* built = terrain.standingAt(cell);
    if (built && !catalogue[built->kind].tanksPass)
        return 0;
    return catalogue[built && catalogue[built->kind].form == StructureForm::Bridge ? CoverCode::Road
                                                                                   : terrain.coverAt(cell)]
        .speed;
}

} // namespace

std::optional<double> slowStepSeconds(const Terrain& terrain, const Vehicle& vehicle, Cell from, Cell to)
{
    if (!terrain.size().contains(to) ||
        std::max(std::abs(to.col - from.col), std::abs(to.row - from.row)) != 1)
        return {};
    const double metres = distance(from, to).value;
    const bool isSqueezed =
        speedIn(terrain, {from.col, to.row}) == 0 && speedIn(terrain, {to.col, from.row}) == 0;
    if (speedIn(terrain, from) == 0 || speedIn(terrain, to) == 0 || isSqueezed ||
        std::abs(toMetres(terrain.groundAt(to) - terrain.groundAt(from)).value) / metres >
            vehicle.steepestGrade + 1e-12)
        return {};
    return metres / ((speedIn(terrain, from) + speedIn(terrain, to)) / 2 * vehicle.speedKmh * 1000 / 3600);
}

std::map<Cell, SlowCost> slowCostsFrom(const Terrain& terrain, const Vehicle& vehicle, Cell start,
                                       const Viewshed* watched)
{
    std::map<Cell, SlowCost> settled;
    // Lengths are rounded to a micrometre for comparing, so that equal ones tie.
    std::set<std::tuple<long long, double, Cell, double>> waiting{{0, 0, start, 0}};
    while (!waiting.empty()) {
        const auto [rounded, seconds, cell, metres] = waiting.extract(waiting.begin()).value();
        if (!settled.emplace(cell, SlowCost{metres, seconds}).second)
            continue;
        for (int way = 0; way < 9; ++way) {
            const Cell next = cell + Cell{way % 3 - 1, way / 3 - 1};
            const std::optional<double> step = slowStepSeconds(terrain, vehicle, cell, next);
            if (!step || settled.contains(next))
                continue;
            const double seen = metres + (watched ? distance(cell, next).value / 2 *
                                                        ((watched->at(cell) > 0) + (watched->at(next) > 0))
                                                  : 0);
            waiting.emplace(std::llround(seen * 1e6), seconds + *step, next, seen);
        }
    }
    return settled;
}

} // namespace defilade::test
