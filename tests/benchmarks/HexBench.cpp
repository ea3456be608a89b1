#include "core/edit/Edit.h"
#include "core/hex/HexSurvey.h"
#include "core/hex/HexViewshed.h"
#include "core/io/Gdal.h"
#include "core/io/hex/HexTable.h"
#include "tests/benchmarks/Bench.h"
#include "tests/support/TestBoards.h"

#include <QFileInfo>
#include <QTemporaryDir>

#include <gdal_alg.h>
#include <tbb/task_arena.h>

namespace defilade::bench {
namespace {

using namespace test;

constexpr int observers = 25;

QString fixed(double value)
{
    return QString::number(value, 'f', value < 1 ? 3 : 1);
}

/// The mean over random observers, on bare rolling ground that is already in memory.
double gdalMilliseconds()
{
    constexpr int side = 1024;
    Dice dice(11);
    const Raster<Decimetres> ground = randomGround({side, side}, Land::Rolling, dice);
    std::vector<float> heights;
    ground.size().bounds().forEach(
        [&](Cell cell) { heights.push_back(float(toMetres(ground.at(cell)).value)); });
    const gdal::Dataset dataset = gdal::createInMemory(ground.size(), GDT_Float32);
    dataset->SetGeoTransform(std::array{0.0, 10.0, 0.0, 0.0, 0.0, -10.0}.data());
    GDALRasterBand* band = dataset->GetRasterBand(1);
    if (band->RasterIO(GF_Write, 0, 0, side, side, heights.data(), side, side, GDT_Float32, 0, 0, nullptr) !=
        CE_None)
        qFatal("GDAL refused the heights");
    return medianMilliseconds(3,
                              [&] {
                                  for (int observer = 0; observer < observers; ++observer) {
                                      const MapPoint at = centreOf(dice.cellOn(ground.size()));
                                      if (!gdal::Dataset(GDALDataset::FromHandle(GDALViewshedGenerate(
                                              band, "MEM", "", nullptr, at.x, -at.y, 2.5, 2.5, 1, 0, 0, -1, 0,
                                              GVM_Edge, 0, nullptr, nullptr, GVOT_NORMAL, nullptr))))
                                          qFatal("GDAL made no viewshed");
                                  }
                              }) /
           observers;
}

HexBoard aslBoard(const Terrain& terrain, int across = 0)
{
    HexBoard board = HexBoard::preset(HexPreset::Asl, terrain);
    board.layout.columns = board.layout.rows = across;
    return board;
}

HexMap derivedBoard(int across)
{
    const Document map = rollingMap(4 * across + 8);
    return HexSurvey(map.terrain(), aslBoard(map.terrain(), across)).map();
}

/// Nothing ends a line early, and every hex on it has to be weighed.
HexMap uniformBoard(HexKind terrain)
{
    HexMap map({0, 0, 100, 100}, {});
    map.bounds().forEach([&](Hex hex) { map.set(hex, {0, terrain}); });
    return map;
}

void hexViewsheds()
{
    const double peer = gdalMilliseconds();
    report("GDAL's viewshed of " + squared(1024), fixed(peer) + " ms");
    Dice dice(4);
    for (const auto& [name, board] : {std::pair{"rolling ground", derivedBoard(100)},
                                      {"sparse random", randomBoard(hexesIn({0, 0, 100, 100}), dice, 60)},
                                      {"all open", uniformBoard(HexKind::Open)},
                                      {"all grain", uniformBoard(HexKind::Grain)}})
        for (const char* id : {"asl", "tcs-graded"}) {
            const auto work = [&, &map = board] {
                Dice places(1);
                for (int observer = 0; observer < observers; ++observer)
                    hexViewshed(map, {{places.roll(0, 99), places.roll(0, 99)}}, hexRuleSet(id), {});
            };
            const double all = medianMilliseconds(3, work) / observers;
            const double one =
                tbb::task_arena(1).execute([&] { return medianMilliseconds(3, work); }) / observers;
            report(QStringLiteral("100 × 100, %1, %2").arg(name, id),
                   QStringLiteral("%1 ms, %2x GDAL's speed; on one core %3x")
                       .arg(fixed(all), fixed(peer / all), fixed(peer / one)));
        }
}

void hexEdits()
{
    for (const int side : {400, 2048}) {
        Document map = rollingMap(side);
        const HexBoard board = aslBoard(map.terrain());
        HexSurvey survey(map.terrain(), board);
        const double whole = medianMilliseconds(3, [&] { HexSurvey(map.terrain(), board); });
        Dice dice(6);
        std::vector<double> times;
        std::vector<double> counts;
        for (int dab = 0; dab < 101; ++dab) {
            Edit(map).paint(CellRect::of(dice.cellOn(map.size())).grown(2), CoverCode::Marsh);
            const Change change = map.settle();
            times.push_back(millisecondsOf(
                [&] { counts.push_back(survey.update(map.terrain(), board, change.areas).sampled); }));
        }
        report("a 5 × 5 dab on " + squared(side),
               QStringLiteral("%1 of %2 hexes, %3 ms; the whole board takes %4 ms, %5x as long")
                   .arg(median(counts))
                   .arg(survey.map().hexes().size())
                   .arg(fixed(median(times)), fixed(whole), fixed(whole / median(times))));
    }
}

void hexTable()
{
    const HexMap map = derivedBoard(60);
    const QTemporaryDir folder;
    std::int64_t rows = 0;
    const auto work = [&] {
        Progress progress;
        rows = writeHexTable(map, hexRuleSet("asl"), {}, false, folder.filePath("table.csv"), progress);
    };
    const double all = medianMilliseconds(3, work);
    const double one = tbb::task_arena(1).execute([&] { return medianMilliseconds(3, work); });
    report(QStringLiteral("60 × 60: %1 rows, %2 MB, to disk")
               .arg(rows)
               .arg(QFileInfo(folder.filePath("table.csv")).size() >> 20),
           QStringLiteral("%1 ms on %2 cores, %3x the speed of one")
               .arg(fixed(all))
               .arg(tbb::this_task_arena::max_concurrency())
               .arg(fixed(one / all)));
}

const Benchmark hexViewshedBenchmark("hex-viewshed", hexViewsheds);
const Benchmark hexEditBenchmark("hex-edit", hexEdits);
const Benchmark hexTableBenchmark("hex-table", hexTable);

} // namespace
} // namespace defilade::bench
