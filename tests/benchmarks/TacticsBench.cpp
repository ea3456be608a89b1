#include "core/tactics/Route.h"
#include "core/tactics/Solver.h"
#include "tests/benchmarks/Bench.h"
#include "tests/support/TestFiles.h"
#include "tests/support/TestMaps.h"

#include <QStandardPaths>
#include <QTemporaryDir>

namespace defilade::bench {
namespace {

using namespace test;

constexpr int side = 1024;

/// Patches of every cover, so that the search can't run straight.
Document patchworkMap()
{
    const Document rolling = rollingMap(side);
    Dice dice(3);
    Layers layers = rolling.layers();
    for (int patch = 0; patch < 4000; ++patch)
        layers.cover.fill(CellRect::of(dice.cellOn(rolling.size())).grown(dice.roll(1, 12)),
                          CoverCode(dice.roll(0, 9)));
    Document map(layers);
    for (const SharedStructure& structure : rolling.terrain().structures())
        if (!CellRect{8, 8, side - 8, side - 8}.intersected(structure->bounds()).isEmpty())
            map.add(*structure);
    map.settle();
    return map;
}

/// Only `r.cost` is timed, from within GRASS, on the seconds that each cell takes to cross.
double grassMilliseconds(const QString& grass, const Terrain& terrain, const Vehicle& vehicle)
{
    const QTemporaryDir folder;
    writeTiff(folder.filePath("cost.tif"),
              {terrain.size(), "EPSG:32631", {0, 10, 0, side * 10.0, 0, -10}, [&](double x, double y) {
                   const double speed =
                       speedAt(terrain, cellAt({x, side * 10.0 - y})) * vehicle.speedKmh / 3.6;
                   return speed > 0 ? cellSize.value / speed : -1;
               }});
    writeBytes(folder.filePath("time.sh"), "set -e\n"
                                           "r.in.gdal --quiet cost.tif output=cost\n"
                                           "g.region raster=cost\n"
                                           "r.null --quiet cost setnull=-1\n"
                                           "for run in 1 2 3 4 5; do\n"
                                           "  start=$(date +%s%N)\n"
                                           "  r.cost --quiet --overwrite input=cost output=sum "
                                           "start_coordinates=5,10235 stop_coordinates=10235,5\n"
                                           "  echo $(($(date +%s%N) - start)) >> times\n"
                                           "done\n");
    runProgram(folder.path(), grass, "--tmp-location cost.tif --exec sh time.sh");
    std::vector<double> times;
    for (const QByteArray& line : contentsOf(folder.filePath("times")).trimmed().split('\n'))
        times.push_back(line.toDouble() / 1e6);
    return median(times);
}

void routes()
{
    const QString grass = QStandardPaths::findExecutable("grass");
    if (grass.isEmpty())
        report("GRASS's r.cost", "skipped: grass is not installed");
    for (const auto& [name, map] : {std::pair("patchwork", patchworkMap()),
                                    {"open plain", Document(Layers::flat({side, side}, 0_dm))}}) {
        const Terrain& terrain = map.terrain();
        const Vehicle vehicle = *map.catalogue()[UnitCode::Tank].vehicle;
        const Going prepared(terrain, vehicle);
        const auto time = [](const std::function<Route()>& find) {
            return medianMilliseconds(11, [&] {
                if (!find().isFound())
                    qFatal("there is no route");
            });
        };
        const RouteQuestion corners{{0, 0}, {side - 1, side - 1}};
        const double whole = time([&] { return findRoute(Going(terrain, vehicle), corners); });
        QString figures = QString::asprintf("ours %5.1f ms (%.1f in a drag)", whole,
                                            time([&] { return findRoute(prepared, corners); }));
        if (!grass.isEmpty()) {
            const double theirs = grassMilliseconds(grass, terrain, vehicle);
            figures += QString::asprintf("   r.cost %4.0f ms %5.1fx", theirs, theirs / whole);
        }
        report(name + (", corner to corner, " + squared(side)), figures);

        const Viewshed watched =
            whatIsSeen(SightIndex(terrain), {{side / 2, side / 2}, 25_dm}, Silhouette::of(25_dm));
        const double covered =
            time([&] { return findRoute(prepared, {corners.from, corners.to, false, &watched}); });
        report(name + QString(", the covered approach"), QString::asprintf("ours %5.1f ms", covered));
    }
}

void checks()
{
    for (const int cells : {300, side}) {
        const Document map = rollingMap(cells);
        const SightIndex index(map.terrain());
        const Judge judge(map, index);
        Dice dice(4);
        SavedChecks saved;
        std::vector<Cell> viewers;
        while (saved.checks.size() < 200) {
            viewers.push_back(dice.cellOn(map.size()));
            saved.add(Check::of({{viewers.back()}, {dice.cellOn(map.size())}}, Check::Must(dice.roll(0, 2))));
        }
        const double viewshed =
            medianMilliseconds(5,
                               [&] {
                                   for (const Cell viewer : viewers)
                                       whatIsSeen(index, {viewer, 25_dm},
                                                  Silhouette::of(map.catalogue()[UnitCode::Tank]));
                               }) /
            double(viewers.size());
        const double verdicts = medianMilliseconds(101, [&] { judge.verdictsOn(saved.checks); });
        report("200 line checks, " + squared(cells),
               QString::asprintf("%5.2f ms   one viewshed %5.2f ms %5.1fx", verdicts, viewshed,
                                 viewshed / verdicts));
        const double ranges =
            medianMilliseconds(11, [&] { judge.rangesOf(saved.checks, typesOf(map.catalogue())); });
        report("their ranges for all 16 sliders, " + squared(cells), QString::asprintf("%5.2f ms", ranges));

        const auto square = [](int left) {
            return CheckEnd{Place(std::vector{CellRect{left, 100, left + 30, 130}})};
        };
        const Check areas{{}, square(20), square(cells - 50), Check::Must::NotSee, 0};
        report("two areas of 30 × 30 cells, " + squared(cells),
               QString::asprintf("%5.1f ms   its ranges %5.0f ms",
                                 medianMilliseconds(5, [&] { judge.verdictOn(areas); }),
                                 medianMilliseconds(3, [&] {
                                     judge.rangesOf({{CheckId{1}, areas}}, typesOf(map.catalogue()));
                                 })));
    }
}

const Benchmark routesBenchmark("routes", routes);
const Benchmark checksBenchmark("checks", checks);

} // namespace
} // namespace defilade::bench
