#include "core/io/MapFile.h"
#include "core/edit/Edit.h"
#include "core/io/Archive.h"
#include "core/io/Geography.h"
#include "core/sample/SampleMap.h"
#include "tests/support/TestFiles.h"
#include "tests/support/TestMaps.h"

#include <QJsonDocument>
#include <QTemporaryDir>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#endif

using namespace defilade;
using namespace defilade::test;

namespace {

/// A small map with something in every part of the format.
Document fullMap()
{
    Document map = drawnMap({"..gg.MMv", "www..~..", ".....~..", "s....~.."},
                            {{-500, 9000, 1.1}, {}, {0, 0, 0, 0, 4, 0, 6}});
    Edit edit(map);
    edit.add({.kind = StructureCode::Bridge,
              .cells = {{4, 2}, {5, 2}, {6, 2}},
              .name = "<b>&\"=1+1 é",
              .banks = Banks{{4, 2}, {6, 2}}});
    edit.add({.cells = {{7, 3}}, .height = 123_dm, .hits = 2, .teams = {{"A team", 0.7, 0.5}}});
    edit.add({.kind = StructureCode::Wall, .cells = {{2, 3}, {3, 3}}, .wallHits = {{{3, 3}, 6}}});
    edit.put(ShapeId{3}, {{{1.5, 22.25}, {30, 28}, {38, 25}}, true, 12_m, 15_dm, CoverCode::Wadi});
    edit.paint({1, 2, 2, 3}, CoverCode::Rock);
    Catalogue catalogue = map.catalogue();
    catalogue[CoverCode::Grove].height = 83_dm;
    catalogue.covers << CoverType{"Bois d'été", 0.1, 0.2, 200_dm, 0.5, true, false, 0x123456, Pattern::Trees};
    edit.setCatalogue(catalogue);
    edit.paint({7, 1, 8, 2}, CoverCode{10});
    edit.setCurvature(true);
    edit.setDetails({"Title", {"© Someone"}, localGeoreference({{35.9}, {14.4}}, map.size(), {30}), 25_dm});
    edit.alterMarkers([](Markers& markers) {
        const UnitId tank = markers.add(Unit{UnitCode::Tank, {1, 0}, 250_m, "Tiger", {900_m, {45}, {120}}});
        markers.add(SightLine{{{7, 2}, UnitCode::Prone, 0_dm}, markers.endAt(tank), true});
    });
    map.settle();
    return map;
}

} // namespace

class MapFileTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    QString m_path = m_folder.filePath("Карта ü.defilade");

    /// Saves the full map with a change to its JSON.
    void saveWithJson(const QByteArray& before, const QByteArray& after)
    {
        saveMap(fullMap(), m_path);
        const Archive archive(contentsOf(m_path));
        std::vector<ArchiveMember> members;
        for (const char* name : {"map.json", "elevation.tif", "cover.tif", "structures.tif",
                                 "under/elevation.tif", "under/cover.tif", "brushwork.tif"})
            members.push_back({name, *archive.find(name, 1 << 20)});
        members[0].bytes = QJsonDocument::fromJson(members[0].bytes).toJson().simplified();
        QVERIFY(members[0].bytes.contains(before));
        members[0].bytes.replace(before, after);
        writeBytes(m_path, packArchive(members));
    }

