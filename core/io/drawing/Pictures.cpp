#include "core/io/drawing/Pictures.h"

#include "core/io/Files.h"
#include "core/io/Gdal.h"
#include "core/io/Geography.h"
#include "core/terrain/Error.h"
#include "core/terrain/Polyline.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QtEndian>

#include <gdal_frmts.h>

#include <mutex>

namespace defilade {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(Pictures)
};

constexpr int longestSourceSide = 32'768;

bool hasSuffix(const QString& path, const QStringList& suffixes)
{
    return suffixes.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

/// Null if it is not a TIFF, PNG or JPEG.
gdal::Dataset openPicture(const QString& path)
{
    gdal::prepare();
    static std::once_flag once;
    std::call_once(once, [] {
        GDALRegister_PNG();
        GDALRegister_JPEG();
    });
    constexpr std::array<const char*, 4> drivers{"GTiff", "PNG", "JPEG", nullptr};
    gdal::Dataset dataset(
        GDALDataset::Open(readableFile(path).toUtf8().constData(), GDAL_OF_RASTER, drivers.data()));
    if (dataset && std::max(dataset->GetRasterXSize(), dataset->GetRasterYSize()) > longestSourceSide)
        throw Error(Text::tr("it is larger than the limit of %L1 pixels a side").arg(longestSourceSide));
    return dataset && dataset->GetRasterCount() > 0 ? std::move(dataset) : nullptr;
}

MapSize sizeOf(GDALDataset& dataset)
{
    return {dataset.GetRasterXSize(), dataset.GetRasterYSize()};
}

void require(CPLErr result)
{
    if (result != CE_None)
        gdal::fail(Text::tr("it is damaged or cut short"));
}

gdal::Dataset openRaw(const QString& path)
{
    QByteArray bytes = readFile(path, qint64{600} << 20);
    const auto side = qsizetype(std::sqrt(double(bytes.size()) / 2));
    if (side * side * 2 != bytes.size())
        throw Error(
            Text::tr(
                "its %L1 bytes are not a square of 16-bit samples; save it as a PNG, which states its size")
                .arg(bytes.size()));
    qFromLittleEndian<quint16>(bytes.constData(), side * side, bytes.data());
    gdal::Dataset dataset = gdal::createInMemory({int(side), int(side)}, GDT_UInt16);
    require(dataset->GetRasterBand(1)->RasterIO(GF_Write, 0, 0, int(side), int(side), bytes.data(), int(side),
                                                int(side), GDT_UInt16, 0, 0, nullptr));
    return dataset;
}

gdal::Dataset openHeightmap(const QString& path)
{
    gdal::Dataset dataset = hasSuffix(path, {"raw", "r16"}) ? openRaw(path) : openPicture(path);
    if (!dataset)
        gdal::fail(Text::tr("it is not a readable PNG, TIFF or RAW file"));
    GDALRasterBand& band = *dataset->GetRasterBand(1);
    if (band.GetRasterDataType() != GDT_UInt16 && band.GetRasterDataType() != GDT_Byte)
        throw Error(
            Text::tr("it holds heights rather than 16-bit shades; bake it with New from Real Ground"));
    if (band.GetColorTable())
        throw Error(Text::tr("it has a palette; save it as 16-bit greyscale"));
    return dataset;
}

/// Many programs save grey as three equal colours.
void requireGrey(GDALDataset& dataset)
{
    if (dataset.GetRasterCount() < 3)
        return;
    constexpr int side = 16;
    std::vector<std::uint16_t> samples(std::size_t{3} * side * side);
    require(dataset.RasterIO(GF_Read, 0, 0, dataset.GetRasterXSize(), dataset.GetRasterYSize(),
                             samples.data(), side, side, GDT_UInt16, 3, nullptr, 0, 0, 0, nullptr));
    if (!std::equal(samples.begin() + side * side, samples.end(), samples.begin()))
        throw Error(Text::tr("it is a colour picture; a heightmap is in shades of grey"));
}

} // namespace

Dropped kindOfDropped(const QString& path)
{
    if (hasSuffix(path, {"raw", "r16"}))
        return Dropped::Heightmap;
    const Dropped byName =
        hasSuffix(path, {"png", "jpg", "jpeg", "bmp", "gif"}) ? Dropped::Picture : Dropped::Other;
    try {
        const gdal::Dataset dataset = openPicture(path);
        if (!dataset)
            return byName;
        const bool isPlaced = gdal::georeferenceOf(*dataset).has_value();
        GDALRasterBand& band = *dataset->GetRasterBand(1);
        if (band.GetRasterDataType() == GDT_Byte &&
            (!isPlaced || dataset->GetRasterCount() > 1 || band.GetColorTable()))
            return Dropped::Picture;
        return band.GetRasterDataType() == GDT_UInt16 && !isPlaced ? Dropped::Heightmap : byName;
    } catch (const Error&) { // whatever reads it will say why
        return byName;
    }
}

bool isTiff(const QString& path)
{
    return hasSuffix(path, {"tif", "tiff"});
}

