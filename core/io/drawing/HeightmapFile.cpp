#include "core/io/drawing/HeightmapFile.h"

#include "core/io/Files.h"
#include "core/io/drawing/PictureFile.h"
#include "core/terrain/Error.h"

#include <QCoreApplication>
#include <QtEndian>

namespace defilade {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(HeightmapFile)
};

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
    picture::require(dataset->GetRasterBand(1)->RasterIO(GF_Write, 0, 0, int(side), int(side), bytes.data(),
                                                         int(side), int(side), GDT_UInt16, 0, 0, nullptr));
    return dataset;
}

gdal::Dataset openHeightmap(const QString& path)
{
    gdal::Dataset dataset = picture::isRaw(path) ? openRaw(path) : picture::open(path);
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
    picture::require(dataset.RasterIO(GF_Read, 0, 0, dataset.GetRasterXSize(), dataset.GetRasterYSize(),
                                      samples.data(), side, side, GDT_UInt16, 3, nullptr, 0, 0, 0, nullptr));
    if (!std::equal(samples.begin() + side * side, samples.end(), samples.begin()))
        throw Error(Text::tr("it is a colour picture; a heightmap is in shades of grey"));
}

} // namespace

HeightmapFile::HeightmapFile(QString path) : m_path(std::move(path))
{
    concerning(m_path, [&] {
        const gdal::Dataset dataset = openHeightmap(m_path);
        requireGrey(*dataset);
        m_pixels = picture::sizeOf(*dataset);
        m_white = dataset->GetRasterBand(1)->GetRasterDataType() == GDT_Byte ? 255 : 65535;
    });
}

Raster<Decimetres> HeightmapFile::ground(MapSize size, Decimetres lowest, Decimetres highest,
                                         Progress& progress) const
{
    return concerning(m_path, [&] {
        const gdal::Dataset dataset = openHeightmap(m_path);
        const MapSize whole = picture::sizeOf(*dataset);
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
        picture::require(result);
        Raster<Decimetres> ground(size, lowest);
        auto shade = shades.begin();
        size.bounds().forEach([&](Cell cell) {
            ground.set(cell, lowest + toDecimetres(toMetres(highest - lowest) * (*shade++ / m_white)));
        });
        return ground;
    });
}

} // namespace defilade
