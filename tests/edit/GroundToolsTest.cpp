#include "core/document/NaturalRelief.h"
#include "core/edit/Contouring.h"
#include "core/edit/MapEdits.h"
#include "core/edit/Rebake.h"
#include "tests/support/Desk.h"

using namespace defilade;
using namespace defilade::test;

namespace {

void drawRing(Desk& desk, Cell centre, Metres radius, double height)
{
    std::vector<Cell> points;
    for (int bearing = 0; bearing <= 360; bearing += 30)
        points.push_back(cellAt(along(centreOf(centre), {double(bearing % 360)}, radius)));
    desk.turn("elevation", height);
    desk.click("contour", points);
}

bool isNear(Decimetres ground, double metres, double tolerance = 0.4)
{
    return std::abs(toMetres(ground).value - metres) <= tolerance;
}

} // namespace

class GroundToolsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void ringsMakeARoundedHillWithoutTerraces()
    {
        Desk desk(plain(300));
        for (const auto& [radius, height] : {std::pair{600_m, 110}, {400_m, 120}, {200_m, 130}})
            drawRing(desk, {150, 150}, radius, height);
        QVERIFY(isNear(desk.ground({210, 150}), 110));
        QVERIFY(isNear(desk.ground({150, 110}), 120));
        QVERIFY(isNear(desk.ground({130, 150}), 130));
        QVERIFY2(desk.ground({150, 150}) > 1320_dm && desk.ground({150, 150}) < 1400_dm,
                 "a summit, under the next contour");
        for (int col = 160; col < 210; col += 2) { // 5% all the way down, neither level nor steep
            const Decimetres fall = desk.ground({col, 150}) - desk.ground({col + 2, 150});
            QVERIFY2(fall >= 3_dm && fall <= 14_dm,
                     qPrintable(QStringLiteral("%1 dm at %2").arg(fall.value).arg(col)));
        }
        QCOMPARE(desk.ground({290, 150}), 1000_dm);
        desk.map().size().bounds().forEach(
            [&](Cell cell) { QVERIFY2(desk.ground(cell) >= 1000_dm, "no moat"); });
    }

    void aLoneRingHasNoFlatTop()
    {
        Desk desk(plain(150));
        drawRing(desk, {75, 75}, 200_m, 110);
        QVERIFY(desk.ground({75, 75}) > desk.ground({85, 75}));
        QVERIFY(desk.ground({85, 75}) > 1110_dm);
    }

    void contoursAcrossTheMapMakeAnEvenSlopeThatStaysHigh()
    {
        Desk desk(plain(300));
        for (const int col : {40, 60, 80}) {
            desk.turn("elevation", 90 + col / 2.0);
            desk.click("contour", {{col, 0}, {col, 299}});
        }
        for (const int row : {0, 150, 299}) {
            QVERIFY(isNear(desk.ground({50, row}), 115, 0.6));
            QVERIFY(isNear(desk.ground({70, row}), 125, 0.6));
            QVERIFY(desk.ground({290, row}) >= 1300_dm);
        }
    }

    void aSpotHeightSetsTheSummit()
    {
        Desk desk(plain(150));
        drawRing(desk, {75, 75}, 300_m, 110);
        const Decimetres before = desk.ground({70, 70});
        desk.click("spot", {{70, 70}});
        QVERIFY(isNear(desk.ground({70, 70}), toMetres(before).value, 0.2));
        desk.session.applyAside("type", [&](Edit& edit, Progress& progress) {
            putContour(edit, desk.session.selected<ContourId>(), {{centreOf({70, 70})}, 1180_dm}, progress);
        });
        QVERIFY(isNear(desk.ground({70, 70}), 118, 0.2));
    }

    void aContourHoldsItsHeightOnGroundThatIsNotFlat()
    {
        Dice dice(3);
        Desk desk(bare(randomGround({150, 150}, Land::Tilted, dice)));
        const double height = toMetres(desk.ground({75, 75})).value + 10;
        drawRing(desk, {75, 75}, 200_m, height);
        QVERIFY(isNear(desk.ground({95, 75}), height, 0.6));
        QVERIFY(isNear(desk.ground({55, 75}), height, 0.6));
    }

    void contoursStayEditableAndSpareWhatWasSculptedSince()
    {
        Desk desk(plain(150));
        drawRing(desk, {75, 75}, 200_m, 110);
        desk.click("berm", {{75, 40}, {75, 110}});
        desk.click("select", {{95, 75}});
        QCOMPARE(desk.session.selected<ContourId>(), ContourId{1});
        desk.use("select", {{95, 75}, {105, 75}});
        QVERIFY(isNear(desk.ground({105, 75}), 110));
        QVERIFY(isNear(desk.ground({75, 55}), 112));

        desk.session.removeSelected();
        Desk onlyBerm(plain(150));
        onlyBerm.click("berm", {{75, 40}, {75, 110}});
        QVERIFY(desk.map() == onlyBerm.map());
    }

    void afterACropTheGroundDoesNotJumpAtTheNextContour()
    {
        Desk desk(plain(300));
        for (const auto& [radius, height] : {std::pair{1200_m, 110}, {900_m, 130}, {200_m, 150}})
            drawRing(desk, {150, 150}, radius, height);
        reframeMap(desk.session, {}, Reframe::cropping(desk.map().size(), {100, 100, 200, 200}));
        const Decimetres far = desk.ground({5, 5});
        desk.click("spot", {{50, 50}}); // at the height that is there
        QVERIFY(isNear(desk.ground({5, 5}), toMetres(far).value, 1));
    }

    void aHillAtTheEdgeIsRemovedWholeAfterTheMapHasGrown()
    {
        Desk desk(plain(100));
        drawRing(desk, {85, 50}, 100_m, 120);
        reframeMap(desk.session, {}, Reframe::cropping(desk.map().size(), {0, 0, 160, 100}));
        desk.session.select(ContourId{1});
        desk.session.removeSelected();
        for (const int col : {85, 99, 110, 159})
            QCOMPARE(desk.ground({col, 50}), desk.ground({0, 0}));
    }

    void bakingAnAreaAgainLeavesNoPitUnderAContour()
    {
        Desk desk(plain(100));
        drawRing(desk, {50, 50}, 100_m, 110);
        desk.use("mark", {{30, 30}, {70, 70}});
        adoptGround(desk.session, plain(100));
        desk.session.select(ContourId{1});
        desk.session.removeSelected();
        QCOMPARE(desk.ground({50, 50}), 1000_dm);
    }

    void bracketsStepTheHeightByAContour()
    {
        Desk desk(plain(20));
        desk.toolbox.choose("contour");
        desk.turn("elevation", 112);
        desk.toolbox.resizeTool(1);
        QCOMPARE(desk.toolbox.settings().knobs["elevation"], 115.0);
        desk.toolbox.resizeTool(-1);
        QCOMPARE(desk.toolbox.settings().knobs["elevation"], 110.0);
    }

    void falloffShapesTheBrush()
    {
        Desk desk(plain(41));
        desk.turn("falloff", 0);
        desk.use("raise", {{20, 20}});
        QCOMPARE(desk.ground({30, 20}), 1030_dm);
        QCOMPARE(desk.ground({32, 20}), 1000_dm);
    }

    void setHeightLevelsAndCanTakeItsHeightFromTheMap()
    {
        Desk desk(plain(41));
        desk.turn("elevation", 107.5);
        desk.turn("firmness", 0.2);
        desk.use("level", {{20, 20}});
        QCOMPARE(desk.ground({24, 20}), 1015_dm);
        desk.turn("firmness", 1);
        desk.use("level", {{20, 20}});
        QCOMPARE(desk.ground({24, 20}), 1075_dm);
        desk.use("level", {{0, 0}}, Qt::ControlModifier);
        QCOMPARE(desk.toolbox.settings().knobs["elevation"], 100.0);
    }

    void aRampIsEvenFromEndToEnd()
    {
        Desk desk(plain(41));
        desk.session.apply("cliff", [](Edit& edit) {
            CellRect{20, 0, 41, 41}.forEach([&](Cell cell) { edit.setGround(cell, 1100_dm); });
        });
        desk.use("ramp", {{10, 20}, {30, 20}});
        for (int col = 10; col <= 30; ++col)
            QCOMPARE(desk.ground({col, 22}), Decimetres{1000 + (col - 10) * 5});
        QCOMPARE(desk.ground({19, 2}), 1000_dm);
    }

    void rougheningFollowsItsSeedAndKeepsToItsHeight()
    {
        const auto roughened = [](int seed) {
            Desk desk(plain(41));
            desk.turn("seed", seed);
            desk.use("roughen", {{10, 20}, {30, 20}, {10, 20}, {30, 20}});
            return desk.session.terrain().ground();
        };
        const Raster<Decimetres> ground = roughened(1);
        QVERIFY(ground == roughened(1));
        QVERIFY(!(ground == roughened(2)));
        ground.size().bounds().forEach([&](Cell cell) { QVERIFY(isNear(ground.at(cell), 100, 1.5)); });
    }

    void aBermHasNoNotchAtAnyAngle()
    {
        for (int end = 0; end < 40; end += 3) {
            Desk desk(plain(40));
            desk.turn("berm-width", 10);
            desk.click("berm", {{17, 0}, {end, 39}});
            for (int row = 0; row < 40; ++row) {
                Decimetres crest;
                CellRect{0, row, 40, row + 1}.forEach(
                    [&](Cell cell) { crest = std::max(crest, desk.ground(cell)); });
                QCOMPARE(crest, 1020_dm);
            }
        }
    }

    void aScrapeLeavesATankHullDownToItsFrontOnly()
    {
        for (int bearing = 0; bearing < 360; bearing += 25) {
            Desk desk(plain(121));
            const Cell pit{60, 60};
            const auto toward = [&](int turn) {
                return cellAt(along(centreOf(pit), {double(bearing + turn)}, 550_m));
            };
            desk.use("scrape", {pit, toward(0)});
            const auto seenFrom = [&](Cell attacker) {
                return readLine(desk.session.terrain(), {attacker, 25_dm}, pit,
                                Silhouette::of(desk.map().catalogue()[UnitCode::Tank]))
                    .exposure;
            };
            QCOMPARE(seenFrom(toward(0)), Exposure::HullDown);
            QCOMPARE(seenFrom(toward(180)), Exposure::Exposed);
        }
    }

    void naturalReliefFollowsItsSeedAndFillsItsRange()
    {
        using enum ReliefRecipe::Land;
        Progress progress;
        for (const auto land : {Rolling, Valleys, Ridges, Mesas}) {
            const Raster<Decimetres> ground = naturalRelief({200, 150}, {.land = land, .seed = 5}, progress);
            QVERIFY(ground == naturalRelief({200, 150}, {.land = land, .seed = 5}, progress));
            QVERIFY(!(ground == naturalRelief({200, 150}, {.land = land, .seed = 6}, progress)));
            std::vector<Decimetres> heights(ground.size().cellCount());
            ground.read(ground.size().bounds(), heights);
            QVERIFY(isNear(std::ranges::min(heights), 100, 1.5));
            QVERIFY(isNear(std::ranges::max(heights), 160, 1.5));
        }
    }
};

QTEST_GUILESS_MAIN(GroundToolsTest)
#include "GroundToolsTest.moc"