Pixels readTiffPixels(const QString& path)
{
    const gdal::Dataset dataset = openPicture(path);
    if (!dataset)
        gdal::fail(Text::tr("it is not a readable TIFF"));
    GDALRasterBand& first = *dataset->GetRasterBand(1);
    if (first.GetRasterDataType() != GDT_Byte)
        throw Error(Text::tr(
            "it has more than 8 bits a colour, as elevation files do; save it as an ordinary picture"));
    const MapSize whole = sizeOf(*dataset);
    const double share = std::min(1.0, double(Tracing::longestSide) / std::max(whole.columns, whole.rows));
    Pixels pixels{{std::max(1, int(whole.columns * share)), std::max(1, int(whole.rows * share))}};
    pixels.rgba.fill('\xff', qsizetype(pixels.size.cellCount()) * 4);

    const GDALColorTable* palette = first.GetColorTable();
    const int count = dataset->GetRasterCount();
    std::vector<int> bands = count >= 3 ? std::vector{1, 2, 3} : std::vector{1, 1, 1};
    if (dataset->GetRasterBand(count)->GetColorInterpretation() == GCI_AlphaBand)
        bands.push_back(count);
    GDALRasterIOExtraArg how;
    INIT_RASTERIO_EXTRA_ARG(how);
    how.eResampleAlg = palette ? GRIORA_NearestNeighbour : GRIORA_Average;
    for (std::size_t channel = 0; channel < bands.size(); ++channel)
        require(dataset->GetRasterBand(bands[channel])
                    ->RasterIO(GF_Read, 0, 0, whole.columns, whole.rows, pixels.rgba.data() + channel,
                               pixels.size.columns, pixels.size.rows, GDT_Byte, 4, 0, &how));
    for (char* pixel = pixels.rgba.data(); palette && pixel != pixels.rgba.end(); pixel += 4)
        if (const GDALColorEntry* colour = palette->GetColorEntry(uchar(*pixel)))
            std::ranges::copy(
                std::array{char(colour->c1), char(colour->c2), char(colour->c3), char(colour->c4)}, pixel);
    return pixels;
}

std::optional<Located> locatePicture(const QString& path, const Document& map)
{
    const gdal::Dataset dataset = openPicture(path);
    std::optional<Georeference> picture = dataset ? gdal::georeferenceOf(*dataset) : std::nullopt;
    if (!picture)
        return {};
    const GridPoint far{double(dataset->GetRasterXSize()), double(dataset->GetRasterYSize())};
    std::optional<Georeference> grid = map.details().georeference;
    Located located;
    if (!grid && !picture->wkt.isEmpty())
        grid = located.forMap = localGeoreference(boxAround(*picture, {}, far).centre(), map.size());
    // A world file names no system, so it is taken to be in the map's or, failing that, in metres.
    const bool isProjected = grid && !grid->wkt.isEmpty() && !picture->wkt.isEmpty();
    std::array<double, 6> toGrid{0, 1 / cellSize.value, 0, 0, 0, -1 / cellSize.value};
    if (grid && !GDALInvGeoTransform(grid->transform.data(), toGrid.data()))
        return {};
    std::array<GridPoint, 3> corners{{{0, 0}, {far.x, 0}, {0, far.y}}};
    if (isProjected)
        GridTransform(*picture, *grid).apply(corners);
    else
        for (GridPoint& corner : corners)
            for (double* step : {picture->transform.data(), toGrid.data()})
                corner = {step[0] + step[1] * corner.x + step[2] * corner.y,
                          step[3] + step[4] * corner.x + step[5] * corner.y};
    const auto onMap = [&](int index) {
        return MapPoint{corners[index].x, corners[index].y} * cellSize.value;
    };
    Placement& placement = located.placement = {onMap(0), onMap(1) - onMap(0), onMap(2) - onMap(0)};
    if (!grid)
        placement.corner = placement.corner + Placement::fitting(map.size(), 1).centre() - placement.centre();
    if (!placement.isSensible() || !boundsOf(placement.corners()).intersects(map.size().bounds()))
        return {};
    return located;
}

Heightmap::Heightmap(QString path) : m_path(std::move(path))
{
    concerning(m_path, [&] {
        const gdal::Dataset dataset = openHeightmap(m_path);
        requireGrey(*dataset);
        m_pixels = sizeOf(*dataset);
        m_white = dataset->GetRasterBand(1)->GetRasterDataType() == GDT_Byte ? 255 : 65535;
    });
}

Raster<Decimetres> Heightmap::ground(MapSize size, Decimetres lowest, Decimetres highest,
                                     Progress& progress) const
{
    return concerning(m_path, [&] {
        const gdal::Dataset dataset = openHeightmap(m_path);
        const MapSize whole = sizeOf(*dataset);
        GDALRasterIOExtraArg how;
        INIT_RASTERIO_EXTRA_ARG(how);
        how.eResampleAlg = GRIORA_Cubic;
        how.pfnProgress = [](double, const char*, void* watcher) {
            return int(!static_cast<Progress*>(watcher)->isCancelled());
        };
        how.pProgressData = &progress;
        std::vector<std::uint16_t> shades(size.cellCount());
        const CPLErr result =
            dataset->GetRasterBand(1)->RasterIO(GF_Read, 0, 0, whole.columns, whole.rows, shades.data(),
                                                size.columns, size.rows, GDT_UInt16, 0, 0, &how);
        progress.advance(0.7);
        require(result);
        Raster<Decimetres> ground(size, lowest);
        auto shade = shades.begin();
        size.bounds().forEach([&](Cell cell) {
            ground.set(cell, lowest + toDecimetres(toMetres(highest - lowest) * (*shade++ / m_white)));
        });
        return ground;
    });
}

} // namespace defilade
