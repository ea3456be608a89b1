#include "core/io/Archive.h"
#include "core/io/Gdal.h"
#include "core/io/MapFile.h"
#include "core/io/bake/GroundBake.h"
#include "core/sight/ExposureMap.h"
#include "core/sight/Viewshed.h"
#include "tests/benchmarks/Bench.h"
#include "tests/support/SlowSight.h"
#include "tests/support/TestFiles.h"
#include "tests/support/TestMaps.h"

#include <QStandardPaths>
#include <QTemporaryDir>

#include <gdal_alg.h>

namespace defilade::bench {
namespace {

using namespace test;

constexpr Decimetres eyeHeight = 25_dm;
QList<std::pair<QString, QString>> places()
{
    return {{"mountains", "mountain-pyrenees-60m"},
            {"ridges", "ridges-pennsylvania-30m"},
            {"lowland", "flat-lower-elbe-60m"}};
}

/// Where the data is smaller than the map, it is mirrored at its edges.
Raster<Decimetres> realGround(const QString& file, int side)
{
    const ElevationSource source({realData("dem/" + file + ".tif")});
    const LatLon centre = source.coverage().centre();
    const MapSize room = source.largestAbout(centre);
    const int baked = std::min({side, room.columns, room.rows});
    Progress progress;
    Raster<Decimetres> part =
        bakeGround(source, localGeoreference(centre, {baked, baked}), {baked, baked}, progress).ground;
    if (baked == side)
        return part;
    const auto mirrored = [&](int index) {
        return std::min(index % (2 * baked), 2 * baked - 1 - index % (2 * baked));
    };
    Raster<Decimetres> ground({side, side}, 0_dm);
    ground.size().bounds().forEach(
        [&](Cell cell) { ground.set(cell, part.at({mirrored(cell.col), mirrored(cell.row)})); });
    return ground;
}

/// GDAL on the same surface, obstacles included, in memory.
class Peer {
public:
    explicit Peer(const Terrain& terrain) : m_dataset(gdal::createInMemory(terrain.size(), GDT_Float32))
    {
        const auto [columns, rows] = terrain.size();
        std::vector<float> heights;
        terrain.size().bounds().forEach([&](Cell cell) {
            heights.push_back(
                float(toMetres(terrain.groundAt(cell) + terrain.obstacleAt(cell).height).value));
        });
        m_dataset->SetGeoTransform(std::array{0.0, 10.0, 0.0, 0.0, 0.0, -10.0}.data());
        if (m_dataset->GetRasterBand(1)->RasterIO(GF_Write, 0, 0, columns, rows, heights.data(), columns,
                                                  rows, GDT_Float32, 0, 0, nullptr) != CE_None)
            qFatal("GDAL refused the heights");
    }

