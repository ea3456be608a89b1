#include "core/document/Overlay.h"
#include "core/document/Readings.h"
#include "core/hex/HexReading.h"
#include "core/io/MapFile.h"
#include "core/io/tactics/CheckTable.h"
#include "core/sample/SampleMap.h"
#include "core/tactics/Positions.h"
#include "core/tactics/RoutePlan.h"
#include "core/tactics/Solver.h"
#include "core/terrain/Footprint.h"
#include "tests/support/SlowSight.h"
#include "tests/support/TestFiles.h"
#include "tests/support/TestMaps.h"

#include <QTemporaryDir>

using namespace defilade;
using namespace defilade::test;
using enum Check::Must;

namespace {

Check lineCheck(Cell from, Cell to, Check::Must must, const QString& name = {})
{
    Check check = Check::of({{from}, {to}}, must);
    check.name = name;
    return check;
}

Place box(CellRect area)
{
    return Place(std::vector{area});
}

Verdict verdictOn(const Check& check, const Document& map)
{
    return Judge(map, SightIndex(map.terrain())).verdictOn(check);
}

Document withChecks(Document map, const std::vector<Check>& checks)
{
    SavedChecks saved;
    saved.merge(checks);
    map.setPart(saved);
    return map;
}

Solution solutionFor(Tunable tunable, const Document& map)
{
    return Solution::of(
        Judge(map, SightIndex(map.terrain())).rangesOf(SavedChecks::of(map), {tunable}).at(tunable));
}

/// The rule in words, on the slow ray, with every line sunk by `sunk`.
bool slowlyPasses(const Check& check, const Terrain& terrain, Decimetres sunk = {})
{
    const SightLine kind = check.line({}, {}, terrain.catalogue());
    const auto shareSeen = [&](Decimetres height) {
        const auto isSeen = [&](Cell target) {
            return std::ranges::any_of(check.from.place.cells(), [&](Cell viewer) {
                const Ends ends = endsOf(terrain, {viewer, target}, isTeam(kind.from, terrain.catalogue()),
                                         isTeam(kind.to, terrain.catalogue()));
                return slowIsClear(terrain, {ends.from, kind.eye(terrain.catalogue()).height - sunk},
                                   {ends.to, height - sunk});
            });
        };
        return double(std::ranges::count_if(check.to.place.cells(), isSeen)) /
               double(check.to.place.cellCount());
    };
    const Silhouette target = kind.target(terrain.catalogue());
    if (check.must == NotSee)
        return shareSeen(target.top) <= check.share;
    return shareSeen(target.top) >= check.share && (check.must == See || shareSeen(target.hullTop) == 0);
}

/// Gentle, so that heights decide most lines.
Document randomMap(Dice& dice)
{
    Raster<Decimetres> ground({36, 30}, 0_dm);
    ground.size().bounds().forEach([&](Cell cell) { ground.set(cell, {dice.roll(0, 14) + cell.col / 2}); });
    Document map = dressed(ground, dice);
    map.setCurvature(dice.oneIn(3));
    return map;
}

Check randomCheck(MapSize size, Dice& dice)
{
    const auto end = [&] {
        const Cell cell = dice.cellOn(size);
        return CheckEnd{
            dice.oneIn(2)
                ? Place(cell)
                : box(CellRect::spanning(cell, size.clamped(cell + Cell{dice.roll(0, 3), dice.roll(0, 2)}))),
            dice.oneIn(3) ? UnitCode::Infantry : UnitCode::Tank,
            dice.oneIn(3) ? std::optional(Decimetres{dice.roll(5, 120)}) : std::nullopt};
    };
    Check check{{}, end(), end(), Check::Must(dice.roll(0, 2))};
    check.share = std::array{Check::usualShare(check.must), 0.25, 0.5}[dice.roll(0, 2)];
    if (check.must == HullDown)
        check.to = {check.to.place};
    return check;
}

} // namespace

class ChecksTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    std::vector<Check> read(const QByteArray& csv, const Document& map)
    {
        writeBytes(m_folder.filePath("c.csv"), csv);
        return readCheckTable(m_folder.filePath("c.csv"), map);
    }

