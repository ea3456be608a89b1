#include "core/io/MapFile.h"
#include "tests/support/TestFiles.h"
#include "tests/support/TestMaps.h"

#include <QJsonArray>
#include <QStringEncoder>
#include <QTemporaryDir>

using namespace defilade;
using namespace defilade::test;

class CommandLineTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    CliResult run(const QString& arguments) { return runCli(m_folder.path(), arguments); }
    QJsonObject answer(const QString& arguments) { return run(arguments + " --json").json(); }

private Q_SLOTS:
    void init()
    {
        saveMap(drawnMap({"..g..................", "...................w."}),
                m_folder.filePath("m.defilade"));
    }

    void newAndInfo()
    {
        QCOMPARE(run("new n.defilade --size 300x200 --elevation -12.5").status, 0);
        const QJsonObject info = answer("info n.defilade");
        QCOMPARE(info["columns"], 30);
        QCOMPARE(info["rows"], 20);
        QCOMPARE(info["format_version"], mapFormatVersion);
        QCOMPARE(info["catalogue"]["cover"]["grove"]["height"], 5);
        QCOMPARE(openMap(m_folder.filePath("n.defilade")).document.terrain().groundAt(Cell{29, 19}),
                 Decimetres{-125});
        QCOMPARE(answer("sample s.defilade")["columns"], 300);
    }

    void aBlockedLineIsAnAnswer()
    {
        QCOMPARE(run("los m.defilade --from 0,0 --to 4,0").status, 0);
        const QJsonObject line = answer("los m.defilade --from 0,0 --to 4,0");
        QCOMPARE(line["visible"], false);
        QCOMPARE(line["distance_m"], 40);
        QCOMPARE(line["clearance_m"], -2.5);
        QCOMPARE(line["lowest_visible_m"], 7.5);
        QCOMPARE(line["blocker"]["cell"], QJsonArray({2, 0}));
        QCOMPARE(line["blocker"]["what"], "grove");
        QCOMPARE(line["spotting_factor"], 0);
        QVERIFY(answer("los m.defilade --from 0,0 --to 4,0 --target 7.5")["blocker"].isNull());
    }

    void setChangesTheMapOrACopy()
    {
        QCOMPARE(run("set m.defilade Cover.Grove.Height=2,5 curvature=on structure.wall.height=1.2 -o "
                     "copy.defilade")
                     .status,
                 0);
        QCOMPARE(answer("info m.defilade")["curvature"], false);
        const QJsonObject info = answer("info copy.defilade");
        QCOMPARE(info["curvature"], true);
        QCOMPARE(info["catalogue"]["structure"]["wall"]["height"], 1.2);
        run("set m.defilade cover.grove.height=2.5");
        QCOMPARE(answer("los m.defilade --from 0,0 --to 4,0")["visible"], true);
    }

    void hullDown()
    {
        const QJsonObject duel = answer("hull-down m.defilade --at 20,1 --attacker 0,1");
        QCOMPARE(duel["state"], "hull-down");
        QCOMPARE(duel["hull_can_be_hit"], false);
        const QJsonValue bearings = answer("hull-down m.defilade --at 20,1 --step 90").value("bearings");
        QCOMPARE(bearings.toArray().size(), 4);
        QCOMPARE(bearings[0]["state"], "off-map");
        QCOMPARE(bearings[3]["bearing"], 270);
        QCOMPARE(bearings[3]["state"], "hull-down");
    }

    void pairsAsSpreadsheetsSaveThem_data()
    {
        QTest::addColumn<QByteArray>("csv");
        const QByteArray clean =
            "from_col,from_row,eye,to_col,to_row,target\n0,0,2.5,4,0,2.5\n0,1,1.6,4,1,0\n";
        QTest::newRow("clean") << clean;
        QTest::newRow("semicolons, decimal commas") << QByteArray(clean).replace(',', ';').replace('.', ',');
        QTest::newRow("tabs, CRLF, a mark")
            << "\xef\xbb\xbf" + QByteArray(clean).replace(',', '\t').replace("\n", "\r\n");
        QTest::newRow("a title, empty rows")
            << "Checks, June\n\n" + QByteArray(clean).replace("\n", "\n,,,,,\n\n");
        QTest::newRow("case, spaces, units")
            << QByteArray(clean).replace("from_col", "\"From Col\"").replace("eye", " EYE (m)");
        QTest::newRow("UTF-16") << QByteArray(
            QStringEncoder(QStringEncoder::Utf16, QStringEncoder::Flag::WriteBom)(QString(clean)));
    }

    void pairsAsSpreadsheetsSaveThem()
    {
        QFETCH(QByteArray, csv);
        writeBytes(m_folder.filePath("p.csv"), csv);
        QCOMPARE(run("los m.defilade --pairs p.csv").out,
                 "from_col,from_row,eye,to_col,to_row,target,visible,lowest_visible_m\n0,0,2.5,4,0,2.5,0,7."
                 "5\n0,1,1.6,4,1,0,1,0.0\n");
    }

    void otherColumnsStayText()
    {
        writeBytes(m_folder.filePath("p.csv"),
                   "note,from_col,from_row,eye,to_col,to_row,target\n\"=1+1,\"\"a\"\"\",0,1,,4,1,\n");
        QCOMPARE(run("los m.defilade --pairs p.csv").out.section('\n', 1),
                 "\"'=1+1,\"\"a\"\"\",0,1,2.5,4,1,2.5,1,0.0\n");
    }

    void importAndExportGoCellForCell()
    {
        const auto layer = [&](const char* name, const std::function<double(int, int)>& value) {
            writeTiff(m_folder.filePath(name),
                      {{5, 3}, "EPSG:32633", {500'000, 10, 0, 4'000'000, 0, -10}, [&](double x, double y) {
                           return value(int(x - 500'000) / 10, int(4'000'000 - y) / 10);
                       }});
        };
        layer("elevation.tif", [](int col, int row) { return col * 1.5 - row * 20; });
        layer("cover.tif", [](int col, int row) { return (col + row * 5) % 10; });
        layer("structures.tif", [](int col, int row) { return col == row ? 5 : col == 4 ? 6 : 0; });
        QCOMPARE(
            run("import i.defilade --elevation elevation.tif --cover cover.tif --structures structures.tif")
                .status,
            0);
        QCOMPARE(answer("info i.defilade")["structures"], 2);
        for (const QString name : {"elevation", "cover", "structures"}) {
            QCOMPARE(run("export i.defilade -o out.tif --layer " + name).status, 0);
            const ReadTiff in = readTiff(m_folder.filePath(name + ".tif"));
            const ReadTiff out = readTiff(m_folder.filePath("out.tif"));
            QCOMPARE(out.values, in.values);
            QCOMPARE(out.transform, in.transform);
            QCOMPARE(out.authority, "32633");
        }
        VERIFY_CONTAINS(run("import i.defilade --elevation elevation.tif --structures cover.tif").error,
                        "cover.tif: cell 2,1: 7 is not one of the codes 0 to 6");
    }

    void bake()
    {
        writeTiff(m_folder.filePath("dem.tif"),
                  {{50, 50}, "EPSG:4326", {20, 0.001, 0, -34, 0, -0.001}, [](double, double) { return 77; }});
        const QJsonObject report =
            answer("bake b.defilade --dem dem.tif dem.tif --centre -34.02,20.02 --size 1000x500");
        QCOMPARE(report["cells_by_cover"]["open"], 5000);
        QCOMPARE(report["filled_cells"], 0);
        VERIFY_CONTAINS(run("info b.defilade").out, "34.02000° S, 20.02000° E");
        VERIFY_CONTAINS(run("import i.defilade --elevation dem.tif").error, "use “bake”");
    }

    void viewshedAndExposure()
    {
        const auto written = [&](Cell cell) { return readTiff(m_folder.filePath("v.tif")).at(cell); };
        const QJsonObject plain = answer("viewshed m.defilade --from 0,0 --target 2.5 --repeat 3 -o v.tif");
        QCOMPARE(plain["visible_cells"].toInt(),
                 std::ranges::count(readTiff(m_folder.filePath("v.tif")).values, 1.0));
        QVERIFY(plain["compute_ms"].toDouble() > 0);
        QCOMPARE(written({2, 0}), 1.0);
        QCOMPARE(written({3, 0}), 0.0);

        run("viewshed m.defilade --from 0,1 --unit tank -o v.tif");
        QCOMPARE(written({18, 1}), 2.0);
        QCOMPARE(written({20, 1}), 1.0);
        run("viewshed m.defilade --from 0,1 --unit infantry --range 100 -o v.tif");
        QCOMPARE(written({10, 1}), 2.0);
        QCOMPARE(written({11, 1}), 255.0);
        run("viewshed m.defilade --from 20,1 --unit tank --reverse -o v.tif");
        QCOMPARE(written({0, 1}), 1.0);
        run("viewshed m.defilade --from 0,0 --heights -o v.tif");
        QCOMPARE(written({4, 0}), 7.5);

        QCOMPARE(answer("exposure m.defilade --every 10 -o v.tif")["observers"], 3);
        QCOMPARE(written({1, 0}), 1.0);
        QCOMPARE(written({5, 0}), 2.0);
    }

    void badUsageNamesTheCauseAndChangesNothing_data()
    {
        QTest::addColumn<QString>("cause");
        QTest::newRow("frobnicate") << "no command";
        QTest::newRow("info") << "file name is missing";
        QTest::newRow("info none.defilade") << "none.defilade: there is no such file";
        QTest::newRow("info m.defilade --loud") << "loud";
        QTest::newRow("new m.defilade") << "--size is required";
        QTest::newRow("new m.defilade --size 99999x100") << "--size: a map of";
        QTest::newRow("new no/m.defilade --size 100x100") << "folder doesn't exist";
        QTest::newRow("los m.defilade --from 0,0 --to 21,0") << "--to: cell 21,0 is off the map";
        QTest::newRow("los m.defilade --from 0,0 --to 2,0 --eye -1") << "--eye: a height";
        QTest::newRow("hull-down m.defilade --at 0,0 --unit ship") << "tank, infantry, prone";
        QTest::newRow("hull-down m.defilade --at 0,0 --step 0") << "--step";
        QTest::newRow("set m.defilade cover.grove.height=8 cover.grve.height=8") << "no “grve.height”";
        QTest::newRow("set m.defilade cover.grove.height=1e9") << "0 to 1,000 m";
        QTest::newRow("set m.defilade unit.tank.top=1") << "hull top";
        QTest::newRow("export m.defilade --layer cover -o ./m.defilade") << "the map itself";
    }

    void badUsageNamesTheCauseAndChangesNothing()
    {
        QFETCH(QString, cause);
        const QByteArray before = contentsOf(m_folder.filePath("m.defilade"));
        const CliResult result = run(QTest::currentDataTag());
        QCOMPARE(result.status, 2);
        QCOMPARE(result.out, "");
        QCOMPARE(result.error.count('\n'), 1);
        VERIFY_CONTAINS(result.error, cause);
        QCOMPARE(contentsOf(m_folder.filePath("m.defilade")), before);
    }
};

QTEST_GUILESS_MAIN(CommandLineTest)
#include "CommandLineTest.moc"
