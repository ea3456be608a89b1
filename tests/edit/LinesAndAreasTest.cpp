#include "core/edit/MapEdits.h"
#include "core/edit/WholeLine.h"
#include "core/terrain/Footprint.h"
#include "tests/support/Desk.h"

using namespace defilade;
using namespace defilade::test;

namespace {

std::vector<Cell> cellsOf(const Desk& desk, CoverCode cover)
{
    std::vector<Cell> cells;
    desk.map().size().bounds().forEach([&](Cell cell) {
        if (desk.cover(cell) == cover)
            cells.push_back(cell);
    });
    return cells;
}

/// Whether paint poured in there would reach the map's corner.
bool leaks(const Desk& desk, Cell inside)
{
    const auto patch = patchAround(inside, desk.map().size(), Touching::Edges,
                                   [&](Cell cell) { return !desk.session.terrain().structureAt(cell); });
    return std::ranges::any_of(patch, [](CellRect run) { return run.contains({0, 0}); });
}

const Structure& onlyStructure(const Desk& desk)
{
    if (desk.session.terrain().structures().size() != 1)
        qFatal("there are %d structures", int(desk.session.terrain().structures().size()));
    return *desk.session.terrain().structures().first();
}

} // namespace

class LinesAndAreasTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aLineIsOneUndoStepAndBackspaceDropsAPoint()
    {
        Desk desk(plain(40));
        desk.toolbox.choose("road");
        for (const Cell cell : {Cell{2, 20}, {20, 20}, {30, 2}}) {
            desk.toolbox.press({centreOf(cell)});
            desk.toolbox.lift();
        }
        desk.toolbox.dropPoint();
        desk.toolbox.move({centreOf({39, 39})});
        desk.toolbox.release();
        QCOMPARE(desk.map().shapes().first()->shape().points.size(), 2U);
        QCOMPARE(desk.count(CoverCode::Road), 19);
        QCOMPARE(desk.session.history().count(), 1);
    }

    void aFreehandLineKeepsFewPointsAndItsCourse()
    {
        Desk desk(plain(100));
        desk.toolbox.choose("track");
        const auto onArc = [](int bearing) {
            return Pointer{along({500, 500}, {double(bearing)}, 400_m), {}, {}, 4_m};
        };
        desk.toolbox.press(onArc(0));
        for (int bearing = 0; bearing <= 180; ++bearing)
            desk.toolbox.move(onArc(bearing));
        desk.toolbox.lift();
        const PlacedShape& track = *desk.map().shapes().first();
        QVERIFY(track.shape().points.size() < 20);
        for (const MapPoint point : track.course())
            QVERIFY(std::abs(distance(point, {500, 500}).value - 400) < 6);
    }

    void noLineIsEverBrokenHoweverNarrow()
    {
        Dice dice(2);
        for (int trial = 0; trial < 60; ++trial) {
            Desk desk(plain(120));
            desk.turn("track-width", dice.roll(1, 18));
            std::vector<Cell> points(4);
            std::ranges::generate(points, [&] { return dice.cellOn({60, 60}) + Cell{30, 30}; });
            desk.click("track", points);
            QCOMPARE(touchingGroups(cellsOf(desk, CoverCode::Track)).size(), 1U);
        }
    }

    void movingABendGivesBackTheCoverAndTheGround()
    {
        Desk desk(plain(60));
        desk.use("rectangle", {{25, 5}, {35, 15}});
        desk.click("wadi", {{2, 30}, {30, 10}, {58, 30}});
        QCOMPARE(desk.ground({30, 10}), 970_dm);
        desk.use("select", {{30, 10}, {30, 50}});
        QCOMPARE(desk.count(CoverCode::Grove), 121);
        QCOMPARE(desk.ground({30, 10}), 1000_dm);
        QCOMPARE(desk.cover({30, 50}), CoverCode::Wadi);
    }

    void draggingALineAddsAPointAndCtrlClickDropsIt()
    {
        Desk desk(plain(60));
        desk.click("road", {{2, 30}, {58, 30}});
        const Document straight = desk.map();
        desk.use("select", {{30, 30}, {30, 20}});
        QCOMPARE(desk.cover({30, 20}), CoverCode::Road);
        desk.use("select", {{30, 20}}, Qt::ControlModifier);
        QVERIFY(desk.map() == straight);
        desk.use("select", {{30, 30}, {30, 40}}, Qt::ShiftModifier);
        QCOMPARE(desk.cover({2, 40}), CoverCode::Road);
    }

    void aClosedWallNeverLeaks()
    {
        Dice dice(4);
        for (int trial = 0; trial < 40; ++trial) {
            Desk desk(plain(80));
            desk.turn("wall-smooth", trial % 2);
            std::vector<Cell> ring;
            for (int bearing = 0; bearing < 360; bearing += 60)
                ring.push_back(cellAt(along({400, 400}, {double(bearing)}, {double(dice.roll(120, 300))})));
            desk.use("build", {ring[1] - Cell{1, 1}, ring[1] + Cell{1, 1}});
            ring.push_back(ring.front());
            desk.click("wall", ring);
            QVERIFY(!leaks(desk, {40, 40}));
            desk.use("select", {ring[0], ring[0] + Cell{3, -3}});
            QVERIFY(!leaks(desk, {40, 40}));
            desk.use("demolish", {ring[1]}); // the house that was part of it
            QVERIFY(!leaks(desk, {40, 40}));
        }
    }

    void aRoadOverAWadiOffersABridgeThatFollowsIt()
    {
        Desk desk(plain(60));
        desk.click("wadi", {{30, 0}, {30, 59}});
        QVERIFY(!desk.offer);
        desk.click("road", {{5, 20}, {55, 20}});
        QVERIFY(desk.offer);
        QCOMPARE(desk.ground({30, 20}), 970_dm);
        desk.offer->accept(0);
        QCOMPARE(onlyStructure(desk).kind, StructureCode::Bridge);
        QCOMPARE(desk.ground({30, 20}), 1000_dm);
        QCOMPARE(desk.cover({30, 20}), CoverCode::Wadi);

        desk.use("select", {{10, 20}, {10, 40}}, Qt::ShiftModifier);
        QVERIFY(std::ranges::count(onlyStructure(desk).cells, Cell{30, 40}) == 1);
        QCOMPARE(desk.ground({30, 20}), 970_dm);
        desk.session.removeSelected();
        desk.click("select", {{30, 5}});
        desk.session.removeSelected();
        QVERIFY(desk.map() == plain(60));
    }

    void aWadiUnderARoadOffersOneToo()
    {
        Desk desk(plain(60));
        desk.click("road", {{5, 10}, {55, 40}});
        desk.click("wadi", {{30, 0}, {30, 59}});
        desk.offer->accept(0);
        std::vector<Cell> passable = cellsOf(desk, CoverCode::Road);
        passable.append_range(onlyStructure(desk).cells);
        std::ranges::sort(passable);
        passable.erase(std::unique(passable.begin(), passable.end()), passable.end());
        QCOMPARE(touchingGroups(passable).size(), 1U);
    }

    void removingASideTrackLeavesTheBridgeOfTheThroughRoad()
    {
        Desk desk(plain(60));
        desk.click("road", {{5, 30}, {55, 30}});
        desk.click("wadi", {{30, 0}, {30, 59}});
        desk.offer->accept(0);
        desk.click("track", {{5, 5}, onlyStructure(desk).banks->first});
        desk.session.select(ShapeId{3});
        desk.session.removeSelected();
        QCOMPARE(desk.session.terrain().structures().size(), 1);
    }

    void aRoadInPiecesIsRemovedWholeWithItsBridgeButNotItsSideRoad()
    {
        Desk desk(plain(60));
        desk.click("road", {{0, 30}, {15, 30}});
        desk.click("road", {{30, 32}, {15, 30}});
        desk.click("road", {{36, 32}, {59, 32}});
        desk.click("road", {{15, 30}, {15, 5}});
        desk.session.apply({}, [](Edit& edit) {
            edit.add({.kind = StructureCode::Bridge,
                      .cells = cellsBetween({30, 32}, {36, 32}),
                      .banks = Banks{{30, 32}, {36, 32}}});
        });
        const std::vector<ShapeId> whole = wholeLineOf(desk.map(), ShapeId{1});
        QVERIFY(whole == std::vector({ShapeId{1}, ShapeId{2}, ShapeId{3}}));

        desk.session.select(ShapeId{3});
        desk.session.removeSelected();
        QCOMPARE(desk.session.terrain().structures().size(), 1); // a road still leads to it
        desk.session.undo();
        desk.session.apply({}, [&](Edit& edit) { removeLines(edit, whole); });
        QVERIFY(desk.session.terrain().structures().isEmpty());
        QCOMPARE(desk.count(CoverCode::Road), 26);
    }

    void aPolygonOrALassoPaintsOnlyOverTheChosenCover()
    {
        Desk desk(drawnMap({"~~~~~~", "~~..~~", "~~~~~~", "~~~~~~"}));
        desk.turn("only-over", int(CoverCode::Wadi));
        desk.click("polygon", {{0, -1}, {4, -1}, {4, 3}, {0, 3}});
        const QStringList painted = desk.letters();
        QCOMPARE(painted[1].mid(1), "g..~~");
        QCOMPARE(painted[0].mid(1), "ggg~~");
        desk.session.undo();
        desk.use("polygon", {{0, -1}, {4, -1}, {4, 3}, {0, 3}});
        QCOMPARE(desk.letters(), painted);
    }

    void anAreaGoesUnderTheLinesThatCrossIt()
    {
        Desk desk(drawnMap({".....", ".....", "....."}));
        desk.click("road", {{0, 1}, {4, 1}});
        desk.click("polygon", {{-1, -1}, {6, -1}, {6, 4}, {-1, 4}});
        QCOMPARE(desk.letters(), QStringList({"ggggg", "rrrrr", "ggggg"}));
        desk.session.removeSelected();
        QCOMPARE(desk.letters(), QStringList(3, "ggggg"));
    }

    void scatterKeepsToItsDensityAndItsSeed()
    {
        Desk desk(plain(100));
        desk.alter([](ToolSettings& settings) { settings.sculptCells = 100; });
        desk.use("scatter", {{0, 0}, {99, 0}, {99, 99}, {0, 99}});
        QVERIFY(std::abs(desk.count(CoverCode::Grove) - 2500) < 150);
        desk.use("scatter", {{50, 50}});
        QCOMPARE(desk.session.history().count(), 1);
        desk.turn("seed", 2);
        desk.use("scatter", {{50, 50}});
        QVERIFY(desk.count(CoverCode::Grove) > 3500);
    }

    void replacingACoverReachesLinesOrOnlyTheMarkedArea()
    {
        Desk desk(drawnMap({"gg.gg", ".....", "....."}));
        desk.click("road", {{0, 2}, {4, 2}});
        replaceCover(desk.session, CoverCode::Road, CoverCode::Wadi);
        QCOMPARE(desk.map().shapes().first()->shape().cover, CoverCode::Wadi);
        desk.use("mark", {{0, 0}, {2, 2}});
        replaceCover(desk.session, CoverCode::Grove, CoverCode::Village);
        QCOMPARE(desk.letters(), QStringList({"vv.gg", ".....", "~~~~~"}));
    }

    void aVillageFillsItsOutlineAndLeavesTheRoadsFree()
    {
        Desk desk(plain(60));
        desk.click("road", {{0, 25}, {30, 32}, {59, 28}});
        desk.click("track", {{28, 0}, {33, 59}});
        const std::vector<Cell> roads = cellsOf(desk, CoverCode::Road);
        desk.click("village", {{15, 15}, {45, 15}, {45, 45}, {15, 45}});
        QVERIFY(desk.session.terrain().structures().size() >= 40);
        QCOMPARE(cellsOf(desk, CoverCode::Road), roads);
        std::vector<Cell> built;
        for (const SharedStructure& house : desk.session.terrain().structures())
            for (const Cell cell : house->cells) {
                QCOMPARE(desk.cover(cell), CoverCode::Village);
                QVERIFY(CellRect({15, 15, 46, 46}).contains(cell));
                built.push_back(cell);
            }
        std::ranges::sort(built);
        QCOMPARE(std::ssize(touchingGroups(built)), desk.session.terrain().structures().size());
        QCOMPARE(desk.count(CoverCode::Village),
                 std::ssize(built)); // so that it is the houses that block sight

        desk.session.undo();
        desk.turn("most-houses", 40);
        desk.turn("built-up", 1);
        desk.click("village", {{15, 15}, {45, 15}, {45, 45}, {15, 45}});
        QCOMPARE(desk.session.terrain().structures().size(), 40);
        QVERIFY(desk.count(CoverCode::Village) > 750);
        QCOMPARE(cellsOf(desk, CoverCode::Road), roads);
    }

    void aFewHousesInALargeOutlineHuddleOnTheStreet()
    {
        Desk desk(plain(100));
        desk.click("road", {{0, 40}, {99, 40}});
        desk.turn("most-houses", 20);
        desk.click("village", {{5, 5}, {95, 5}, {95, 95}, {5, 95}});
        QCOMPARE(desk.session.terrain().structures().size(), 20);
        for (const SharedStructure& house : desk.session.terrain().structures())
            QVERIFY(distance(house->cells.front(), {50, 40}) < 250_m);
    }

    void theRulerGivesDistanceBearingAndRise()
    {
        Desk desk(drawnMap({".....", ".....", ".....", "....."},
                           {{0, 0, 0, 0, 0}, {0, 0, 0, 0, 0}, {0, 0, 0, 0, 0}, {0, 0, 0, 0, 7}}));
        QLocale::setDefault(QLocale::c());
        desk.use("ruler", {{0, 0}, {0, 3}, {4, 3}});
        QCOMPARE(desk.toolbox.guides().captions.at(0).second, "50 m on 127°, +7.0 m");
        desk.click("ruler", {{0, 0}, {0, 3}, {4, 3}});
        QCOMPARE(desk.toolbox.guides().captions.at(0).second, "70 m in all, +7.0 m");
        QCOMPARE(desk.session.history().count(), 0);
    }
};

QTEST_GUILESS_MAIN(LinesAndAreasTest)
#include "LinesAndAreasTest.moc"
