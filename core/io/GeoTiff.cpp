#include "core/io/GeoTiff.h"

#include "core/io/Gdal.h"
#include "core/terrain/Error.h"

#include <QCoreApplication>

#include <tbb/enumerable_thread_specific.h>
#include <tbb/parallel_for.h>

namespace defilade {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(GeoTiff)
};

constexpr int side = TiffBlock<void>::blockSide;

GDALDataType typeOf(TiffBand::Sample sample)
{
    return std::array{GDT_Byte, GDT_Int32, GDT_Float32}[int(sample)];
}

MapSize blocksIn(MapSize size)
{
    return {(size.columns + side - 1) / side, (size.rows + side - 1) / side};
}

CellRect cellsOf(Cell block, MapSize size)
{
    return CellRect{block.col * side, block.row * side, (block.col + 1) * side, (block.row + 1) * side}
        .intersected(size.bounds());
}

void describe(GDALDataset& dataset, const std::optional<Georeference>& georeference,
              const TiffBand& description)
{
    auto transform = geoTransformOf({dataset.GetRasterXSize(), dataset.GetRasterYSize()}, georeference);
    dataset.SetGeoTransform(transform.data());
    if (georeference && !georeference->wkt.isEmpty()) {
        const OGRSpatialReference system = gdal::systemFromWkt(georeference->wkt);
        dataset.SetSpatialRef(&system);
    }
    GDALRasterBand& band = *dataset.GetRasterBand(1);
    if (description.noData)
        band.SetNoDataValue(*description.noData);
    if (description.scale != 1)
        band.SetScale(description.scale);
    if (description.inMetres)
        band.SetUnitType("m");
    GDALColorTable table;
    for (const Rgb colour : description.colours) {
        const GDALColorEntry entry{short(colour >> 16 & 255), short(colour >> 8 & 255), short(colour & 255),
                                   255};
        table.SetColorEntry(table.GetColorEntryCount(), &entry);
    }
    if (!description.colours.empty())
        band.SetColorTable(&table);
}

} // namespace

std::array<double, 6> geoTransformOf(MapSize size, const std::optional<Georeference>& georeference)
{
    return georeference ? georeference->transform
                        : std::array{0.0, cellSize.value, 0.0, size.height().value, 0.0, -cellSize.value};
}

QByteArray encodeGeoTiff(MapSize size, const std::optional<Georeference>& georeference, const TiffBand& band,
                         const BlockVisitor& fill)
{
    const gdal::MemoryFile file;
    CPLStringList options(
        CSLTokenizeString("TILED=YES BLOCKXSIZE=256 BLOCKYSIZE=256 COMPRESS=DEFLATE ZLEVEL=1"));
    options.SetNameValue("PREDICTOR", band.sample == TiffBand::Sample::Int32 ? "2" : "1");
    options.SetNameValue("SPARSE_OK", band.noData ? "YES" : "NO");
    options.SetNameValue("NUM_THREADS", "ALL_CPUS");
    gdal::Dataset dataset(GetGDALDriverManager()->GetDriverByName("GTiff")->Create(
        file.path(), size.columns, size.rows, 1, typeOf(band.sample), options.List()));
    bool written = dataset != nullptr;
    if (written) {
        describe(*dataset, georeference, band);
        std::vector<std::byte> samples(std::size_t(side) * side *
                                       GDALGetDataTypeSizeBytes(typeOf(band.sample)));
        blocksIn(size).bounds().forEach([&](Cell block) {
            std::ranges::fill(samples, std::byte{});
            fill({cellsOf(block, size), samples.data()});
            written = written &&
                      dataset->GetRasterBand(1)->WriteBlock(block.col, block.row, samples.data()) == CE_None;
        });
        CPLErrorReset();
        dataset.reset();
    }
    if (!written || CPLGetLastErrorType() >= CE_Failure)
        gdal::fail(Text::tr("the GeoTIFF can't be made"));
    return file.bytes();
}

void decodeGeoTiff(const QByteArray& bytes, MapSize size, TiffBand::Sample sample, const BlockVisitor& take)
{
    const gdal::MemoryFile file(bytes);
    const auto open = [&] {
        constexpr std::array<const char*, 2> drivers{"GTiff", nullptr};
        constexpr std::array<const char*, 1> noSiblings{nullptr};
        gdal::Dataset dataset(
            GDALDataset::Open(file.path(), GDAL_OF_RASTER, drivers.data(), nullptr, noSiblings.data()));
        if (!dataset || dataset->GetRasterCount() != 1)
            throw Error(Text::tr("it is not a GeoTIFF of one band"));
        MapSize block;
        dataset->GetRasterBand(1)->GetBlockSize(&block.columns, &block.rows);
        if (MapSize{dataset->GetRasterXSize(), dataset->GetRasterYSize()} != size ||
            block != MapSize{side, side} || dataset->GetRasterBand(1)->GetRasterDataType() != typeOf(sample))
            throw Error(Text::tr("its size, tiling or sample type is not the map's"));
        return dataset;
    };
    // A dataset serves one thread at a time.
    tbb::enumerable_thread_specific<gdal::Dataset> datasets;
    const MapSize blocks = blocksIn(size);
    tbb::parallel_for(tbb::blocked_range(0, int(blocks.cellCount())), [&](const auto& range) {
        gdal::Dataset& dataset = datasets.local();
        if (!dataset)
            dataset = open();
        std::vector<std::byte> samples(std::size_t(side) * side * GDALGetDataTypeSizeBytes(typeOf(sample)));
        for (int index = range.begin(); index < range.end(); ++index) {
            const Cell block{index % blocks.columns, index / blocks.columns};
            if (dataset->GetRasterBand(1)->ReadBlock(block.col, block.row, samples.data()) != CE_None)
                throw Error(Text::tr("part of it can't be read"));
            take({cellsOf(block, size), samples.data()});
        }
    });
}

} // namespace defilade
