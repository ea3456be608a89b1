#include "core/document/Readings.h"
#include "core/terrain/Footprint.h"
#include "tests/support/SlowSight.h"
#include "tests/support/TestFiles.h"
#include "tests/support/TestMaps.h"

#include <QJsonArray>
#include <QJsonDocument>

using namespace defilade;
using namespace defilade::test;

namespace {

/// Calls `check` with random lines on seeded random maps of every kind.
void forRandomLines(const std::function<void(Document&, SightEnd, SightEnd, Dice&)>& check,
                    int linesPerMap = 150)
{
    for (unsigned seed = 0; seed < 40 && !QTest::currentTestFailed(); ++seed) {
        Dice dice(seed);
        const MapSize size = seed % 7 == 0 ? MapSize{2, 700} : MapSize{dice.roll(5, 90), dice.roll(5, 90)};
        Document map =
            dressed(randomGround(size, Land(seed % 4), dice, seed % 5 == 0 ? 87'000_dm : 0_dm), dice);
        map.setCurvature(seed % 3 == 0);
        for (int line = 0; line < linesPerMap && !QTest::currentTestFailed(); ++line)
            check(map, {dice.cellOn(size), {dice.roll(0, 120)}}, {dice.cellOn(size), {dice.roll(0, 120)}},
                  dice);
    }
}

/// The same terrain with every cell moved, and raised.
Terrain moved(const Terrain& terrain, MapSize size, const std::function<Cell(Cell)>& move, Decimetres raise)
{
    Terrain result({size, 0_dm}, {size, CoverCode::Open});
    result.setCurvature(terrain.hasCurvature());
    terrain.size().bounds().forEach([&](Cell cell) {
        result.writableGround().set(move(cell), terrain.groundAt(cell) + raise);
        result.writableCover().set(move(cell), terrain.coverAt(cell));
    });
    for (const SharedStructure& original : terrain.structures()) {
        Structure structure = *original;
        std::ranges::transform(structure.cells, structure.cells.begin(), move);
        result.putStructure(result.unusedStructureId(), std::make_shared<Structure>(structure));
    }
    return result;
}

} // namespace

class RayTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void workedCases_data()
    {
        QTest::addColumn<QJsonObject>("given");
        for (const auto& item :
             QJsonDocument::fromJson(contentsOf(fixture("sight-cases.json")))["cases"].toArray())
            QTest::newRow(qPrintable(item.toObject()["name"].toString())) << item.toObject();
    }

    void workedCases()
    {
        QFETCH(const QJsonObject, given);
        QList<QList<double>> ground;
        for (const auto& row : given["ground"].toArray()) {
            ground.emplace_back();
            for (const auto& height : row.toArray())
                ground.last() << height.toDouble();
        }
        const Document map = drawnMap(given["cells"].toVariant().toStringList(), ground);
        const auto cell = [&](const char* key) { return Cell{given[key][0].toInt(), given[key][1].toInt()}; };
        const SightEnd eye{cell("from"), toDecimetres({given["eye"].toDouble()})};
        const Decimetres lowest = toDecimetres({given["lowest_visible"].toDouble()});

        QCOMPARE(lowestVisibleHeight(map.terrain(), eye, cell("to")), lowest);
        QVERIFY(traceRay(map.terrain(), eye, {cell("to"), lowest}).isClear());
        QVERIFY(slowIsClear(map.terrain(), eye, {cell("to"), lowest}));
        QVERIFY(lowest == 0_dm || !traceRay(map.terrain(), eye, {cell("to"), lowest - 1_dm}).isClear());
    }

    void theEvidenceNamesTheFirstBlocker()
    {
        const Document map = drawnMap({"..w.gg..s.."});
        const Terrain& terrain = map.terrain();
        const Ray ray = traceRay(terrain, {{0, 0}, 25_dm}, {{10, 0}, 25_dm});
        QCOMPARE(ray.blocker->cell, (Cell{4, 0}));
        QCOMPARE(ray.clearance->value, -4.5);
        QCOMPARE(ray.spottingFactor, 0.0);
        QCOMPARE(verdictOf(readLine(terrain, {{0, 0}, 25_dm}, {10, 0}, Silhouette::of(25_dm)), terrain),
                 "Blocked by grove at 40 m, by 2.5 m");
        QCOMPARE(verdictOf(readLine(terrain, {{10, 0}, 25_dm}, {0, 0}, Silhouette::of(25_dm)), terrain),
                 "Blocked by stone building at 20 m, by 4.5 m");
    }

    void aClearLineGivesItsClearanceAndTheTargetsConcealment()
    {
        const Document map = drawnMap({"..w.g"});
        const Ray ray = traceRay(map.terrain(), {{0, 0}, 25_dm}, {{4, 0}, 25_dm});
        QCOMPARE(ray.clearance->value, 0.9);
        QCOMPARE(ray.spottingFactor, 0.35);
        QVERIFY(!traceRay(map.terrain(), {{1, 0}, 0_dm}, {{2, 0}, 0_dm}).clearance);
        QVERIFY(traceRay(map.terrain(), {{2, 0}, 0_dm}, {{2, 0}, 0_dm}).isClear());
    }

    void curvatureRaisesTheMiddleOfTenKilometresBySeventeenDecimetres()
    {
        Document map(Layers::flat({1001, 2}, 0_dm));
        map.setCurvature(true);
        QVERIFY(!traceRay(map.terrain(), {{0, 0}, 17_dm}, {{1000, 0}, 17_dm}).isClear());
        QVERIFY(traceRay(map.terrain(), {{0, 0}, 18_dm}, {{1000, 0}, 18_dm}).isClear());
    }

    void theLongestLineOverTheHighestGroundIsExact()
    {
        Layers layers = Layers::flat({8192, 8192}, 90'000_dm);
        layers.ground.set({0, 0}, {-5000});
        layers.cover.fill({8000, 8000, 8100, 8100}, CoverCode::Grove);
        Document map(layers);
        map.setCurvature(true);
        for (const SightEnd eye :
             {SightEnd{{0, 0}, 0_dm}, SightEnd{{1, 0}, 10'000_dm}, SightEnd{{5, 2}, 20_dm}}) {
            const Decimetres lowest = lowestVisibleHeight(map.terrain(), eye, {8191, 8190});
            QVERIFY(slowIsClear(map.terrain(), eye, {{8191, 8190}, lowest}));
            QVERIFY(!slowIsClear(map.terrain(), eye, {{8191, 8190}, lowest - 1_dm}));
        }
    }

    void equalsTheSlowRule()
    {
        forRandomLines([](const Document& map, SightEnd from, SightEnd to, Dice&) {
            const Ray ray = traceRay(map.terrain(), from, to);
            QCOMPARE(ray.isClear(), slowIsClear(map.terrain(), from, to));
            QVERIFY(slowIsClear(map.terrain(), from, {to.cell, ray.lowestVisible}));
            QVERIFY(ray.lowestVisible == 0_dm ||
                    !slowIsClear(map.terrain(), from, {to.cell, ray.lowestVisible - 1_dm}));
        });
    }

    void swappingTheEndsChangesNothing()
    {
        forRandomLines([](const Document& map, SightEnd from, SightEnd to, Dice&) {
            QVERIFY(traceRay(map.terrain(), from, to).clearance ==
                    traceRay(map.terrain(), to, from).clearance);
        });
    }

    void mirroringTurningOrRaisingTheMapChangesNothing()
    {
        forRandomLines(
            [](const Document& map, SightEnd from, SightEnd to, Dice& dice) {
                const auto [columns, rows] = map.size();
                const bool turns = dice.oneIn(2);
                const auto move = [turns, width = columns, height = rows](Cell cell) {
                    return turns ? Cell{height - 1 - cell.row, cell.col}
                                 : Cell{width - 1 - cell.col, cell.row};
                };
                const Terrain other = moved(map.terrain(), turns ? MapSize{rows, columns} : map.size(), move,
                                            {dice.roll(0, 999)});
                QCOMPARE(lowestVisibleHeight(other, {move(from.cell), from.height}, move(to.cell)),
                         lowestVisibleHeight(map.terrain(), from, to.cell));
            },
            20);
    }

    void raisingAnEndNeverHidesAndRaisingAnObstacleNeverReveals()
    {
        forRandomLines([](const Document& map, SightEnd from, SightEnd to, Dice& dice) {
            const Decimetres lowest = lowestVisibleHeight(map.terrain(), from, to.cell);
            QVERIFY(lowestVisibleHeight(map.terrain(),
                                        {from.cell, from.height + Decimetres{dice.roll(1, 9000)}},
                                        to.cell) <= lowest);
            Terrain taller = map.terrain();
            Catalogue catalogue = map.catalogue();
            catalogue[CoverCode(dice.roll(0, 9))].height.value += dice.roll(1, 40);
            catalogue[StructureCode(dice.roll(1, 6))].height.value += dice.roll(1, 40);
            taller.setCatalogue(catalogue);
            QVERIFY(lowestVisibleHeight(taller, from, to.cell) >= lowest);
        });
    }

    void onATiltedPlaneAllIsVisibleAndNoClosedWallLeaks()
    {
        constexpr MapSize size{41, 41};
        for (unsigned seed = 0; seed < 30; ++seed) {
            Dice dice(seed);
            Document map = bare(randomGround(size, Land::Tilted, dice));
            const SightEnd inside{{20 + dice.roll(-2, 2), 20 + dice.roll(-2, 2)}, 0_dm};
            size.bounds().forEach(
                [&](Cell cell) { QCOMPARE(lowestVisibleHeight(map.terrain(), inside, cell), 0_dm); });

            std::vector<Cell> corners;
            for (int bearing = 0; bearing < 360; bearing += 45)
                corners.push_back(cellAt(along(centreOf({20, 20}), {double(bearing + dice.roll(0, 20))},
                                               cellSize * dice.roll(7, 18))));
            Structure wall{StructureCode::Wall};
            for (std::size_t index = 0; index < corners.size(); ++index)
                wall.cells.append_range(cellsBetween(corners[index], corners[(index + 1) % corners.size()]));
            map.add(wall);
            size.bounds().forEach([&](Cell cell) {
                if (!size.bounds().grown(-1).contains(cell))
                    QVERIFY(!traceRay(map.terrain(), {inside.cell, 15_dm}, {cell, 15_dm}).isClear());
            });
        }
    }

    void theProfileAgreesWithTheRay()
    {
        forRandomLines(
            [](const Document& map, SightEnd from, SightEnd to, Dice&) {
                const Profile profile = profileOf(map.terrain(), from, to.cell);
                QCOMPARE(profile.stations.back().lowestVisible,
                         lowestVisibleHeight(map.terrain(), from, to.cell));
                QCOMPARE(profile.stations.front().firstShare, 0.0);
                QCOMPARE(profile.stations.back().lastShare, 1.0);
            },
            5);
    }
};

QTEST_GUILESS_MAIN(RayTest)
#include "RayTest.moc"
