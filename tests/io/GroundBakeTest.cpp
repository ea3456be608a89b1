#include "core/io/bake/GroundBake.h"
#include "core/io/Gdal.h"
#include "core/io/bake/Bake.h"
#include "tests/support/TestFiles.h"
#include "tests/support/TestMaps.h"

#include <QTemporaryDir>
#include <QtEndian>

#include <gdal_utils.h>

using namespace defilade;
using namespace defilade::test;

namespace {

constexpr double second = 1.0 / 3600;
constexpr Site north{{{60.05}, {10.1}}, {240, 240}};

double hills(double longitude, double latitude)
{
    return 300 + 80 * std::sin(longitude * 200) * std::cos(latitude * 330);
}

/// Round `north`, at 3 seconds of arc.
TiffRecipe inDegrees(const std::function<double(double, double)>& height)
{
    return {{240, 120}, "EPSG:4326", {10, 3 * second, 0, 60.1, 0, -3 * second}, height};
}

BakedGround bake(const QStringList& paths, const Site& site = north, const RasterHints& hints = {})
{
    Progress progress;
    return bakeGround(ElevationSource(paths, hints), site.georeference(), site.size, progress);
}

/// How many cells differ from `gdalwarp` at its most exact, by more than the rounding.
int differencesFromGdal(const QString& path, const Site& site)
{
    const Georeference grid = site.georeference();
    const gdal::Dataset warped = gdal::createInMemory(site.size, GDT_Float64);
    warped->SetProjection(qPrintable(grid.wkt));
    warped->SetGeoTransform(std::array(grid.transform).data());
    GDALWarpAppOptions* options = GDALWarpAppOptionsNew(
        CPLStringList(CSLTokenizeString("-r bilinear -et 0 -wo XSCALE=1 -wo YSCALE=1")).List(), nullptr);
    const gdal::Dataset source = gdal::openRaster(path);
    GDALDatasetH handle = source.get();
    GDALWarp(nullptr, warped.get(), 1, &handle, options, nullptr);
    GDALWarpAppOptionsFree(options);
    std::vector<double> heights(site.size.cellCount());
    const auto [columns, rows] = site.size;
    if (warped->GetRasterBand(1)->RasterIO(GF_Read, 0, 0, columns, rows, heights.data(), columns, rows,
                                           GDT_Float64, 0, 0, nullptr) != CE_None)
        return -1;
    const Raster<Decimetres> ground = bake({path}, site).ground;
    int count = 0;
    auto height = heights.begin();
    site.size.bounds().forEach(
        [&](Cell cell) { count += std::abs(toMetres(ground.at(cell)).value - *height++) > 0.0502; });
    return count;
}

} // namespace

class GroundBakeTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    QString made(const QString& name, const TiffRecipe& recipe)
    {
        writeTiff(m_folder.filePath(name), recipe);
        return m_folder.filePath(name);
    }

