#include "app/editor/Autosave.h"
#include "core/edit/MapEdits.h"
#include "core/edit/hex/HexOverlay.h"
#include "core/edit/tactics/HeightTrial.h"
#include "core/edit/tactics/LiveMovement.h"
#include "core/edit/tactics/LivePositions.h"
#include "core/edit/tactics/LiveSolver.h"
#include "core/hex/LooseBoard.h"
#include "core/io/MapFile.h"
#include "core/io/bake/Bake.h"
#include "core/io/hex/HexTable.h"
#include "tests/support/Desk.h"
#include "tests/support/GoodFiles.h"
#include "tests/support/TestFiles.h"

#include <QTemporaryDir>

using namespace defilade;
using namespace defilade::test;

namespace {

/// Of several tiles, so that work is shared out.
Document busyMap()
{
    Session session(mapWithEverything());
    reframeMap(session, {}, {session.document().size(), {140, 80}});
    return session.document();
}

/// Every analysis at once, as the window has them.
struct Analyses {
    QTemporaryDir folder;
    Desk desk;
    Session& session = desk.session;
    Autosave autosave{session, folder.path()};
    LiveChecks& checks = LiveChecks::of(session);
    LiveSolver& solver = LiveSolver::of(session);
    LiveMovement movement{session};
    LivePositions positions{session};
    LiveBoard board{session, nullptr};
    HexOverlay hexes{board};

    explicit Analyses(const Document& map) : desk(plain(2))
    {
        autosave.setDelay(std::chrono::milliseconds(5));
        session.load(map);
        session.overlay().setSettings({OverlayKind::Seen});
        movement.setWash(LiveMovement::Wash::Reach);
        hexes.setKind(HexOverlay::Kind::DisagreementFromViewer);
    }

    void disturb(Dice& dice)
    {
        const MapSize size = session.document().size();
        switch (dice.roll(0, 11)) {
        case 0:
            return session.undo();
        case 1:
            return session.redo();
        case 2:
            return reframeMap(session, {}, Reframe::turning(size, 1));
        case 3:
            return session.overlay().setSettings({.kind = OverlayKind(dice.roll(1, 5)), .every = 30});
        case 4:
            return movement.setWash(LiveMovement::Wash(dice.roll(0, 4)));
        case 5:
            return dice.oneIn(2) ? HeightTrial::of(session).begin() : HeightTrial::of(session).end();
        case 6:
            return session.apply({}, [&](Edit& edit) {
                Catalogue catalogue = session.document().catalogue();
                catalogue[CoverCode::Grove].height = {dice.roll(0, 200)};
                edit.setCatalogue(catalogue);
            });
        default:
            desk.resize(dice.roll(1, 8));
            desk.toolbox.choose(CoverCode(dice.roll(0, 9)));
            desk.use(dice.oneIn(2) ? "brush" : "raise", {dice.cellOn(size), dice.cellOn(size)});
        }
    }

    bool cameToRest()
    {
        return QTest::qWaitFor(
            [this] {
                return checks.isUpToDate() && solver.isUpToDate() && session.overlay().isUpToDate() &&
                       !movement.errand().isBusy() && !positions.errand().isBusy() && hexes.isViewUpToDate();
            },
            120'000);
    }
};

} // namespace

/// Most telling under ThreadSanitizer.
class BackgroundTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void afterAFlurryOfEditsEveryAnswerIsOfTheLastMap()
    {
        Dice dice(1);
        Analyses live(busyMap());
        for (int step = 0; step < 80; ++step) {
            live.disturb(dice);
            QTest::qWait(dice.roll(0, 12));
        }
        live.session.overlay().setSettings({OverlayKind::Seen});
        QVERIFY(live.cameToRest());

        Analyses fresh(live.session.document());
        QVERIFY(fresh.cameToRest());
        QVERIFY(live.checks.verdicts() == fresh.checks.verdicts());
        QVERIFY(live.session.overlay().shown()->codes == fresh.session.overlay().shown()->codes);
        QVERIFY(live.movement.answer().route->cells == fresh.movement.answer().route->cells);
        QVERIFY(live.hexes.view()->agreements == fresh.hexes.view()->agreements);
    }

