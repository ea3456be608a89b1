#include "core/sample/SampleMap.h"
#include "tests/support/Desk.h"

#include <set>

using namespace defilade;
using namespace defilade::test;

namespace {

Shape roadAlongRow(int row)
{
    return {.points = {centreOf({0, row}), centreOf({4, row})}, .width = 6_m, .cover = CoverCode::Road};
}

} // namespace

class ToolsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aFastStrokeLeavesNoGapAndUndoTakesAllOfIt()
    {
        Desk desk(drawnMap({"......", "......"}));
        desk.use("brush", {{0, 0}, {5, 1}});
        QCOMPARE(desk.letters(), QStringList({"ggg...", "...ggg"}));
        desk.session.undo();
        QCOMPARE(desk.letters(), QStringList({"......", "......"}));
        QVERIFY(!desk.session.isModified());
    }

    void shiftClickDrawsStraightOn()
    {
        Desk desk(drawnMap({"....."}));
        desk.use("brush", {{0, 0}});
        desk.use("brush", {{3, 0}}, Qt::ShiftModifier);
        QCOMPARE(desk.letters(), QStringList({"gggg."}));
    }

    void aDabIsRoundAndAsWideAsTheBrush()
    {
        Desk desk(drawnMap(QStringList(5, ".......")));
        desk.resize(5);
        desk.use("brush", {{3, 2}});
        QCOMPARE(desk.letters(), QStringList({"..ggg..", ".ggggg.", ".ggggg.", ".ggggg.", "..ggg.."}));
    }

    void roadsHaveABrushSizeOfTheirOwn()
    {
        Desk desk(drawnMap({".."}));
        desk.resize(9);
        desk.toolbox.choose(CoverCode::Road);
        QCOMPARE(desk.toolbox.settings().brushCells, 1);
        desk.use("pick", {{0, 0}});
        QCOMPARE(desk.toolbox.settings().brushCells, 9);
    }

    void theEraserLiftsPaintAndThenClears()
    {
        Desk desk(drawnMap({"~~v."}));
        desk.use("brush", {{1, 0}, {3, 0}});
        desk.use("eraser", {{0, 0}, {3, 0}, {0, 0}});
        QCOMPARE(desk.letters(), QStringList({".~v."}));
        desk.use("eraser", {{0, 0}, {3, 0}});
        QCOMPARE(desk.letters(), QStringList({"...."}));
    }

    void fillStopsAtOtherCoverAndAtWalls()
    {
        Desk desk(drawnMap({"..~..", ".~.w.", "~...w", "....."}));
        desk.use("fill", {{0, 0}});
        QCOMPARE(desk.letters(), QStringList({"gg~..", "g~.w.", "~...w", "....."}));
        desk.use("fill", {{4, 0}});
        QCOMPARE(desk.letters(), QStringList({"gg~gg", "g~.wg", "~...w", "....."}));
    }

    void lineAndRectangleKeepOnlyWhereTheDragEnds()
    {
        Desk desk(drawnMap(QStringList(3, ".....")));
        desk.use("rectangle", {{3, 1}, {-5, -5}, {9, 9}});
        desk.use("line", {{0, 0}, {4, 0}, {2, 2}});
        QCOMPARE(desk.letters(), QStringList({"g....", ".g.gg", "..ggg"}));
        QCOMPARE(desk.session.history().count(), 2);
    }

    void pickTakesUpCoverAndStructure()
    {
        Desk desk(drawnMap({"M"}));
        desk.use("pick", {{0, 0}});
        QCOMPARE(desk.toolbox.settings().cover, CoverCode::Village);
        QCOMPARE(desk.toolbox.settings().structure, StructureCode::MudBrick);
    }

    void aBuildingGoesWholeAndAWallCellByCell()
    {
        Desk desk(drawnMap({"vv...", "....."}));
        desk.toolbox.choose(StructureCode::MudBrick);
        desk.use("build", {{0, 0}, {1, 1}});
        desk.toolbox.choose(StructureCode::Wall);
        desk.use("build", {{0, 1}, {4, 1}});
        QCOMPARE(desk.letters(), QStringList({"MM...", "mmwww"}));
        desk.use("demolish", {{3, 1}});
        desk.use("eraser", {{1, 1}});
        QCOMPARE(desk.letters(), QStringList({"vv...", "..w.w"}));
    }

    void aDeckRunsStraightBetweenItsBanksAndFollowsThem()
    {
        Desk desk(drawnMap({".~~~."}, {{10, 2, 1, 2, 12}}));
        desk.toolbox.choose(StructureCode::Bridge);
        desk.use("build", {{0, 0}, {4, 0}});
        QCOMPARE(desk.ground({2, 0}), 110_dm);
        desk.session.apply("bank", [](Edit& edit) { edit.setGround({4, 0}, 140_dm); });
        QCOMPARE(desk.ground({2, 0}), 120_dm);
        desk.use("demolish", {{2, 0}});
        QCOMPARE(desk.ground({2, 0}), 10_dm);
        QCOMPARE(desk.letters(), QStringList({".~~~."}));
    }

    void sculptingRaisesLowersAndSmooths()
    {
        Desk desk(Document(Layers::flat({41, 41}, 0_dm)));
        desk.toolbox.setSettings({.sculptCells = 15, .knobs = {{"strength", 1}}});
        desk.use("raise", {{20, 20}});
        QCOMPARE(desk.ground({20, 20}), 10_dm);
        QCOMPARE(desk.ground({24, 20}), 5_dm);
        QCOMPARE(desk.ground({29, 20}), 0_dm);
        desk.use("lower", {{20, 20}});
        QVERIFY(desk.session.terrain().ground() == Raster<Decimetres>({41, 41}, 0_dm));
        desk.session.apply("spike", [](Edit& edit) { edit.setGround({20, 20}, 90_dm); });
        desk.use("smooth", {{20, 20}});
        QCOMPARE(desk.ground({20, 20}), 10_dm);
    }

    void whatWasPaintedLastShowsAndAShapeGivesBackWhatItCovered()
    {
        Desk desk(drawnMap({"~~...", "....."}));
        desk.use("brush", {{4, 0}});
        desk.session.apply("road", [](Edit& edit) { edit.put(ShapeId{1}, roadAlongRow(0)); });
        QCOMPARE(desk.letters(), QStringList({"rrrrr", "....."}));
        desk.use("brush", {{2, 0}});
        QCOMPARE(desk.letters(), QStringList({"rrgrr", "....."}));
        desk.session.apply("move", [](Edit& edit) { edit.put(ShapeId{1}, roadAlongRow(1)); });
        QCOMPARE(desk.letters(), QStringList({"~~g.g", "rrrrr"}));
    }

    void aWallFollowsItsShape()
    {
        Desk desk(drawnMap({"w....", "....."}));
        desk.session.apply("wall", [](Edit& edit) {
            edit.put(ShapeId{1}, {.points = roadAlongRow(1).points, .wall = StructureId{1}});
        });
        QCOMPARE(desk.letters(), QStringList({".....", "wwwww"}));
    }

    void undoStoresOnlyWhatChanged()
    {
        Desk desk(Document(Layers::flat({4096, 4096}, 0_dm)));
        desk.resize(5);
        desk.use("brush", {{64, 64}});
        QVERIFY(desk.session.history().bytes() < sizeof(Patch) + 200);
        desk.use("brush", {{64, 64}});
        QCOMPARE(desk.session.history().count(), 1);
    }

    void theOldestStepsGoAtTheMemoryCap()
    {
        Document map = drawnMap({"....."});
        History history(3 * sizeof(Patch));
        for (int col = 0; col < 5; ++col) {
            Edit edit(map);
            edit.paint(CellRect::of({col, 0}), CoverCode::Grove);
            history.push("dab", edit.takePatch());
        }
        while (history.canUndo())
            history.undo(map);
        map.settle();
        QCOMPARE(lettersOf(map.terrain()), QStringList({"ggg.."}));
        QVERIFY(history.revision() != History().revision());
    }

    void theSampleHasEverythingAndATankHullDown()
    {
        const Session session(sampleMap());
        std::set<int> seen;
        session.terrain().size().bounds().forEach(
            [&](Cell cell) { seen.insert(int(session.terrain().coverAt(cell))); });
        for (const SharedStructure& structure : session.terrain().structures())
            seen.insert(-int(structure->kind));
        QCOMPARE(seen.size(), 16U);
        QCOMPARE(session.readings().lines().at(session.currentLine()).exposure, Exposure::HullDown);
    }
};

QTEST_GUILESS_MAIN(ToolsTest)
#include "ToolsTest.moc"
