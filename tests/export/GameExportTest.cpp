#include "core/document/Labels.h"
#include "core/io/Gdal.h"
#include "core/io/Geography.h"
#include "core/io/LayerExport.h"
#include "core/io/MapFile.h"
#include "core/io/export/GeoJson.h"
#include "core/io/export/Heightmap.h"
#include "core/sample/SampleMap.h"
#include "core/tactics/RoutePlan.h"
#include "tests/support/TestFiles.h"
#include "tests/support/TestMaps.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QtEndian>

#include <ogrsf_frmts.h>

using namespace defilade;
using namespace defilade::test;

namespace {

const char* const awkward = "<b>&\"=1+1";

QJsonObject jsonIn(const QString& path)
{
    return QJsonDocument::fromJson(contentsOf(path)).object();
}

/// Higher to the east and, more steeply, to the south, so that no flip or turn leaves it the same.
Document lopsidedMap()
{
    Layers layers = Layers::flat({40, 25}, 0_dm);
    layers.ground.size().bounds().forEach(
        [&](Cell cell) { layers.ground.set(cell, {-300 + 3 * cell.col + 171 * cell.row}); });
    layers.cover.fill({2, 3, 6, 5}, CoverCode::Grove);
    Document map(layers);
    map.add({.cells = {{10, 4}, {11, 4}}, .name = awkward});
    map.settle();
    return map;
}

double signedArea(const Ring& ring)
{
    double twice = 0;
    for (std::size_t index = 0; index < ring.size(); ++index)
        twice += ring[(index + 1) % ring.size()].x * ring[index].y -
                 ring[index].x * ring[(index + 1) % ring.size()].y;
    return twice / 2;
}

} // namespace

class GameExportTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    Progress m_progress;

    QString path(const QString& name) const { return m_folder.filePath(name); }
    CliResult run(const QString& arguments) const { return runCli(m_folder.path(), arguments); }

