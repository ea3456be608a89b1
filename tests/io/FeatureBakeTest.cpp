#include "core/edit/Rebake.h"
#include "core/io/Gdal.h"
#include "core/io/MapFile.h"
#include "tests/support/OsmSketch.h"
#include "tests/support/TestFiles.h"
#include "tests/support/TestMaps.h"

#include <gdal_utils.h>

using namespace defilade;
using namespace defilade::test;

namespace {

/// `.` open, `r` road, `t` track, `,` scrub, `c` cultivated, `g` grove, `^` rock, `~` wadi, `v` village,
/// `m` marsh, and from `A` on, added covers.
QStringList coverOf(const Document& map)
{
    QStringList rows(map.size().rows);
    map.size().bounds().forEach(
        [&](Cell cell) { rows[cell.row] += ".rt,cg^~vmABCDEFG"[int(map.terrain().coverAt(cell))]; });
    return rows;
}

/// The codes of the structures, with `.` for none.
QStringList structuresOf(const Document& map)
{
    QStringList rows(map.size().rows);
    map.size().bounds().forEach([&](Cell cell) {
        rows[cell.row] +=
            map.terrain().structureAt(cell) ? char('0' + int(map.terrain().structureAt(cell)->kind)) : '.';
    });
    return rows;
}

void useDetailedRules(BakeRecipe& recipe)
{
    recipe.rules = BakeRules::detailed();
}

} // namespace

class FeatureBakeTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aSmallerAreaWinsAndOneRoundTheWholeMapStillPaints_data()
    {
        QTest::addColumn<int>("idStep");
        QTest::newRow("as downloaded") << 1;
        QTest::newRow("negative ids, from an editor") << -1;
    }

    void aSmallerAreaWinsAndOneRoundTheWholeMapStillPaints()
    {
        QFETCH(int, idStep);
        OsmSketch osm({6, 2}, idStep);
        osm.box({1, 0}, {2, 1}, "natural=wetland");
        osm.box({0, 0}, {4, 2}, "landuse=orchard");
        osm.box({-900, -900}, {900, 900}, "landuse=farmland");
        osm.box({4, 0}, {6, 1}, "leisure=park");
        osm.box({300, 0}, {306, 1}, "leisure=pitch");
        const BakedMap baked = osm.bake();
        QCOMPARE(coverOf(baked.document), QStringList({"gmggcc", "ggggcc"}));
        QVERIFY((baked.features.unmatchedTags == std::map<QString, int>{{"leisure=park", 1}}));
        VERIFY_CONTAINS(baked.document.details().credits.join(' '), "OpenStreetMap contributors");
    }

    void aMultipolygonHasOutersClearingsAndIslands()
    {
        OsmSketch osm({9, 5});
        const qint64 west = osm.node({-700, 2});
        const qint64 east = osm.node({7, 2});
        const qint64 north = osm.way({west, osm.node({-700, -700}), osm.node({7, -700}), east});
        const qint64 south = osm.way({west, osm.node({-700, 700}), osm.node({7, 700}), east});
        osm.multipolygon({north, south, osm.box({3, 2}, {4, 3}), osm.box({8, 0}, {9, 1})},
                         {osm.box({1, 1}, {6, 4})}, "landuse=forest");
        const BakedMap baked = osm.bake();
        QCOMPARE(coverOf(baked.document),
                 QStringList({"ggggggg.g", "g.....g..", "g..g..g..", "g.....g..", "ggggggg.."}));
        QCOMPARE(baked.features.brokenPolygons, 0);
    }

    void aBrokenRingIsReportedAndItsClearingIsNotPainted()
    {
        OsmSketch osm({7, 3});
        osm.multipolygon({osm.line({{0, 0}, {5, 0}, {5, 3}}, {}), 999'999, osm.box({6, 0}, {7, 3})},
                         {osm.box({2, 1}, {4, 2})}, "natural=wood");
        const BakedMap baked = osm.bake();
        QCOMPARE(coverOf(baked.document), QStringList(3, "......g"));
        QCOMPARE(baked.features.brokenPolygons, 1);
    }

    void roadsGoOverTracksOverWatercoursesOverAreas()
    {
        OsmSketch osm({7, 5});
        osm.line({{-3, 0.5}, {9, 0.5}}, "highway=secondary");
        osm.line({{5, -3}, {5, 3.2}}, "highway=track"); // between two columns of centres
        osm.line({{-3, 3}, {9, 3}}, "waterway=stream");
        osm.line({{1.5, 0}, {1.5, 5}}, "waterway=stream tunnel=culvert");
        osm.line({{2.5, 0}, {2.5, 5}}, "highway=primary tunnel=yes");
        osm.box({0, 0}, {7, 5}, "natural=scrub");
        QStringList rows = coverOf(osm.bake().document);
        QCOMPARE(rows.replaceInStrings("t,,", ",t,").replaceInStrings("t~~", "~t~"),
                 QStringList({"rrrrrrr", ",,,,,t,", "~~~~~t~", "~~~~~t~", ",,,,,,,"}));
    }

    void aLineIsNotDrawnAcrossItsMissingNodes()
    {
        OsmSketch osm({7, 2});
        osm.way(
            {osm.node({0.5, 0.5}), osm.node({1.5, 0.5}), 999'999, osm.node({5.5, 0.5}), osm.node({6.5, 0.5})},
            "highway=track");
        QCOMPARE(coverOf(osm.bake().document)[0], "tt...tt");
    }

    void aBridgeStandsOverWhatIsUnderIt()
    {
        OsmSketch osm({7, 2});
        osm.line({{3.5, -9}, {3.5, 9}}, "waterway=canal");
        osm.line({{-1, 0.5}, {2.5, 0.5}}, "highway=secondary");
        osm.line({{2.5, 0.5}, {4.5, 0.5}}, "highway=secondary bridge=yes");
        osm.line({{4.5, 0.5}, {9, 0.5}}, "highway=secondary");
        const Document map = osm.bake([](BakeRecipe& recipe) { recipe.wadiDepth = 30_dm; }).document;
        QCOMPARE(coverOf(map), QStringList({"rr.~.rr", "...~..."}));
        QCOMPARE(structuresOf(map), QStringList({"..666..", "......."}));
        QCOMPARE(map.terrain().groundAt(Cell{3, 1}), 970_dm);
        QVERIFY(map.terrain().groundAt(Cell{3, 0}) > 990_dm);
    }

    void aFlyoverInTwoPartsIsOneBridgeOverAnUnbrokenRoad()
    {
        OsmSketch osm({9, 2});
        osm.line({{3.5, -9}, {3.5, 9}}, "highway=track");
        osm.line({{0.5, 0.5}, {5.5, 0.5}}, "highway=secondary bridge=viaduct");
        osm.line({{8.5, 0.5}, {5.5, 0.5}}, "highway=secondary bridge=viaduct");
        const Document map = osm.bake().document;
        QCOMPARE(coverOf(map), QStringList(2, "...t....."));
        QCOMPARE(map.terrain().structures().size(), 1);
        const Banks banks = *map.terrain().structureAt({4, 0})->banks;
        QCOMPARE(distance(banks.first, banks.second), 80_m);
    }

    void waysMayComeBeforeTheirNodes()
    {
        OsmSketch osm({3, 2});
        osm.node({900, 900});
        osm.box({0, 0}, {2, 2}, "natural=wood");
        osm.node({900, 901});
        const BakedMap baked = osm.bake([](const BakeRecipe& recipe) {
            const QByteArrayList lines = contentsOf(recipe.featureFiles[0]).split('\n');
            writeBytes(recipe.featureFiles[0],
                       (lines.mid(0, 3) + lines.mid(7, 2) + lines.mid(3, 4) + lines.mid(9)).join('\n'));
        });
        QCOMPARE(coverOf(baked.document), QStringList(2, "gg."));
    }

    void featuresOfAnotherPlaceAreRefused()
    {
        OsmSketch osm({3, 2});
        osm.box({900, 900}, {910, 910}, "natural=wood");
        VERIFY_CONTAINS(errorFrom([&] { osm.bake(); }), "nowhere on the map");
    }

    void buildingsTakeACellAndNeverCutARoad()
    {
        OsmSketch osm({9, 3});
        osm.line({{-1, 1.5}, {10, 1.5}}, "highway=secondary");
        osm.box({0, 0}, {2, 3}, "building=yes building:material=wood building:levels=3");
        osm.box({3.1, 0.1}, {3.3, 0.3}, "building=shed building:material=adobe height=20'");
        osm.box({5.1, 1.6}, {5.4, 1.9}, "building=yes name=<b>&\"");
        osm.box({7, 0}, {9, 1}, "building=no");
        const Document map = osm.bake().document;
        QCOMPARE(coverOf(map), QStringList({"vv.v.....", "rrrrrrrrr", "vv...v..."}));
        QCOMPARE(structuresOf(map), QStringList({"33.1.....", ".........", "33...2..."}));
        QCOMPARE(map.terrain().obstacleAt({0, 0}).height, 100_dm);
        QCOMPARE(map.terrain().obstacleAt({3, 0}).height, 61_dm);
        QCOMPARE(map.terrain().structureAt({5, 2})->name, "<b>&\"");
    }

    void aSettlementWithNoMappedBuildingsGetsItsOwn()
    {
        OsmSketch osm({8, 3});
        osm.box({0, 0}, {3, 3}, "landuse=residential");
        osm.box({5, 0}, {8, 3}, "landuse=residential");
        osm.box({6, 1}, {7, 2}, "building=house");
        const Document map =
            osm.bake([](BakeRecipe& recipe) { recipe.rules.usualBuilding = "mud-brick"; }).document;
        QCOMPARE(coverOf(map), QStringList(3, "vvv..vvv"));
        QCOMPARE(structuresOf(map), QStringList({"111.....", "111...1.", "111....."}));
        QCOMPARE(map.terrain().structures().size(), 5);
    }

    void detailedRulesAddWoodsWaterWallsAndBunkers()
    {
        OsmSketch osm({7, 3});
        osm.box({0, 0}, {1, 1}, "landuse=forest");
        osm.box({1, 0}, {2, 1}, "landuse=vineyard");
        osm.box({2, 0}, {3, 1}, "natural=water");
        osm.line({{4.5, -1}, {4.5, 4}}, "highway=residential");
        osm.line({{0.5, 2.5}, {6.5, 2.5}}, "barrier=wall");
        osm.node({6.5, 0.5}, "military=bunker");
        QCOMPARE(coverOf(osm.bake().document)[0], "gg.....");
        const Document map = osm.bake(useDetailedRules).document;
        QCOMPARE(coverOf(map)[0], "ACD.r..");
        QCOMPARE(structuresOf(map), QStringList({"......4", ".......", "5555.55"}));
        QCOMPARE(map.terrain().obstacleAt({0, 0}).height, 200_dm);
        saveMap(map, osm.path("map.defilade"));
        QVERIFY(openMap(osm.path("map.defilade")).document == map);
    }

    void rulesAreSavedEditedAndChecked()
    {
        OsmSketch osm({2, 2});
        osm.box({0, 0}, {1, 2}, "landuse=meadow");
        const QString path = osm.path("rules.json");
        BakeRules::detailed().save(path);
        QVERIFY(BakeRules::named(path) == BakeRules::detailed());
        const QByteArray saved = contentsOf(path);
        writeBytes(path, "\xef\xbb\xbf" + QByteArray(saved).replace("cultivated", "Marsh"));
        QCOMPARE(
            coverOf(osm.bake([&](BakeRecipe& recipe) { recipe.rules = BakeRules::named(path); }).document)[0],
            "m.");
        writeBytes(path, QByteArray(saved).replace("cultivated", "lava"));
        VERIFY_CONTAINS(errorFrom([&] { BakeRules::named(path); }),
                        "rules.json: rule 12: the catalogue has no “lava”");
    }

    void theGroundCanBeLoweredUnderTreetops()
    {
        OsmSketch osm({20, 2});
        osm.box({-9, -9}, {10, 9}, "natural=wood");
        const Document map = osm.bake([](BakeRecipe& recipe) { recipe.lowersUnderCover = true; }).document;
        QCOMPARE(map.terrain().groundAt(Cell{2, 0}), 975_dm);
        QCOMPARE(map.terrain().groundAt(Cell{10, 0}), 992_dm);
        QCOMPARE(map.terrain().groundAt(Cell{15, 0}), 1000_dm);
    }

    void tablesOfFeatures_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("conversion");
        QTest::addColumn<QStringList>("properties");
        const QStringList osm{"'natural':'wood'", "'highway':'track'", "'highway':'track','tunnel':'yes'"};
        const QStringList geofabrik{"'fclass':'forest'", "'fclass':'track_grade2','tunnel':'F'",
                                    "'fclass':'track','tunnel':'T'"};
        QTest::newRow("GeoJSON") << "in.geojson" << "" << osm;
        QTest::newRow("a GeoPackage in UTM") << "out.gpkg" << "-f GPKG -t_srs EPSG:32632" << osm;
        QTest::newRow("fclass") << "out.gpkg" << "-f GPKG" << geofabrik;
        QTest::newRow("other_tags") << "in.geojson" << ""
                                    << QStringList{
                                           osm[0], osm[1],
                                           "'highway':'track','other_tags':'`a`=>`b`,`tunnel`=>`yes`'"};
    }

    void tablesOfFeatures()
    {
        QFETCH(QString, file);
        QFETCH(QString, conversion);
        QFETCH(QStringList, properties);
        const OsmSketch osm({5, 3});
        const auto path = [&](const QList<GridPoint>& points) {
            QStringList pairs;
            for (const GridPoint point : points)
                pairs << QString::asprintf("[%.8f,%.8f]", osm.placeOf(point).longitude.value,
                                           osm.placeOf(point).latitude.value);
            return '[' + pairs.join(',') + ']';
        };
        const QString feature =
            "{'type':'Feature','properties':{%1},'geometry':{'type':'%2','coordinates':%3}}";
        const QStringList features{
            feature.arg(properties[0], "Polygon",
                        '[' + path({{-99, -99}, {3, -99}, {3, 99}, {-99, 99}, {-99, -99}}) + ',' +
                            path({{1, 1}, {2, 1}, {2, 2}, {1, 2}, {1, 1}}) + ']'),
            feature.arg(properties[1], "MultiLineString", '[' + path({{4.5, -1}, {4.5, 4}}) + ']'),
            feature.arg(properties[2], "LineString", path({{3.5, -1}, {3.5, 4}}))};
        writeBytes(osm.path("in.geojson"),
                   ("{'type':'FeatureCollection','features':[" + features.join(',') + "]}")
                       .toUtf8()
                       .replace('\'', '"')
                       .replace('`', "\\\""));
        if (!conversion.isEmpty()) {
            const gdal::Dataset source = gdal::openVector(osm.path("in.geojson"));
            GDALDatasetH handle = source.get();
            auto* options = GDALVectorTranslateOptionsNew(
                CPLStringList(CSLTokenizeString(qPrintable(conversion))).List(), nullptr);
            GDALClose(GDALVectorTranslate(qPrintable(osm.path(file)), nullptr, 1, &handle, options, nullptr));
            GDALVectorTranslateOptionsFree(options);
        }
        QCOMPARE(
            coverOf(osm.bake([&](BakeRecipe& recipe) { recipe.featureFiles = {osm.path(file)}; }).document),
            QStringList({"ggg.t", "g.g.t", "ggg.t"}));
    }

    void aBigFileLosesNoLayerAndLeavesNothingBehind()
    {
        OsmSketch osm({4, 2});
        Dice dice(1);
        for (int far = 0; far < 110'000; ++far) { // more than GDAL's OSM driver can hold back
            const GridPoint at{double(dice.roll(100, 9000)), double(dice.roll(-9000, 9000))};
            osm.line({at, {at.x + 5, at.y}}, "highway=track");
        }
        osm.multipolygon({osm.box({0, 0}, {2, 2})}, {}, "landuse=forest");
        osm.line({{3.5, -500}, {3.5, 500}}, "highway=track");
        QCOMPARE(coverOf(osm.bake().document), QStringList(2, "gg.t"));
        QCOMPARE(QDir(osm.path({})).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot).size(),
                 2);
    }

    void badFeatureFilesAreNamed_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        QTest::newRow("cut.osm") << QByteArray("<osm version='0.6'><node id='1'") << "cut short";
        QTest::newRow("page.osm.pbf") << QByteArray("<html>Not found</html>") << "not OpenStreetMap data";
        QTest::newRow("empty.gpkg") << QByteArray() << "empty";
        QTest::newRow("pointer.geojson")
            << QByteArray(
                   "<OGRVRTDataSource><OGRVRTLayer "
                   "name='a'><SrcDataSource>features.osm</SrcDataSource></OGRVRTLayer></OGRVRTDataSource>")
            << "not readable";
    }

    void badFeatureFilesAreNamed()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, cause);
        const OsmSketch osm({2, 2});
        const QString path = osm.path(QTest::currentDataTag());
        writeBytes(path, bytes);
        const QString message =
            errorFrom([&] { osm.bake([&](BakeRecipe& recipe) { recipe.featureFiles = {path}; }); });
        VERIFY_CONTAINS(message, path);
        VERIFY_CONTAINS(message, cause);
    }

    void bakingAgainKeepsTheRestOfTheHandWork()
    {
        OsmSketch osm({12, 3});
        osm.line({{-1, 0.5}, {13, 0.5}}, "highway=secondary");
        Session session(osm.bake().document);
        session.apply("by hand", [](Edit& edit) {
            edit.paint({0, 2, 12, 3}, CoverCode::Rock);
            edit.add({StructureCode::Wall, cellsBetween({0, 1}, {11, 1})});
            edit.setGround({1, 1}, 1234_dm);
        });
        const Document before = session.document();

        OsmSketch newer({12, 3});
        newer.box({-1, -1}, {13, 4}, "landuse=forest");
        newer.line({{-1, 2.5}, {13, 2.5}}, "highway=track");
        BakeRecipe recipe = newer.recipe();
        useDetailedRules(recipe);
        Progress progress;
        const Document baked = bakeAgain(recipe, session.document(), progress).document;
        Region marked(before.size());
        marked.add({{4, 0, 8, 3}});
        session.mark(marked);
        adoptFeatures(session, baked);
        QCOMPARE(coverOf(session.document()), QStringList({"rrrrAAAArrrr", "....AAAA....", "^^^^tttt^^^^"}));
        QCOMPARE(structuresOf(session.document())[1], "5555....5555");
        QVERIFY(session.terrain().ground() == before.terrain().ground());
        session.undo();
        QVERIFY(session.document() == before);

        session.mark(Region(before.size()));
        adoptGround(session, baked);
        QCOMPARE(session.terrain().groundAt(Cell{1, 1}), 1000_dm);
        QCOMPARE(coverOf(session.document()), coverOf(before));
        session.undo();
        QVERIFY(session.document() == before);
    }

    void realPlaces_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("plentiful");
        QTest::newRow("andorra-ordino") << "--dem dem.tif --centre 42.557,1.531" << "grove";
        QTest::newRow("bayreuth-north")
            << "--dem dem-north.tif dem-south.tif --centre 49.997,11.575" << "cultivated";
        QTest::newRow("malta-rabat") << "--dem dem.tif --centre 35.888,14.378" << "track";
    }

    void realPlaces()
    {
        SKIP_WITHOUT_REAL_DATA();
        QFETCH(QString, arguments);
        QFETCH(QString, plentiful);
        const QTemporaryDir folder;
        const QJsonObject report = runCli(realData(QTest::currentDataTag()),
                                          "bake " + folder.filePath("map") +
                                              " --json --size 4000 --features features.osm.pbf " + arguments)
                                       .json();
        QCOMPARE(report["filled_cells"], 0);
        QVERIFY(report["cells_by_cover"][plentiful].toInt() > 5000);
        QVERIFY(report["structures"].toInt() > 400);
    }
};

QTEST_GUILESS_MAIN(FeatureBakeTest)
#include "FeatureBakeTest.moc"