private Q_SLOTS:
    void aMapComesBackUnchanged()
    {
        Dice dice(3);
        for (const Document& map :
             {fullMap(), sampleMap(), dressed(randomGround({700, 2}, Land::Noisy, dice), dice)}) {
            saveMap(map, m_path);
            const QByteArray first = contentsOf(m_path);
            const Document opened = openMap(m_path).document;
            QVERIFY(opened == map);
            saveMap(opened, m_path);
            QCOMPARE(contentsOf(m_path), first);
        }
    }

    /// The fixture was saved by the first release, and is never made again.
    void formatOneStillOpensWhole()
    {
        const OpenedMap opened = openMap(fixture("format-1.defilade"));
        QCOMPARE(opened.formatVersion, 1);
        Document expected = fullMap();
        MapDetails details = expected.details();
        // The wording of a coordinate system, and the last digit of a sine, vary with the libraries.
        VERIFY_CONTAINS(opened.document.details().georeference->wkt, "Transverse Mercator");
        QCOMPARE(opened.document.details().georeference->transform[0], details.georeference->transform[0]);
        details.georeference = opened.document.details().georeference;
        expected.setDetails(details);
        QVERIFY(opened.document == expected);
    }

    /// Likewise. It has a tracing image, contours, names, a hex board, checks, a route and a search.
    void formatTwoStillOpensWhole()
    {
        const OpenedMap opened = openMap(fixture("format-2.defilade"));
        QCOMPARE(opened.formatVersion, 2);
        QCOMPARE(opened.document.parts().size(), 7U);
        saveMap(opened.document, m_path);
        const Archive before(contentsOf(fixture("format-2.defilade")));
        const Archive after(contentsOf(m_path));
        constexpr qint64 most = 1 << 20;
        QJsonObject saved = QJsonDocument::fromJson(*after.find("map.json", most)).object();
        saved["version"] = 2;
        QCOMPARE(saved, QJsonDocument::fromJson(*before.find("map.json", most)).object());
        QCOMPARE(after.find("tracing.jpg", most), before.find("tracing.jpg", most));
        for (const QString member : {"elevation.tif", "cover.tif", "under/contours.tif"})
            QVERIFY(readTiff("/vsizip/{" + m_path + "}/" + member).values ==
                    readTiff("/vsizip/{" + fixture("format-2.defilade") + "}/" + member).values);
    }

    void gdalReadsTheRastersInPlace()
    {
        const Document map = fullMap();
        saveMap(map, m_path);
        const auto member = [&](const char* name) {
            return readTiff(QStringLiteral("/vsizip/{%1}/%2").arg(m_path, name));
        };
        QCOMPARE(member("elevation.tif").at({1, 0}), 9000.0);
        QCOMPARE(member("elevation.tif").at({5, 2}), toMetres(map.terrain().groundAt(Cell{5, 2})).value);
        QCOMPARE(member("elevation.tif").transform, map.details().georeference->transform);
        QCOMPARE(member("cover.tif").at({2, 0}), 5.0);
        QCOMPARE(member("structures.tif").at({0, 3}), 2.0);
    }

    void aBadFileGetsAnErrorThatNamesTheCause_data()
    {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* name, const QByteArray& before, const QByteArray& after,
                            const QString& cause) { QTest::newRow(name) << before << after << cause; };
        row("newer", "\"version\": " + QByteArray::number(mapFormatVersion), "\"version\": 99",
            "newer Defilade, in format 99");
        row("coordinate system", "PROJCRS[", "junk ", "wkt: its coordinate system can't be read");
        row("another format", "defilade-map", "something", "not a Defilade map");
        row("broken JSON", "\"rows\":", "\"rows\"", "not JSON");
        row("too large", "\"rows\": 4", "\"rows\": 900000", "rows: 900,000 is outside the limits");
        row("not the rasters' size", "\"rows\": 4", "\"rows\": 5", "elevation.tif");
        row("negative height", "\"height\": 8.3", "\"height\": -1", "cover: grove: height");
        row("unit off the map", "\"cell\": [ 1, 0 ]", "\"cell\": [ 8, 0 ]", "cell: 8 is outside");
        row("overlapping structures", "[ 7, 3, 1 ]", "[ 0, 3, 1 ]", "overlaps");
        row("a lost unit", "\"unit\": 1", "\"unit\": 7", "follows a unit");
        row("a repeated code", "\"code\": 10", "\"code\": 9", "code of its own");
    }

    void aBadFileGetsAnErrorThatNamesTheCause()
    {
        QFETCH(QByteArray, before);
        QFETCH(QByteArray, after);
        QFETCH(QString, cause);
        saveWithJson(before, after);
        const QString message = errorFrom([&] { openMap(m_path); });
        VERIFY_CONTAINS(message, m_path);
        VERIFY_CONTAINS(message, cause);
    }

    void damageAnywhereIsNoticedOrHarmless()
    {
        const Document map = fullMap();
        saveMap(map, m_path);
        const QByteArray whole = contentsOf(m_path);
        for (qsizetype at = 0; at<whole.size(); at += at> whole.size() - 700 ? 1 : 37) {
            QByteArray flipped = whole;
            flipped[at] = char(flipped[at] ^ 0x10);
            for (const QByteArray& damaged : {flipped, whole.left(at)}) {
                writeBytes(m_path, damaged);
                errorFrom([&] {
                    QVERIFY2(openMap(m_path).document == map, qPrintable(QString::number(whole.size() - at)));
                });
            }
        }
    }

    void whatIsNoMapSaysSo()
    {
        VERIFY_CONTAINS(errorFrom([&] { openMap(m_folder.filePath("none")); }), "no such file");
        VERIFY_CONTAINS(errorFrom([&] { openMap(m_folder.path()); }), "folder");
        VERIFY_CONTAINS(errorFrom([&] { openMap(fixture("sight-cases.json")); }), "not a Defilade map");
    }

    void aSaveThatRunsOutOfRoomLeavesTheOldFile()
    {
#ifdef Q_OS_UNIX
        const Document larger = sampleMap();
        saveMap(larger, m_path);
        const auto needed = rlim_t(contentsOf(m_path).size());
        saveMap(fullMap(), m_path);
        const QByteArray old = contentsOf(m_path);
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        std::signal(SIGXFSZ, SIG_IGN);
        for (const rlim_t room : {rlim_t{0}, needed / 2, needed - 1}) {
            const rlimit tight{room, usual.rlim_max};
            setrlimit(RLIMIT_FSIZE, &tight);
            const QString message = errorFrom([&] { saveMap(larger, m_path); });
            setrlimit(RLIMIT_FSIZE, &usual);
            VERIFY_CONTAINS(message, "can't be written");
            QCOMPARE(contentsOf(m_path), old);
            QCOMPARE(QDir(m_folder.path()).entryList(QDir::Files | QDir::Hidden).size(), 1);
        }
#else
        QSKIP("needs a limit on file size");
#endif
    }
};

QTEST_GUILESS_MAIN(MapFileTest)
#include "MapFileTest.moc"