private Q_SLOTS:
    void aNameInAnotherEncodingIsNotMangled()
    {
        VERIFY_CONTAINS(errorFrom([&] {
                            read("name,must,from_col,from_row,to_col,to_row\nH\xf6he,see,0,0,1,1\n",
                                 drawnMap({"..", ".."}));
                        }),
                        "CSV UTF-8");
    }

    void aLineIsJudgedWithItsMargin_data()
    {
        QTest::addColumn<QString>("row");
        QTest::addColumn<int>("must");
        QTest::addColumn<bool>("passes");
        QTest::addColumn<int>("margin");
        QTest::addColumn<bool>("isMarginal");
        QTest::newRow("open ground is seen") << "....." << int(See) << true << 25 << false;
        QTest::newRow("so it isn't hidden") << "....." << int(NotSee) << false << -25 << false;
        QTest::newRow("a grove tops the line by 2.5 m") << "..g.." << int(See) << false << -25 << false;
        QTest::newRow("and so hides") << "..g.." << int(NotSee) << true << 25 << false;
        QTest::newRow("a far wall hides no hull") << ".w......" << int(HullDown) << false << -7 << false;
        QTest::newRow("a near one only just does")
            << "...................w." << int(HullDown) << true << 1 << true;
        QTest::newRow("hidden is not hull-down") << "..g.." << int(HullDown) << false << -25 << false;
    }

    void aLineIsJudgedWithItsMargin()
    {
        QFETCH(QString, row);
        QFETCH(int, must);
        const Verdict verdict =
            verdictOn(lineCheck({0, 0}, {int(row.size()) - 1, 0}, Check::Must(must)), drawnMap({row, row}));
        QTEST(verdict.passes, "passes");
        QTEST(verdict.margin->value, "margin");
        QTEST(verdict.isMarginal, "isMarginal");
    }

    void neighboursHaveNothingBetweenThem()
    {
        const Verdict verdict = verdictOn(lineCheck({0, 0}, {1, 0}, See), drawnMap({"gg", "gg"}));
        QVERIFY(verdict.passes && !verdict.margin && !verdict.isMarginal);
    }

    void aShareOfARoadIsSeen()
    {
        const Document map = drawnMap({"rrrrrrrrrr", "gggg......", ".........."});
        Check check{{}, {Place(Cell{4, 2})}, {box({0, 0, 10, 1})}, See, 0.6};
        QCOMPARE(seenShare(check, verdictOn(check, map)), 0.6);
        QVERIFY(verdictOn(check, map).passes);
        check.share = 0.61;
        QVERIFY(!verdictOn(check, map).passes);
    }

    void oneGapLetsAnAreaSeeAnother()
    {
        const Check check{{}, {box({0, 0, 2, 3})}, {box({5, 0, 7, 3})}, NotSee, 0};
        QVERIFY(verdictOn(check, drawnMap({"...g...", "...g...", "...g..."})).passes);
        const Document gap = drawnMap({"...g...", "...g...", "......."});
        const Verdict verdict = verdictOn(check, gap);
        QVERIFY(!verdict.passes);
        QVERIFY(traceRay(gap.terrain(), {verdict.line.from, 25_dm}, {verdict.line.to, 25_dm}).isClear());
    }

    void verdictsAndMarginsFollowTheSlowRule()
    {
        int passing = 0;
        for (unsigned seed = 0; seed < 300; ++seed) {
            Dice dice(seed);
            const Document map = randomMap(dice);
            const Check check = randomCheck(map.size(), dice);
            const Verdict verdict = verdictOn(check, map);
            const auto passesSunk = [&](Decimetres by) { return slowlyPasses(check, map.terrain(), by); };
            QCOMPARE(verdict.passes, passesSunk(0_dm));
            passing += int(verdict.passes);
            if (check.must == HullDown || !verdict.margin)
                continue;
            QCOMPARE(verdict.isMarginal, passesSunk(5_dm) != passesSunk({-5}));
            const Decimetres clearance = *verdict.margin * (check.must == See ? 1 : -1);
            QVERIFY(passesSunk(clearance) != passesSunk(clearance + 1_dm));
        }
        QVERIFY(passing > 60 && passing < 240);
    }

    void theSolversRangeEqualsASweepOfHeights()
    {
        int bounded = 0;
        for (unsigned seed = 0; seed < 70; ++seed) {
            Dice dice(seed);
            const Document map = randomMap(dice);
            const Check check = randomCheck(map.size(), dice);
            std::vector<Tunable> tunables{CoverCode::Grove, CoverCode::Village,  CoverCode::Open,
                                          CoverCode::Marsh, StructureCode::Wall, StructureCode::Stone};
            for (const Cell cell : cellsBetween(check.from.place.middle(), check.to.place.middle()))
                if (map.terrain().structureAt(cell) && tunables.size() < 8)
                    tunables.emplace_back(map.terrain().structureIds().at(cell));
            const Ranges ranges =
                Judge(map, SightIndex(map.terrain())).rangesOf({{CheckId{1}, check}}, tunables);
            for (const Tunable tunable : tunables) {
                const HeightRange range = ranges.at(tunable).at(CheckId{1});
                bounded += int(!range.isEmpty() && range != HeightRange());
                for (int height = 0; height <= 10'000; height += height < 130 ? 1 : 4935)
                    QVERIFY2(range.contains({height}) ==
                                 slowlyPasses(check, withHeight(map.terrain(), tunable, {height})),
                             qPrintable(QStringLiteral("seed %1, %2 at %3 dm")
                                            .arg(seed)
                                            .arg(nameOf(tunable, map.terrain()))
                                            .arg(height)));
            }
        }
        QVERIFY2(bounded > 40, qPrintable(QString::number(bounded)));
    }

    void theSolverNamesWhatLimitsAHeightOrConflicts()
    {
        const Document map = drawnMap({"..g..", "..g..", "....."}, {{0, 0, 0, 0, 0}, {4, 0, 0, 0, 4}});
        const Check screen = lineCheck({0, 0}, {4, 0}, NotSee, "screen");
        const Solution both = solutionFor(
            CoverCode::Grove, withChecks(map, {screen, lineCheck({0, 1}, {4, 1}, See, "overlook")}));
        QCOMPARE(both.range, (HeightRange{26_dm, 65_dm}));
        QVERIFY(both.satisfiesAll() && both.lowerLimit == CheckId{1} && both.upperLimit == CheckId{2});

        const Document torn = withChecks(
            map, {screen, lineCheck({4, 0}, {0, 0}, See, "back"), lineCheck({0, 2}, {4, 2}, NotSee, "bare")});
        const Solution none = solutionFor(CoverCode::Grove, torn);
        QVERIFY(none.range.isEmpty());
        QCOMPARE(explanationOf(none, SavedChecks::of(torn)),
                 "No height of this mends “bare”. Checks conflict: it takes 2.6 m to satisfy “screen”, but "
                 "no more than 2.5 m for “back”.");
    }

    void aMendIsTheSmallestThatBreaksNothing()
    {
        const Check over = lineCheck({0, 0}, {4, 0}, See);
        const Document map =
            withChecks(drawnMap({"..m..", ".....", "..m.."}), {over, lineCheck({0, 2}, {4, 2}, NotSee)});
        const std::vector<Mend> mends = mendsFor(CheckId{1}, Judge(map, SightIndex(map.terrain())));
        QCOMPARE(mends.size(), 2);
        QCOMPARE(describeWithCost(mends[0], map), "Lower the mud-brick building at 2,0 from 4.0 m to 2.5 m");
        QVERIFY(mends[1].tunable == Tunable(StructureCode::MudBrick) &&
                mends[1].breaks == std::vector{CheckId{2}});
        QVERIFY(slowlyPasses(over, withHeight(map.terrain(), mends[0].tunable, mends[0].to)));
        QVERIFY(!slowlyPasses(over, withHeight(map.terrain(), mends[0].tunable, mends[0].to + 1_dm)));

        const Document hill = withChecks(drawnMap({".....", "....."}, {{0, 0, 9, 0, 0}}), {over});
        QVERIFY(mendsFor(CheckId{1}, Judge(hill, SightIndex(hill.terrain()))).empty());
    }

    void aTeamUsesItsBuildingsNearestCell()
    {
        Document map = drawnMap({"sss...", "sss..."});
        const SightLine out{{{0, 0}, UnitCode::Infantry}, {{5, 0}}};
        QCOMPARE(readLine(map.terrain(), out).eye.cell, (Cell{2, 0}));
        QVERIFY(readLine(map.terrain(), out).ray.isClear());
        QCOMPARE(readLine(map.terrain(), {out.to, out.from}).ray.spottingFactor, 0.25);
        QVERIFY(verdictOn(Check::of(out, See), map).passes);
        QVERIFY(!readLine(map.terrain(), {{{0, 0}}, {{5, 0}}}).ray.isClear());
    }

    void overlaysAgreeWithRaysForTeamsAndSpotting()
    {
        for (unsigned seed = 0; seed < 12; ++seed) {
            Dice dice(seed);
            Document map = dressed(randomGround({150, 70}, Land::Rolling, dice), dice);
            const Cell at = dice.cellOn({145, 65});
            Structure hall{StructureCode::Stone};
            CellRect::spanning(at, at + Cell{dice.roll(1, 4), dice.roll(1, 4)}).forEach([&](Cell cell) {
                if (!map.terrain().structureAt(cell))
                    hall.cells.push_back(cell);
            });
            map.add(hall);
            map.settle();
            const Cell team = hall.cells[hall.cells.size() / 2];
            const Viewshed codes =
                codesFor(SightIndex(map.terrain()), {.kind = OverlayKind::Seen,
                                                     .observers = {{{team, 16_dm}, {}, true}},
                                                     .target = Silhouette::of(17_dm),
                                                     .othersAreTeams = true,
                                                     .bySpotting = true});
            int wrong = 0;
            map.size().bounds().forEach([&](Cell cell) {
                const Ends ends = endsOf(map.terrain(), {team, cell}, true, true);
                const Ray ray = traceRay(map.terrain(), {ends.from, 16_dm}, {ends.to, 17_dm});
                wrong += int(std::abs(mappedSpotting(codes.at(cell)) - ray.spottingFactor) > 0.0026);
            });
            QCOMPARE(wrong, 0);
        }
    }

    void aHexRuleSetCanJudgeACheck()
    {
        QStringList rows(24, QString(60, '.'));
        for (QString& row : rows)
            row.replace(24, 12, QString(12, 'g'));
        Document map = drawnMap(rows);
        map = Document(map.layers(), withHeight(map.terrain(), CoverCode::Grove, 10_dm).catalogue());
        Check check = lineCheck({4, 12}, {55, 12}, See);
        QVERIFY(verdictOn(check, map).passes);
        check.rules = "asl";
        const HexReading ruling = readHexLine(map, {4, 12}, {55, 12}, "asl");
        QCOMPARE(verdictOn(check, map).passes, ruling.ruling.isClear());
        QCOMPARE(verdictOn(check, map).remark, ruling.explanation.first());

        Check areas{{}, {box({2, 8, 10, 16})}, {box({48, 8, 56, 16})}, NotSee, 0, "tcs-halfway"};
        QVERIFY(!verdictOn(areas, drawnMap(QStringList(24, QString(60, '.')))).passes);
        areas.rules = "chess";
        VERIFY_CONTAINS(verdictOn(areas, map).remark, "chess");
    }

    void aWallsHeightCountsInAHexCheck()
    {
        const Document map = drawnMap(QStringList(24, QString(30, '.') + 'w' + QString(29, '.')));
        Check check = lineCheck({4, 12}, {55, 12}, NotSee);
        check.rules = "asl";
        QCOMPARE(solutionFor(StructureCode::Wall, withChecks(map, {check})).range, HeightRange{10_dm});
    }

    void checksRoutesAndSearchesAreSavedAndTurnWithTheMap()
    {
        Dice dice(3);
        Document map = randomMap(dice);
        map = withChecks(map, {randomCheck(map.size(), dice), randomCheck(map.size(), dice),
                               lineCheck({0, 0}, {35, 0}, See, "<b>&")});
        map.setPart(RoutePlan{Cell{1, 2}, Cell{30, 4}, {{5, 6}}, UnitCode::Tank, true, 0.4});
        map.setPart(PositionSearch{Place(Cell{3, 3}), box({4, 4, 9, 9})});
        map.settle();
        saveMap(map, m_folder.filePath("m.defilade"));
        QVERIFY(openMap(m_folder.filePath("m.defilade")).document == map);

        const SavedChecks& saved = *map.part<SavedChecks>();
        const Reframe turn = Reframe::turning(map.size(), 1);
        QCOMPARE(saved.reframed(turn).checks.at(CheckId{3}).to.place.middle(), (Cell{29, 35}));
        QVERIFY(saved.reframed(turn).reframed(turn.inverse()) == saved);
        const Reframe crop = Reframe::cropping(map.size(), {0, 0, 20, 30});
        QVERIFY(!saved.reframed(crop).checks.contains(CheckId{3}));
        QVERIFY(!RoutePlan::of(map).reframed(crop).to);
    }

    void aTableReadsBackAsTheSameChecks()
    {
        Dice dice(5);
        const Document bare = randomMap(dice);
        std::vector<Check> checks{lineCheck({1, 1}, {9, 9}, See, "=HYPERLINK(\"x\"); é, too"),
                                  lineCheck({1, 1}, {9, 9}, NotSee)};
        checks.back().rules = "asl";
        checks.front().to.place = Place({{1, 1, 4, 2}, {3, 2, 9, 5}});
        while (checks.size() < 20) {
            checks.push_back(randomCheck(bare.size(), dice));
            for (CheckEnd* end : {&checks.back().from, &checks.back().to})
                end->type = end->height ? UnitCode::Tank : end->type;
        }
        const Document map = withChecks(bare, checks);
        const QString csv =
            checkTableOf(map, Judge(map, SightIndex(map.terrain())).verdictsOn(SavedChecks::of(map)));
        VERIFY_CONTAINS(csv, "\"'=HYPERLINK");
        QVERIFY(read(csv.toUtf8(), map) == checks);
        SavedChecks again = *map.part<SavedChecks>();
        again.merge(checks);
        QVERIFY(again == *map.part<SavedChecks>());
    }

    void aTableIsReadAsSpreadsheetsSaveIt()
    {
        const std::vector<Check> checks =
            read("\xef\xbb\xbfScenario 3;;;\r\n;;;\r\nName;From Col;FROM ROW;Eye (m);to_col;to "
                 "row;Target;Must;Share\r\n"
                 "Mill;0;0;1,6;4;1;Infantry;Must not see;\r\n;;;;;;;;\r\nCrest;1,0;1;;3;0;;Hull-down only;60 "
                 "%\r\n",
                 drawnMap({".....", "....."}));
        QCOMPARE(checks.size(), 2);
        QVERIFY(checks[0] == (Check{"Mill",
                                    {Place(Cell{0, 0}), UnitCode::Tank, 16_dm},
                                    {Place(Cell{4, 1}), UnitCode::Infantry},
                                    NotSee,
                                    0}));
        QVERIFY(checks[1] == (Check{"Crest", {Place(Cell{1, 1})}, {Place(Cell{3, 0})}, HullDown, 0.6}));
    }

    void aBadTableIsRefusedWithTheCause_data()
    {
        QTest::addColumn<QByteArray>("row");
        QTest::addColumn<QString>("cause");
        QTest::newRow("demand") << QByteArray("maybe,0,0,1,1") << "line 2: must: “maybe”";
        QTest::newRow("off the map") << QByteArray("see,0,0,5,1") << "line 2";
        QTest::newRow("unit") << QByteArray("see,0,0,1,1,ogre") << "target: the catalogue has no “ogre”";
        QTest::newRow("no hull") << QByteArray("hull-down,0,0,1,1,2.5") << "must be a vehicle";
        QTest::newRow("area") << QByteArray("see,0,0,,,,\"1,1 to there\"") << "to_area: “to there”";
        QTest::newRow("rules") << QByteArray("see,0,0,1,1,,,chess") << "rules: ";
    }

    void aBadTableIsRefusedWithTheCause()
    {
        QFETCH(QByteArray, row);
        QFETCH(QString, cause);
        VERIFY_CONTAINS(errorFrom([&] {
                            read("must,from_col,from_row,to_col,to_row,target,to_area,rules\n" + row,
                                 drawnMap({".....", "....."}));
                        }),
                        cause);
    }

    void tooManyLinesAreRefused()
    {
        VERIFY_CONTAINS(
            errorFrom([] { SavedChecks().add({{}, {box({0, 0, 200, 200})}, {box({0, 0, 200, 200})}}); }),
            "250 million");
    }

    void theSamplesChecksPassAndLimitTheGroves()
    {
        const Document map = sampleMap();
        for (const auto& [id, verdict] :
             Judge(map, SightIndex(map.terrain())).verdictsOn(SavedChecks::of(map)))
            QVERIFY2(verdict.passes, qPrintable(SavedChecks::of(map).at(id).name));
        const Solution groves = solutionFor(CoverCode::Grove, map);
        QVERIFY(groves.satisfiesAll() && groves.range.least > 0_dm && groves.range.most < 150_dm);
    }
};

QTEST_GUILESS_MAIN(ChecksTest)
#include "ChecksTest.moc"
