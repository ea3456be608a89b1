#include "core/terrain/Footprint.h"
#include "core/terrain/Limits.h"
#include "tests/support/TestMaps.h"

#include <set>

using namespace defilade;
using namespace defilade::test;

class TerrainTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void obstacleHeight_data()
    {
        QTest::addColumn<QString>("cell");
        QTest::addColumn<int>("standing");
        QTest::addColumn<int>("ruined");
        QTest::newRow("a building on open ground") << "m" << 40 << 0;
        QTest::newRow("a grove over a lower building") << "G" << 50 << 50;
        QTest::newRow("a building replaces the village's height") << "M" << 40 << 0;
        QTest::newRow("a wall does not") << "W" << 60 << 60;
    }

    void obstacleHeight()
    {
        QFETCH(QString, cell);
        Document map = drawnMap({cell});
        QTEST(map.terrain().obstacleAt({}).height.value, "standing");
        Structure ruin = *map.terrain().structureAt({});
        ruin.hits = map.catalogue()[ruin.kind].roundsToDestroy;
        map.putStructure(map.terrain().structureIds().at({}), std::make_shared<Structure>(ruin));
        QTEST(map.terrain().obstacleAt({}).height.value, "ruined");
    }

    void aWallIsBreachedCellByCell()
    {
        Document map = drawnMap({".."});
        map.add(
            {.kind = StructureCode::Wall, .cells = {{0, 0}, {1, 0}}, .wallHits = {{{0, 0}, 6}, {{1, 0}, 5}}});
        QCOMPARE(map.terrain().obstacleAt({0, 0}).height, 0_dm);
        QCOMPARE(map.terrain().obstacleAt({1, 0}).height, 16_dm);
    }

    void concealmentsMultiply() { QCOMPARE(drawnMap({"G"}).terrain().concealmentAt({}), 0.35 * 0.4); }

    void aCopyIsASnapshotThatSharesUntouchedTiles()
    {
        Raster<int> raster({200, 100}, 1);
        const Raster<int> snapshot = raster;
        raster.set({130, 70}, 2);
        QCOMPARE(snapshot.at({130, 70}), 1);
        QCOMPARE(raster.at({130, 70}), 2);
        QVERIFY(raster.tile(0) == snapshot.tile(0));
    }

    void limitsAreStated()
    {
        QCOMPARE(checkedSize(20_m, 81920_m), (MapSize{2, 8192}));
        VERIFY_CONTAINS(errorFrom([] { checkedSize(10_m, 100_m); }), "2 to 8,192");
        VERIFY_CONTAINS(errorFrom([] { checkedSize({1e300}, 100_m); }), "2 to 8,192");
        QCOMPARE(checkedGround({-500}), Decimetres{-5000});
        VERIFY_CONTAINS(errorFrom([] { checkedGround({9000.1}); }), "9,000");
        VERIFY_CONTAINS(errorFrom([] { checkedHeight({qQNaN()}); }), "1,000");
    }

    void aLineCoversTheCentresWithinHalfItsWidthAndIsNeverBroken()
    {
        Dice dice(1);
        const CellRect clip{0, 0, 40, 40};
        for (int trial = 0; trial < 300; ++trial) {
            const auto point = [&] {
                return MapPoint{dice.roll(0, 39'999) / 100.0, dice.roll(0, 39'999) / 100.0};
            };
            const MapPoint from = point();
            const MapPoint to = point();
            const Metres width{dice.roll(1, 400) / 10.0};
            std::set<Cell> cells;
            for (const CellRect run : runsAlong(from, to, width, clip))
                run.forEach([&](Cell cell) { cells.insert(cell); });
            QCOMPARE(touchingGroups({cells.begin(), cells.end()}).size(), 1U);
            clip.forEach([&](Cell cell) {
                const Metres away = distanceToSegment(centreOf(cell), from, to);
                QVERIFY(away > width * 0.499 || cells.contains(cell));
                QVERIFY(away < std::max(width * 0.501, 13_m) || !cells.contains(cell));
            });
        }
    }

    void cellsThatTouchAtACornerAreOneGroup()
    {
        QCOMPARE(drawnMap({"s.s.s", ".s..s", "....."}).terrain().structures().size(), 2);
        QCOMPARE(drawnMap({"s...s", "s...s", ".sss."}).terrain().structures().size(), 1);
        QCOMPARE(drawnMap({"....s", "s....", "..s.."}).terrain().structures().size(), 3);
    }
};

QTEST_GUILESS_MAIN(TerrainTest)
#include "TerrainTest.moc"
