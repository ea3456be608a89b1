#include "core/io/MapFile.h"
#include "tests/support/TestFiles.h"
#include "tests/support/TestMaps.h"

#include <QJsonArray>
#include <QTemporaryDir>

using namespace defilade;
using namespace defilade::test;

class TacticsCommandsTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    CliResult run(const QString& arguments) { return runCli(m_folder.path(), arguments); }
    QJsonValue answer(const QString& arguments) { return run(arguments + " --json").json(); }

private Q_SLOTS:
    void init()
    {
        saveMap(drawnMap({"..g..................", "...................w.", "..mm................."}),
                m_folder.filePath("m.defilade"));
        writeBytes(
            m_folder.filePath("c.csv"),
            "name,must,from_col,from_row,to_col,to_row\nscreen,not-see,0,0,4,0\nhouse,not-see,0,2,5,2\n");
    }

    void checkSavesWhatIsAddedAndFailsWithStatusOne()
    {
        QCOMPARE(run("check m.defilade").status, 0);
        QCOMPARE(answer("check m.defilade --add c.csv")["passed"], 2);
        QCOMPARE(answer("check m.defilade --add c.csv")["checks"].toArray().size(), 2);
        QCOMPARE(run("set m.defilade cover.grove.height=2.2").status, 0);
        QCOMPARE(run("check m.defilade").status, 1);
        const QJsonValue report = answer("check m.defilade");
        QVERIFY(report["failed"] == 1 && report["checks"][0]["margin_m"] == -0.3 &&
                report["checks"][0]["marginal"] == true);
        VERIFY_CONTAINS(run("check m.defilade --csv").out,
                        "screen,not-see,0,0,tank,4,0,tank,,,0,,fail,-0.3,1,1.0000\n");
    }

    void solveGivesRangesAndMends()
    {
        QCOMPARE(run("check m.defilade --add c.csv").status, 0);
        const QJsonValue grove = answer("solve m.defilade --cover grove")["heights"][0];
        QVERIFY(grove["feasible"] == true && grove["min_m"] == 2.6 && grove["max_m"] == 1000);
        QCOMPARE(answer("solve m.defilade --at 3,2")["heights"][0]["min_m"], 2.6);
        QCOMPARE(run("set m.defilade cover.grove.height=1").status, 0);
        QCOMPARE(answer("solve m.defilade --structure wall")["heights"][0]["fail_at_any_height"],
                 QJsonArray{"screen"});
        QCOMPARE(answer("solve m.defilade --mend screen --apply")["mends"][0]["key"], "cover.grove.height");
        QCOMPARE(run("check m.defilade").status, 0);
    }

    void routeAnswersEvenIfThereIsNone()
    {
        const QJsonValue route = answer("route m.defilade --from 5,1 --to 10,1");
        QVERIFY(route["found"] == true && route["bog_chance"] == 0 && route["exposed_m"] == 0 &&
                route["compute_ms"].isDouble());
        QCOMPARE(route["seconds"].toDouble(), 9.0);
        QCOMPARE(route["cells"][5], QJsonArray({10, 1}));
        QCOMPARE(answer("route m.defilade --from 5,1 --to 10,1 --avoid 15,1 --avoid 15,0")["exposed_m"], 50);
        QCOMPARE(answer("route m.defilade --from 5,1 --to 2,2")["found"], false);
        QCOMPARE(run("route m.defilade --from 5,1 --to 2,2").status, 0);
    }

    void shellChangesTheMapUnlessToldWhereToWrite()
    {
        QCOMPARE(answer("shell m.defilade --at 2,2 --team Gunners --rounds 2")["rounds_left"], 1);
        const QJsonValue ruin = answer("shell m.defilade --at 3,2 --rounds 9 -o r.defilade");
        QVERIFY(ruin["kind"] == "mud-brick" && ruin["destroyed"] == true && ruin["rounds_left"] == 0);
        QVERIFY(ruin["teams"][0]["name"] == "Gunners" && ruin["teams"][0]["strength"] == 0.7);
        QCOMPARE(answer("los r.defilade --from 0,2 --to 5,2")["visible"], true);
        QCOMPARE(answer("los m.defilade --from 0,2 --to 5,2")["visible"], false);
        QCOMPARE(answer("shell r.defilade --at 2,2 --repair")["rounds_left"], 3);
    }

    void positionsFindsTheWall()
    {
        const QJsonValue best = answer("positions m.defilade --threat 0,1 --area 10,0:20,2")["positions"][0];
        QVERIFY(best["cell"] == QJsonArray({20, 1}) && best["hull_down_share"] == 1 &&
                best["reverse_to"].isNull());
        QCOMPARE(answer("hull-down m.defilade --at 20,1 --attacker 0,1")["gun"], "can-fire");
        QCOMPARE(answer("hull-down m.defilade --at 20,1 --attacker 0,1 --unit centurion")["state"],
                 "exposed");
    }

    void teamsAndSpotting()
    {
        QCOMPARE(answer("los m.defilade --from 6,2 --to 2,2")["visible"], false);
        QCOMPARE(answer("los m.defilade --from 6,2 --to 2,2 --teams")["spotting_factor"], 0.4);
        QCOMPARE(run("viewshed m.defilade --from 6,0 --spotting -o s.tif").status, 0);
        const ReadTiff spotting = readTiff(m_folder.filePath("s.tif"));
        QVERIFY(spotting.at({3, 0}) == 1 && float(spotting.at({2, 0})) == 0.35F && spotting.at({1, 0}) == 0);
    }

    void badInputNamesItsCauseAndLeavesTheMap_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("cause");
        QTest::newRow("no structure")
            << "shell m.defilade --at 0,0 --rounds 1" << "--at: there is no structure at 0,0";
        QTest::newRow("no rounds") << "shell m.defilade --at 2,2" << "--rounds";
        QTest::newRow("negative rounds") << "shell m.defilade --at 2,2 --rounds=-1" << "--rounds";
        QTest::newRow("no table") << "check m.defilade --add c.csv --add none.csv" << "none.csv";
        QTest::newRow("no checks") << "solve m.defilade" << "no checks";
        QTest::newRow("on foot") << "route m.defilade --from 0,0 --to 1,1 --unit prone" << "--unit";
        QTest::newRow("observer off the map")
            << "route m.defilade --from 0,0 --to 1,1 --avoid 0,3" << "--avoid";
        QTest::newRow("no roads") << "positions m.defilade --threat 0,0:3,1 --on-roads --area 5,1"
                                  << "no road";
    }

    void badInputNamesItsCauseAndLeavesTheMap()
    {
        QFETCH(QString, arguments);
        QFETCH(QString, cause);
        const QByteArray before = contentsOf(m_folder.filePath("m.defilade"));
        const CliResult result = run(arguments);
        QCOMPARE(result.status, 2);
        VERIFY_CONTAINS(result.error, cause);
        QCOMPARE(contentsOf(m_folder.filePath("m.defilade")), before);
    }
};

QTEST_GUILESS_MAIN(TacticsCommandsTest)
#include "TacticsCommandsTest.moc"