private Q_SLOTS:
    void eachCentreIsSampledExactly()
    {
        QCOMPARE(differencesFromGdal(made("degrees.tif", inDegrees(hills)), north), 0);
        QCOMPARE(differencesFromGdal(made("degrees.tif", inDegrees(hills)), {north.centre, {301, 130}, {25}}),
                 0);
        const auto ripples = [](double x, double y) {
            return 100 + 30 * std::sin(x / 90) * std::sin(y / 70);
        };
        // Another datum, and a source finer than the map.
        QCOMPARE(differencesFromGdal(
                     made("ed50.tif", {{900, 900}, "EPSG:23033", {442'500, 3, 0, 3'973'300, 0, -3}, ripples}),
                     {{{35.888}, {14.378}}, {100, 100}}),
                 0);
    }

    void aCircleStaysRoundAtSixtyNorth()
    {
        const auto cone = [](double longitude, double latitude) {
            return 1500 - std::hypot((longitude - 10.1) * 55'716, (latitude - 60.05) * 111'413);
        };
        const Raster<Decimetres> ground =
            bake({made("cone.tif", inDegrees(cone))}, {north.centre, {241, 241}}).ground;
        for (const Cell rim : {Cell{20, 120}, Cell{220, 120}, Cell{120, 20}, Cell{120, 220}, Cell{180, 200}})
            QVERIFY(std::abs(toMetres(ground.at(rim)).value - 500) < 1.5);
    }

    void aTiltedPlaneBakesSmooth()
    {
        const Raster<Decimetres> ground =
            bake({made("plane.tif",
                       inDegrees([](double x, double y) { return (x - 10) * 4000 + (y - 60) * 3000; }))})
                .ground;
        north.size.bounds().grown(-1).forEach([&](Cell cell) {
            for (const Cell step : {Cell{1, 0}, Cell{0, 1}})
                QVERIFY(
                    std::abs((ground.at(cell + step) + ground.at(cell - step) - ground.at(cell) * 2).value) <=
                    1);
        });
    }

    void feetAndScaledCopiesAgreeWithMetres()
    {
        const Raster<Decimetres> metres = bake({made("metres.tif", inDegrees(hills))}).ground;
        TiffRecipe feet = inDegrees([](double x, double y) { return hills(x, y) / 0.3048; });
        QVERIFY(bake({made("untagged.tif", feet)}, north, {.unitOfHeight = foot}).ground == metres);
        feet.finish = [](GDALDataset& file) { file.GetRasterBand(1)->SetUnitType("ft"); };
        QVERIFY(bake({made("feet.tif", feet)}).ground == metres);

        TiffRecipe compound = inDegrees([](double x, double y) { return hills(x, y) * 3937 / 1200; });
        compound.system = "EPSG:4326+6360";
        QVERIFY(bake({made("compound.tif", compound)}).ground == metres);

        TiffRecipe scaled = inDegrees([](double x, double y) { return (hills(x, y) - 256) * 8; });
        scaled.finish = [](GDALDataset& file) {
            file.GetRasterBand(1)->SetScale(0.125);
            file.GetRasterBand(1)->SetOffset(256);
        };
        QVERIFY(bake({made("scaled.tif", scaled)}).ground == metres);
    }

    void voidsAreFilledAndCountedAndLowGroundIsKept()
    {
        const auto holed = [](double x, double y) {
            return std::abs(x - 10.1) < 0.005 && std::abs(y - 60.05) < 0.0025 ? -32768 : -400;
        };
        const BakedGround baked = bake({made("void.tif", inDegrees(holed))});
        QVERIFY(baked.ground == Raster<Decimetres>(north.size, {-4000}));
        QCOMPARE(baked.filledCells, 56U * 56U);
    }

    void seaWithNoHeightLiesLevel()
    {
        const auto coast = [](double x, double y) {
            return x < 10.1 ? -9999 : (x - 10.1) * 500 + std::abs(y - 60.05) * 4000;
        };
        const Raster<Decimetres> ground = bake({made("coast.tif", inDegrees(coast))}).ground;
        CellRect{0, 0, 119, 240}.forEach([&](Cell cell) { QCOMPARE(ground.at(cell), 0_dm); });
    }

    void fourTilesBakeAsOne_data()
    {
        QTest::addColumn<int>("shared");
        QTest::newRow("abutting") << 0;
        QTest::newRow("sharing an edge") << 1;
    }

    void fourTilesBakeAsOne()
    {
        QFETCH(int, shared);
        QStringList tiles;
        CellRect{0, 0, 2, 2}.forEach([&](Cell tile) {
            TiffRecipe recipe = inDegrees(hills);
            recipe.size = {120 + shared, 60 + shared};
            recipe.transform[0] += tile.col * 0.1;
            recipe.transform[3] -= tile.row * 0.05;
            tiles << made(QStringLiteral("tile%1.tif").arg(tiles.size()), recipe);
        });
        QVERIFY(bake(tiles).ground == bake({made("whole.tif", inDegrees(hills))}).ground);
    }

    void anHgtTileIsPlacedByItsName()
    {
        QByteArray bytes;
        CellRect{0, 0, 1201, 1201}.forEach([&](Cell sample) {
            const auto height = qToBigEndian(qint16(sample.col + 2 * sample.row));
            bytes.append(reinterpret_cast<const char*>(&height), 2);
        });
        writeBytes(m_folder.filePath("S29W072.hgt"), bytes);
        const Site site{{{-28.25}, {-71.5}}, {3, 3}};
        QCOMPARE(bake({m_folder.filePath("S29W072.hgt")}, site).ground.at({1, 1}), 12'000_dm);
        writeBytes(m_folder.filePath("renamed.hgt"), bytes);
        VERIFY_CONTAINS(errorFrom([&] { bake({m_folder.filePath("renamed.hgt")}, site); }), "original name");
    }

    void aMapMayStraddleTheDateLine()
    {
        const auto slope = [](double x, double) { return 500 + std::remainder(x - 180, 360) * 1000; };
        const QStringList tiles{
            made("west.tif", {{100, 100}, "EPSG:4326", {179.9, 0.001, 0, -16.5, 0, -0.001}, slope}),
            made("east.tif", {{100, 100}, "EPSG:4326", {-180, 0.001, 0, -16.5, 0, -0.001}, slope})};
        const Site site = chooseSite({tiles}, {}, MapSize{101, 101});
        const Raster<Decimetres> ground = bake(tiles, site).ground;
        QCOMPARE(ground.at({50, 50}), 5000_dm);
        QCOMPARE(ground.at({100, 50}), 5047_dm);
        QCOMPARE(ground.at({0, 50}), 4953_dm);
    }

    void withoutASizeTheMapIsWhatTheFilesCover()
    {
        const QString path = made("all.tif", inDegrees(hills));
        const Site site = chooseSite({{path}}, {}, {});
        QVERIFY(std::abs(site.size.columns - 1113) <= 2 && std::abs(site.size.rows - 1114) <= 2);
        QCOMPARE(bake({path}, site).filledCells, 0U);
    }

    void groundOutsideTheDataSaysWhatIsCovered()
    {
        const QString path = made("all.tif", inDegrees(hills));
        VERIFY_CONTAINS(errorFrom([&] { bake({path}, {north.centre, {2000, 100}}); }),
                        "60.00000° N, 10.00000° E to 60.10000° N, 10.20000° E");
        VERIFY_CONTAINS(errorFrom([&] { bake({path}, {{{10.1}, {60.05}}, north.size}); }), "swapped");
    }

    void aMissingCoordinateSystemCanBeStated()
    {
        TiffRecipe recipe = inDegrees(hills);
        recipe.system.clear();
        const QString path = made("nowhere.tif", recipe);
        VERIFY_CONTAINS(errorFrom([&] { bake({path}); }), "no coordinate system");
        QVERIFY(bake({path}, north, {"epsg:4326"}).ground ==
                bake({made("whole.tif", inDegrees(hills))}).ground);
    }

    void aFileThatPointsAtAnotherIsNotFollowed()
    {
        const QString other = made("other.tif", inDegrees(hills));
        writeBytes(m_folder.filePath("pointer.tif"),
                   "<VRTDataset rasterXSize='240' rasterYSize='120'><VRTRasterBand band='1' "
                   "dataType='Float64'><SimpleSource><SourceFilename>" +
                       other.toUtf8() + "</SourceFilename></SimpleSource></VRTRasterBand></VRTDataset>");
        VERIFY_CONTAINS(errorFrom([&] { bake({m_folder.filePath("pointer.tif")}); }),
                        "not a readable GeoTIFF");
        VERIFY_CONTAINS(errorFrom([&] { bake({"/vsisubfile/0," + other}); }), "no such file");
    }

    void realGroundEqualsGdalAtItsMostExact()
    {
        SKIP_WITHOUT_REAL_DATA();
        QCOMPARE(differencesFromGdal(realData("malta-rabat/dem.tif"), {{{35.888}, {14.378}}, {400, 400}}), 0);
        QCOMPARE(differencesFromGdal(realData("andorra-ordino/dem.tif"), {{{42.557}, {1.531}}, {400, 400}}),
                 0);
        QCOMPARE(differencesFromGdal(realData("bad-wildbad/dem.tif"), {{{48.75}, {8.5505}}, {130, 130}}), 0);
    }
};

QTEST_GUILESS_MAIN(GroundBakeTest)
#include "GroundBakeTest.moc"