    void viewshed(Cell at, Decimetres target) const
    {
        const gdal::Dataset result(GDALDataset::FromHandle(
            GDALViewshedGenerate(m_dataset->GetRasterBand(1), "MEM", "", nullptr, centreOf(at).x,
                                 -centreOf(at).y, toMetres(eyeHeight).value, toMetres(target).value, 1, 0, 0,
                                 -1, 0, GVM_Edge, 0, nullptr, nullptr, GVOT_NORMAL, nullptr)));
        if (!result)
            qFatal("GDAL made no viewshed");
    }

private:
    gdal::Dataset m_dataset;
};

std::vector<Cell> randomObservers(MapSize size)
{
    Dice dice(size.columns);
    std::vector<Cell> cells(size.columns > 4096 ? 3 : size.columns > 1024 ? 6 : 40);
    std::ranges::generate(cells, [&] { return dice.cellOn(size); });
    return cells;
}

Cell summitOf(const Terrain& terrain)
{
    Cell summit;
    terrain.size().bounds().forEach(
        [&](Cell cell) { summit = terrain.groundAt(cell) > terrain.groundAt(summit) ? cell : summit; });
    return summit;
}

/// Mean times over the observers: for GDAL's own question, for a tank in three states, and for the ground.
void compare(const QString& what, const Document& map, std::vector<Cell> observers = {})
{
    if (observers.empty())
        observers = randomObservers(map.size());
    const SightIndex index(map.terrain());
    const Peer peer(map.terrain());
    const auto mean = [&](const std::function<void(Cell)>& work) {
        work(observers[0]);
        return millisecondsOf([&] { std::ranges::for_each(observers, work); }) / double(observers.size());
    };
    const double theirs = mean([&](Cell at) { peer.viewshed(at, 25_dm); });
    QString figures = QString::asprintf("GDAL %6.1f ms", theirs);
    for (const auto& [name, target] : {std::pair{"2.5 m", Silhouette::of(25_dm)},
                                       {"tank", Silhouette{15_dm, 25_dm}},
                                       {"ground", Silhouette{}}}) {
        const double ours = mean([&, seen = target](Cell at) { whatIsSeen(index, {at, eyeHeight}, seen); });
        figures += QString::asprintf("   %s %6.2f ms %5.1fx", name, ours, theirs / ours);
    }
    report(what + ", " + squared(map.size().columns), figures);
}

bool hasRealData()
{
    if (realData("dem").isEmpty())
        report("real ground", "skipped: the real data is not on this machine");
    return !realData("dem").isEmpty();
}

} // namespace

void viewshed()
{
    Dice dice(5);
    for (const int side : {300, 1024, 4096, 8192}) {
        for (const auto& [name, file] : hasRealData() ? places() : decltype(places()){}) {
            const Document map = bare(realGround(file, side));
            compare(name + ", bare", map);
            compare(name + ", dressed", dressed(map.layers().ground, dice));
            if (side == 1024 || side == 4096)
                compare(name + ", from the summit", map,
                        std::vector(side == 1024 ? 20 : 3, summitOf(map.terrain())));
        }
        compare("flat plane", bare(randomGround({side, side}, Land::Flat, dice)));
        if (side != 1024)
            continue;
        compare("tilted plane", bare(randomGround({side, side}, Land::Tilted, dice, 10'000_dm)));
        // Each cell stands out from a shallow bowl, so that nearly all of them come up to the horizon.
        Raster<Decimetres> bowl = randomGround({side, side}, Land::Noisy, dice);
        bowl.size().bounds().forEach([&](Cell cell) {
            bowl.set(cell,
                     bowl.at(cell) + toDecimetres({std::pow(distance(cell, {512, 512}).value / 250, 2)}));
        });
        compare("noisy bowl, ±3 m", bare(bowl));
        compare("noisy plane, ±3 m", bare(randomGround({side, side}, Land::Noisy, dice)));
    }
}

void exposure()
{
    Dice dice(6);
    for (const auto& [name, file] : hasRealData() ? places() : decltype(places()){})
        for (const bool isDressed : {false, true}) {
            const Document map =
                isDressed ? dressed(realGround(file, 384), dice) : bare(realGround(file, 384));
            const std::vector<Cell> observers = latticeOf(map.size(), 8);
            const Peer peer(map.terrain());
            const double theirs = millisecondsOf(
                [&] { std::ranges::for_each(observers, [&](Cell at) { peer.viewshed(at, 25_dm); }); });
            const double ours = medianMilliseconds(3, [&] {
                const SightIndex index(map.terrain());
                Progress progress;
                ExposureMap(index, eyeHeight, 25_dm).add(observers, progress);
            });
            report(name + (isDressed ? ", dressed" : ", bare") + ", 384², every 8th cell",
                   QString::asprintf("GDAL %7.0f ms   ours %6.0f ms %6.1fx", theirs, ours, theirs / ours));
        }
}

void rays()
{
    Dice dice(7);
    for (const auto& [name, file] : hasRealData() ? places() : decltype(places()){})
        for (const bool isDressed : {false, true}) {
            const Document map =
                isDressed ? dressed(realGround(file, 1024), dice) : bare(realGround(file, 1024));
            const SightIndex index(map.terrain());
            std::vector<std::pair<SightEnd, SightEnd>> lines;
            while (lines.size() < 5000) {
                const std::pair line{SightEnd{dice.cellOn(map.size()), {dice.roll(20, 300)}},
                                     SightEnd{dice.cellOn(map.size()), {dice.roll(20, 300)}}};
                if (distance(line.first.cell, line.second.cell) >= 5000_m &&
                    index.isClear(line.first, line.second))
                    lines.push_back(line);
            }
            const auto time = [&](const auto& isClear) {
                return medianMilliseconds(3,
                                          [&] {
                                              if (!std::ranges::all_of(lines, [&](const auto& line) {
                                                      return isClear(line.first, line.second);
                                                  }))
                                                  qFatal("the rays disagree");
                                          }) *
                       1000 / double(lines.size());
            };
            const double slow =
                time([&](SightEnd from, SightEnd to) { return slowIsClear(map.terrain(), from, to); });
            const double plain = time([&](SightEnd from, SightEnd to) {
                return lowestVisibleHeight(map.terrain(), from, to.cell) <= to.height;
            });
            const double quick = time([&](SightEnd from, SightEnd to) { return index.isClear(from, to); });
            report(name + (isDressed ? ", dressed" : ", bare") + ", clear rays over 5 km",
                   QString::asprintf("%5.2f µs on one core   %5.1fx the slow rule   %5.1fx the plain ray",
                                     quick, slow / quick, plain / quick));
        }
}

void viewshedCommand()
{
    const QString peer = QStandardPaths::findExecutable("gdal_viewshed");
    const QTemporaryDir folder;
    for (const auto& [name, file] : hasRealData() && !peer.isEmpty() ? places() : decltype(places()){}) {
        Document map = bare(realGround(file, 4096));
        map.setDetails({.georeference = localGeoreference({{45}, {5}}, map.size())});
        saveMap(map, folder.filePath("map.defilade"));
        // GDAL reads the very same compressed raster.
        writeBytes(folder.filePath("dem.tif"),
                   *Archive(contentsOf(folder.filePath("map.defilade"))).find("elevation.tif", 1 << 30));
        const auto time = [&](const QString& program, const QString& arguments) {
            return medianMilliseconds(5, [&] { runProgram(folder.path(), program, arguments); });
        };
        const double theirs = time(
            peer,
            "-q -ox -5475 -oy 3475 -oz 25 -tz 25 -cc 0 -co COMPRESS=DEFLATE -co ZLEVEL=1 dem.tif theirs.tif");
        const double ours = time(cliProgram(), "viewshed map.defilade --from 1500,1700 -o ours.tif");
        report(
            name + ", 4096², files included",
            QString::asprintf("gdal_viewshed %5.0f ms   ours %5.0f ms %6.1fx", theirs, ours, theirs / ours));
    }
}

const Benchmark viewshedBenchmark("viewshed", viewshed);
const Benchmark exposureBenchmark("exposure", exposure);
const Benchmark raysBenchmark("rays", rays);
const Benchmark viewshedCommandBenchmark("viewshed-command", viewshedCommand);

} // namespace defilade::bench