    void aMapIsReplacedOrClosedInTheMiddleOfItsAnalyses()
    {
        const Document map = busyMap();
        Dice dice(2);
        for (int round = 0; round < 12; ++round) {
            Analyses live(map);
            live.disturb(dice);
            QTest::qWait(round);
            if (round % 2 == 0)
                continue;
            live.session.load(plain(3));
            QTRY_VERIFY_WITH_TIMEOUT(!live.checks.errand().isBusy() && !live.movement.errand().isBusy(),
                                     60'000);
            QVERIFY(live.checks.verdicts().empty());
            QVERIFY(!live.movement.answer().route && !live.session.overlay().shown() && !live.hexes.view());
        }
    }

    void aLargeBoardIsDerivedAsideAndMissesNoEdit()
    {
        Dice dice(3);
        Session session(bare(randomGround({720, 720}, Land::Rolling, dice)));
        LiveBoard live(session, nullptr);
        const auto plant = [&] {
            session.apply({}, [&](Edit& edit) {
                edit.paint(CellRect::of(dice.cellOn({700, 700}) + Cell{10, 10}).grown(9), CoverCode::Grove);
            });
        };
        const auto isAsAFreshSurvey = [&] {
            return QTest::qWaitFor([&] { return !live.isDeriving(); }, 120'000) &&
                   live.survey()->map() == HexSurvey(session.terrain(), *live.board()).map();
        };

        live.alter({}, [](HexBoard&) {}, HexPreset::Tcs);
        QVERIFY(live.board() && !live.survey());
        plant();
        live.alter({}, [](HexBoard& board) { board.paint(Hex{3, 3}, {7}); });
        QVERIFY(isAsAFreshSurvey());

        plant();
        QVERIFY(live.survey()); // a small edit shows at once

        live.alter({}, [](HexBoard& board) { board.thresholds.levelHeight = 5_m; });
        plant();
        live.alter({}, [](HexBoard& board) { board.thresholds.levelHeight = 3_m; });
        QVERIFY(isAsAFreshSurvey());

        session.undo();
        session.load(plain(3));
        QTest::qWait(50);
        QVERIFY(!live.board() && !live.survey() && !live.isDeriving());
    }

    void aMapIsBakedSavedAndOpenedOnAllCores()
    {
        const QTemporaryDir folder;
        writeGoodFiles(folder.path());
        writeTiff(folder.filePath("wide.tif"),
                  {{140, 140}, "EPSG:32632", {497'900, 30, 0, 5'207'300, 0, -30}, [](double x, double) {
                       return x / 1000;
                   }});
        const BakeRecipe recipe{
            .elevationFiles = {folder.filePath("wide.tif")},
            .featureFiles = {folder.filePath("roads.osm"), folder.filePath("roads.geojson")},
            .rules = BakeRules::standard()};
        Progress progress;
        const Document map =
            bakeMap(recipe, chooseSite(recipe, LatLon{{47}, {9}}, MapSize{300, 300}), progress).document;
        QVERIFY(!map.shapes().isEmpty());
        QVERIFY(unpackMap(packMap(map, progress), progress).document == map);
    }

    void aSightTableKeepsItsOrderOnAllCores()
    {
        const Document map = mapWithEverything();
        const HexBoard board = boardOf(map);
        const QTemporaryDir folder;
        Progress progress;
        const auto table = [&](const QString& name) {
            const auto rows = writeHexTable(LooseBoard::of(map, board).map, hexRuleSet(board.rules),
                                            board.options, true, folder.filePath(name), progress);
            return std::pair(rows, contentsOf(folder.filePath(name)));
        };
        const auto first = table("first.csv");
        QCOMPARE(first.second.count('\n'), first.first + 1);
        QVERIFY(first == table("second.csv"));
    }
};

QTEST_GUILESS_MAIN(BackgroundTest)
#include "BackgroundTest.moc"