private Q_SLOTS:
    void initTestCase() { saveMap(lopsidedMap(), path("m.defilade")); }

    void aLopsidedHillRoundTripsByItsSidecar_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("engine");
        QTest::addColumn<QSize>("size");
        for (const QString file : {"h.png", "h.raw"}) {
            QTest::newRow(qPrintable(file + " any")) << file << "any" << QSize(40, 25);
            QTest::newRow(qPrintable(file + " unity")) << file << "Unity" << QSize(65, 65);
            QTest::newRow(qPrintable(file + " unreal")) << file << "unreal" << QSize(127, 127);
            QTest::newRow(qPrintable(file + " godot")) << file << "godot" << QSize(513, 513);
        }
    }

    void aLopsidedHillRoundTripsByItsSidecar()
    {
        QFETCH(QString, file);
        QFETCH(QString, engine);
        QFETCH(QSize, size);
        const CliResult result = run("export m.defilade --json -o " + file + " --engine " + engine);
        QCOMPARE(result.error, "");
        const QJsonObject facts = jsonIn(path(result.json().value("sidecar").toString()));
        QCOMPARE(QSize(facts["columns"].toInt(), facts["rows"].toInt()), size);

        const QByteArray raw = contentsOf(path(file));
        const QImage png(path(file));
        const bool isPng = facts["encoding"] == "png-16-bit-grey";
        QVERIFY(isPng ? png.format() == QImage::Format_Grayscale16 && png.size() == size
                      : raw.size() == 2 * size.width() * size.height());
        const QJsonObject grove = facts["masks"][int(CoverCode::Grove)].toObject();
        const QImage mask(path(grove["file"].toString()));
        QCOMPARE(mask.size(), size);

        const Document map = lopsidedMap();
        const int top = facts["map_corner"] == "south-west" ? size.height() - 25 : 0;
        int wrong = 0;
        CellRect{0, 0, size.width(), size.height()}.forEach([&](Cell at) {
            const int line = facts["row_order"] == "south-to-north" ? size.height() - 1 - at.row : at.row;
            const int value =
                isPng ? reinterpret_cast<const quint16*>(png.constScanLine(line))[at.col]
                      : qFromLittleEndian<quint16>(raw.constData() + 2 * (line * size.width() + at.col));
            const Cell cell = map.size().clamped({at.col, at.row - top});
            wrong +=
                toDecimetres({facts["lowest_m"].toDouble() + value * facts["metres_per_step"].toDouble()}) !=
                map.terrain().groundAt(cell);
            wrong += (qGray(mask.pixel(at.col, at.row)) == 255) !=
                     (map.terrain().coverAt(cell) == CoverCode::Grove);
        });
        QCOMPARE(wrong, 0);

        const QJsonValue house = jsonIn(path(facts["structures"].toString())).value("structures")[0];
        QCOMPARE(house["name"].toString(), awkward);
        QCOMPARE(house["height_m"].toDouble(), 7.0);
        QVERIFY(house["outline_m"][0][0].toArray().contains(QJsonArray{95, top > 0 ? 205 : 35}));
    }

    void unrealsSettingsGiveTheTrueHeights()
    {
        exportHeightmap(lopsidedMap(), Engine::Unreal, HeightFormat::Png, path("u.png"), m_progress);
        const QJsonValue settings = jsonIn(path("u.heightmap.json")).value("import_settings");
        const auto metresAt = [&](int value) {
            return (settings["location_z"].toDouble() +
                    (value - 32768) / 128.0 * settings["scale"][2].toDouble()) /
                   100;
        };
        QCOMPARE(toDecimetres({metresAt(0)}), Decimetres{-300});
        QCOMPARE(toDecimetres({metresAt(65535)}), Decimetres{-300 + 3 * 39 + 171 * 24});
    }

    void flatGroundStillHasARange()
    {
        const HeightmapLayout layout(Document(Layers::flat({5, 5}, 70_dm)), Engine::Any);
        QVERIFY(layout.highest() > layout.lowest());
        QCOMPARE(layout.valueOf(70_dm), 0);
    }

    void aMapTooLargeForTheEngineIsRefused()
    {
        VERIFY_CONTAINS(
            errorFrom([] { HeightmapLayout(Document(Layers::flat({4098, 2}, 0_dm)), Engine::Unity); }),
            "at most 4097");
    }

    void aCancelledExportWritesNothing()
    {
        const QTemporaryDir empty;
        Progress cancelled;
        cancelled.cancel();
        QVERIFY_THROWS_EXCEPTION(Cancelled, exportHeightmap(lopsidedMap(), Engine::Any, HeightFormat::Png,
                                                            empty.filePath("h.png"), cancelled));
        QVERIFY_THROWS_EXCEPTION(Cancelled, exportGeoJson(lopsidedMap(), allVectorLayers(),
                                                          empty.filePath("h.geojson"), cancelled));
        QVERIFY_THROWS_EXCEPTION(
            Cancelled, exportLayer(lopsidedMap(), Layer::Cover, empty.filePath("h.tif"), &cancelled));
        QVERIFY(QDir(empty.path()).isEmpty());
    }

    void ifOneFileCannotBeWrittenNoneIsReplaced()
    {
        const QTemporaryDir folder;
        const QString heights = folder.filePath("h.png");
        const QStringList companions = companionsOf(lopsidedMap(), heights);
        for (const QString& file : {heights, companions.first(), companions.last()})
            writeBytes(file, "old");
        QVERIFY(QDir().mkdir(companions[4]));
        VERIFY_CONTAINS(errorFrom([&] {
                            exportHeightmap(lopsidedMap(), Engine::Any, HeightFormat::Png, heights,
                                            m_progress);
                        }),
                        companions[4]);
        for (const QString& file : {heights, companions.first(), companions.last()})
            QCOMPARE(contentsOf(file), "old");
    }

    void aTeamsLineLeavesItsBuildingAsInTheEditor()
    {
        Document map = drawnMap({"sss...", "......"});
        Markers markers;
        markers.add(SightLine{{{0, 0}, UnitCode::Infantry}, {{5, 0}}});
        map.setMarkers(markers);
        const MapFeature line = featuresOf(map, {VectorLayer::Lines}, m_progress).front();
        QCOMPARE(line.facts["visible"], true);
        QCOMPARE(line.facts["distance_m"], 30);
    }

    void aMapOnASitesOwnGridIsStillDescribedAndDrawn()
    {
        Document map = lopsidedMap();
        MapDetails details = map.details();
        details.georeference = Georeference{R"(LOCAL_CS["site",UNIT["metre",1]])", {0, 10, 0, 0, 0, -10}};
        map.setDetails(details);
        saveMap(map, path("site.defilade"));
        for (const char* command : {"info site.defilade", "render site.defilade --width 200 -o site.png"})
            QCOMPARE(runCli(path({}), command).error, "");
    }

    void aCoversNameCannotLeadOutOfTheFolder()
    {
        Catalogue catalogue = Catalogue::standard();
        catalogue[CoverCode::Scrub].name = "../../Up";
        for (const QString& file : companionsOf(Document(Layers::flat({2, 2}, 0_dm), catalogue), "out/h.png"))
            QCOMPARE(QFileInfo(file).path(), "out");
    }

    void outlinesHoldExactlyTheirCells()
    {
        Dice dice(5);
        const CellRect area{0, 0, 9, 9};
        for (int round = 0; round < 300; ++round) {
            std::vector<Cell> cells;
            area.forEach([&](Cell cell) {
                if (!dice.oneIn(2 + round % 3))
                    cells.push_back(cell);
            });
            std::vector<Cell> inside;
            for (const Polygon& polygon : outlinesOf(cells)) {
                for (const Ring& ring : polygon) {
                    QCOMPARE(signedArea(ring) > 0, &ring == polygon.data());
                    for (const MapPoint corner : ring)
                        QCOMPARE(std::ranges::count(ring, corner), 1);
                }
                for (const CellRect run : runsInside(polygon, area))
                    run.forEach([&](Cell cell) { inside.push_back(cell); });
            }
            std::ranges::sort(inside);
            QVERIFY(inside == cells);
        }
    }

    void shapesLandOnTheirOwnCellsOfTheGeoTiff_data()
    {
        QTest::addColumn<bool>("isOnEarth");
        QTest::newRow("turned, at 60° N") << true;
        QTest::newRow("nowhere") << false;
    }

    void shapesLandOnTheirOwnCellsOfTheGeoTiff()
    {
        QFETCH(bool, isOnEarth);
        Document map = sampleMap();
        MapDetails details = map.details();
        details.georeference =
            isOnEarth ? std::optional(localGeoreference({{60}, {-1.2}}, map.size(), {25})) : std::nullopt;
        map.setDetails(details);
        map.setPart(RoutePlan{.from = Cell{20, 100}, .to = Cell{280, 140}, .observers = {{104, 172}}});
        map.setPart(Labels{{{LabelId{1}, {awkward, {505, 705}}}}});
        exportLayer(map, Layer::Structures, path("s.tif"));
        exportGeoJson(map, allVectorLayers(), path("s.geojson"), m_progress);

        // As a GIS does it: GDAL reads both, and carries the shapes into the raster's system.
        const gdal::Dataset raster = gdal::openRaster(path("s.tif"));
        const GDALColorEntry* stone =
            raster->GetRasterBand(1)->GetColorTable()->GetColorEntry(int(StructureCode::Stone));
        QCOMPARE(Rgb(stone->c1 << 16 | stone->c2 << 8 | stone->c3),
                 map.catalogue()[StructureCode::Stone].colour);
        std::array<double, 6> forward{};
        std::array<double, 6> back{};
        raster->GetGeoTransform(forward.data());
        QVERIFY(GDALInvGeoTransform(forward.data(), back.data()));
        const auto pointOf = [&](const OGRPoint& point) {
            return MapPoint{back[0] + back[1] * point.getX() + back[2] * point.getY(),
                            back[3] + back[4] * point.getX() + back[5] * point.getY()} *
                   10;
        };
        const gdal::Dataset shapes = gdal::openVector(path("s.geojson"));
        QCOMPARE(bool(shapes->GetLayer(0)->GetSpatialRef()->IsGeographic()), isOnEarth);
        QMap<QString, int> counts;
        for (const auto& feature : shapes->GetLayer(0)) {
            OGRGeometry& shape = *feature->GetGeometryRef();
            QVERIFY(shape.IsValid());
            QVERIFY(!isOnEarth || shape.transformTo(const_cast<OGRSpatialReference*>(
                                      raster->GetSpatialRef())) == OGRERR_NONE);
            const QString layer = feature->GetFieldAsString("layer");
            ++counts[layer];
            if (layer == "structures") {
                const Structure& built =
                    *map.terrain().structure(StructureId(feature->GetFieldAsInteger("structure")));
                QCOMPARE(qRound(shape.toMultiPolygon()->get_Area() / 100), int(built.cells.size()));
                const OGRLinearRing& ring = *shape.toMultiPolygon()->getGeometryRef(0)->getExteriorRing();
                QVERIFY(!ring.isClockwise());
                OGRPoint first;
                ring.StartPoint(&first);
                QVERIFY(distance(pointOf(first), cornerOf(built.cells.front())) < Metres{0.01});
            } else if (layer == "names") {
                QCOMPARE(feature->GetFieldAsString("name"), awkward);
                QVERIFY(distance(pointOf(*shape.toPoint()), {505, 705}) < Metres{0.01});
            } else if (layer == "routes") {
                QVERIFY(std::abs(shape.toLineString()->get_Length() -
                                 feature->GetFieldAsDouble("distance_m")) < 0.5);
            }
        }
        QCOMPARE(counts["structures"], map.terrain().structures().size());
        QCOMPARE(counts["units"], int(map.markers().units.size()));
        QCOMPARE(counts["lines"], int(map.markers().lines.size()));
        QCOMPARE(counts.size(), vectorLayerKeys().size());
    }

    void theCommandPicksLayers()
    {
        QCOMPARE(run("export m.defilade -o a.geojson --json").json()["features"], 1);
        QCOMPARE(run("export m.defilade -o a.geojson --layer units,lines --json").json()["features"], 0);
        QVERIFY(jsonIn(path("a.geojson"))["features"].isArray());
    }

    void badRequestsNameTheirCause_data()
    {
        QTest::addColumn<QString>("cause");
        QTest::newRow("-o a.png --engine source") << "--engine";
        QTest::newRow("-o a.png --layer cover") << "--layer";
        QTest::newRow("-o a.tif --layer cover --engine unity") << "--engine";
        QTest::newRow("-o a.geojson --layer trees") << "--layer";
        QTest::newRow("-o a.pdf") << "render";
        QTest::newRow("-o nowhere/a.raw") << "folder";
    }

    void badRequestsNameTheirCause()
    {
        QFETCH(QString, cause);
        const CliResult result = run(QString("export m.defilade ") + QTest::currentDataTag());
        QCOMPARE(result.status, 2);
        VERIFY_CONTAINS(result.error, cause);
    }
};

QTEST_GUILESS_MAIN(GameExportTest)
#include "GameExportTest.moc"
