#include "core/io/drawing/Pictures.h"

#include "core/io/Geography.h"
#include "core/io/drawing/PictureFile.h"
#include "core/terrain/Error.h"
#include "core/terrain/Polyline.h"

#include <QCoreApplication>

namespace defilade {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(Pictures)
};

} // namespace

Dropped kindOfDropped(const QString& path)
{
    if (picture::isRaw(path))
        return Dropped::Heightmap;
    const Dropped byName =
        picture::hasSuffix(path, {"png", "jpg", "jpeg", "bmp", "gif"}) ? Dropped::Picture : Dropped::Other;
    try {
        const gdal::Dataset dataset = picture::open(path);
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
    return picture::hasSuffix(path, {"tif", "tiff"});
}

Pixels readTiffPixels(const QString& path)
{
    const gdal::Dataset dataset = picture::open(path);
    if (!dataset)
        gdal::fail(Text::tr("it is not a readable TIFF"));
    GDALRasterBand& first = *dataset->GetRasterBand(1);
    if (first.GetRasterDataType() != GDT_Byte)
        throw Error(Text::tr(
            "it has more than 8 bits a colour, as elevation files do; save it as an ordinary picture"));
    const MapSize whole = picture::sizeOf(*dataset);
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
        picture::require(dataset->GetRasterBand(bands[channel])
                             ->RasterIO(GF_Read, 0, 0, whole.columns, whole.rows,
                                        pixels.rgba.data() + channel, pixels.size.columns, pixels.size.rows,
                                        GDT_Byte, 4, 0, &how));
    for (char* pixel = pixels.rgba.data(); palette && pixel != pixels.rgba.end(); pixel += 4)
        if (const GDALColorEntry* colour = palette->GetColorEntry(uchar(*pixel)))
            std::ranges::copy(
                std::array{char(colour->c1), char(colour->c2), char(colour->c3), char(colour->c4)}, pixel);
    return pixels;
}

std::optional<Located> locatePicture(const QString& path, const Document& map)
{
    const gdal::Dataset dataset = picture::open(path);
    std::optional<Georeference> own = dataset ? gdal::georeferenceOf(*dataset) : std::nullopt;
    if (!own)
        return {};
    const GridPoint far{double(dataset->GetRasterXSize()), double(dataset->GetRasterYSize())};
    std::optional<Georeference> grid = map.details().georeference;
    Located located;
    if (!grid && !own->wkt.isEmpty())
        grid = located.forMap = localGeoreference(boxAround(*own, {}, far).centre(), map.size());
    // A world file names no system, so it is taken to be in the map's or, failing that, in metres.
    const bool isProjected = grid && !grid->wkt.isEmpty() && !own->wkt.isEmpty();
    std::array<double, 6> toGrid{0, 1 / cellSize.value, 0, 0, 0, -1 / cellSize.value};
    if (grid && !GDALInvGeoTransform(grid->transform.data(), toGrid.data()))
        return {};
    std::array<GridPoint, 3> corners{{{0, 0}, {far.x, 0}, {0, far.y}}};
    if (isProjected)
        GridTransform(*own, *grid).apply(corners);
    else
        for (GridPoint& corner : corners)
            corner = affine(toGrid, affine(own->transform, corner));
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

} // namespace defilade
