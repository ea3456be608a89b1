#include "tests/benchmarks/Bench.h"
#include "tests/support/OsmSketch.h"
#include "tests/support/TestFiles.h"
#include "tests/support/TestMaps.h"

namespace defilade::bench {
namespace {

using namespace test;

struct Cost {
    double milliseconds;
    double megabytes;
};

/// Peak memory comes from GNU time.
Cost costOfBake(const QString& folder, const QString& arguments)
{
    QByteArray kilobytes;
    const double milliseconds = medianMilliseconds(3, [&] {
        kilobytes = runProgram(folder, "time", "-f %M " + cliProgram() + " bake map " + arguments);
    });
    return {milliseconds, kilobytes.trimmed().toDouble() / 1024};
}

/// A square of countryside `side` cells across about the site, as a file lists it: a kilometre at a time.
void drawCountry(OsmSketch& osm, int side)
{
    Dice dice(1);
    CellRect{0, 0, side / 100, side / 100}.forEach([&](Cell square) {
        const auto anywhere = [&] {
            return GridPoint{square.col * 100 + dice.roll(0, 99) - side / 2.0,
                             square.row * 100 + dice.roll(0, 99) - side / 2.0};
        };
        const GridPoint village = anywhere();
        for (int house = 0; house < 60; ++house) {
            const GridPoint at{village.x + dice.roll(-150, 150) / 10.0,
                               village.y + dice.roll(-150, 150) / 10.0};
            osm.box(at, {at.x + 1.2, at.y + 1.4}, "building=yes");
        }
        for (int parcel = 0; parcel < 20; ++parcel) {
            const GridPoint at = anywhere();
            osm.box(at, {at.x + dice.roll(5, 30), at.y + dice.roll(5, 30)},
                    dice.oneIn(3) ? "landuse=forest" : "landuse=farmland");
            osm.line({at, {at.x + dice.roll(-20, 20), at.y + 15}, {at.x + dice.roll(-30, 30), at.y + 30}},
                     dice.oneIn(5) ? "highway=secondary" : "highway=track");
        }
    });
}

void besideTheBaseline()
{
    const QString baseline = realData("../baseline-bake.sh");
    if (baseline.isEmpty()) {
        report("real places", "skipped: the real data is not on this machine");
        return;
    }
    const QTemporaryDir folder;
    for (const QString place :
         {"andorra-ordino 42.557 1.531", "bayreuth-north 49.997 11.575", "malta-rabat 35.888 14.378"}) {
        const QStringList words = place.split(' ');
        const QDir data(realData(words[0]));
        const double theirs = medianMilliseconds(9, [&] {
            runProgram(data.path(), "bash",
                       QStringList{baseline, ".", words[1], words[2], "4", folder.path()}.join(' '));
        });
        const QString arguments =
            QStringLiteral("bake %1 --size 4000 --features features.osm.pbf --centre %2,%3 --dem %4")
                .arg(folder.filePath("map"), words[1], words[2], data.entryList({"dem*.tif"}).join(' '));
        const double ours = medianMilliseconds(9, [&] { runProgram(data.path(), cliProgram(), arguments); });
        report(
            words[0] + ", 4 km, the whole command",
            QString::asprintf("GDAL's tools %4.0f ms   ours %4.0f ms %6.1fx", theirs, ours, theirs / ours));
    }
}

} // namespace

void bake()
{
    besideTheBaseline();
    std::optional<Cost> first;
    for (const auto& [extractSide, mapSide] :
         {std::pair{1300, 400}, {4100, 400}, {1300, 1300}, {4100, 4000}}) {
        OsmSketch osm({2, 2});
        drawCountry(osm, extractSide);
        osm.recipe();
        writeTiff(osm.path("dem.tif"),
                  {{900, 600}, "EPSG:4326", {8.05, 0.001, 0, 47.8, 0, -0.001}, [](double x, double y) {
                       return 500 + 90 * std::sin(x * 150) * std::cos(y * 170);
                   }});
        const Cost cost = costOfBake(
            osm.path({}), QStringLiteral("--dem dem.tif --features features.osm --centre 47.5,8.5 --size %1")
                              .arg(mapSide * 10));
        first = extractSide == 1300 ? cost : *first;
        report(QStringLiteral("%1 km map from %2 MB of generated features")
                   .arg(mapSide / 100)
                   .arg(QFileInfo(osm.path("features.osm")).size() >> 20),
               QString::asprintf("%5.0f ms %5.1fx   peak %4.0f MB %4.1fx", cost.milliseconds,
                                 cost.milliseconds / first->milliseconds, cost.megabytes,
                                 cost.megabytes / first->megabytes));
    }
}

const Benchmark bakeBenchmark("bake", bake);

} // namespace defilade::bench
