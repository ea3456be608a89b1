#include "core/io/bake/GroundBake.h"

#include "core/io/Gdal.h"
#include "core/terrain/Limits.h"
#include "core/terrain/Region.h"

#include <QCoreApplication>

#include <gdal_alg.h>

namespace defilade {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(GroundBake)
};

using Samples = ElevationSource::Samples;

QString namesOf(const ElevationSource& source)
{
    QStringList names;
    for (const HeightRaster& file : source.files())
        names << file.path();
    return names.join(", ");
}

/// A void that reaches the edge of the map, and whose shore comes down to sea level, is the sea.
void levelSea(Samples& samples)
{
    const MapSize size = samples.size;
    const auto at = [&](Cell cell) -> float& {
        return samples.decimetres[std::size_t(cell.row) * size.columns + cell.col];
    };
    Raster<bool> isJudged(size, false);
    const auto judge = [&](Cell start) {
        if (at(start) != Samples::noHeight || isJudged.at(start))
            return;
        float lowestShore = std::numeric_limits<float>::max();
        const auto patch = patchAround(start, size, Touching::Edges, [&](Cell cell) {
            lowestShore = at(cell) == Samples::noHeight ? lowestShore : std::min(lowestShore, at(cell));
            return at(cell) == Samples::noHeight;
        });
        for (const CellRect run : patch) {
            isJudged.fill(run, true);
            if (std::abs(lowestShore) <= 50)
                run.forEach([&](Cell cell) { at(cell) = 0; });
        }
    };
    for (const CellRect edge :
         {CellRect{0, 0, size.columns, 1}, CellRect{0, size.rows - 1, size.columns, size.rows},
          CellRect{0, 0, 1, size.rows}, CellRect{size.columns - 1, 0, size.columns, size.rows}})
        edge.forEach(judge);
}

/// Interpolates each void from its edges.
void fillVoids(Samples& samples, Progress& progress)
{
    const MapSize size = samples.size;
    const gdal::Dataset dataset = gdal::createInMemory(size, GDT_Float32);
    GDALRasterBand* band = dataset->GetRasterBand(1);
    band->SetNoDataValue(Samples::noHeight);
    const auto copy = [&](GDALRWFlag direction) {
        return band->RasterIO(direction, 0, 0, size.columns, size.rows, samples.decimetres.data(),
                              size.columns, size.rows, GDT_Float32, 0, 0, nullptr) == CE_None;
    };
    const auto goesOn = [](double, const char*, void* watched) {
        return int(!static_cast<Progress*>(watched)->isCancelled());
    };
    CPLStringList options;
    options.SetNameValue("TEMP_FILE_DRIVER", "MEM");
    constexpr int smoothingPasses = 3;
    const bool filled = copy(GF_Write) &&
                        GDALFillNodata(band, nullptr, size.columns + size.rows, 0, smoothingPasses,
                                       options.List(), goesOn, &progress) == CE_None &&
                        copy(GF_Read);
    progress.stopIfCancelled();
    if (!filled)
        gdal::fail(Text::tr("the voids can't be filled"));
}

} // namespace

Error notCovered(const ElevationSource& source, LatLon centre)
{
    const LatLonBox box = source.coverage();
    QString message = Text::tr("%1: the map reaches outside the elevation data, which runs from %2.")
                          .arg(namesOf(source), toText(box));
    if (const LatLon swapped{centre.longitude, centre.latitude};
        !box.contains(centre) && box.contains(swapped))
        message += ' ' + Text::tr("Are latitude and longitude swapped? %1 would fit.").arg(toText(swapped));
    else if (const MapSize size = source.largestAbout(centre);
             std::min(size.columns, size.rows) >= limits::smallestSide)
        message += ' ' + Text::tr("About this centre there is room for %1 × %2 m.")
                             .arg(size.width().value)
                             .arg(size.height().value);
    return Error(message);
}

BakedGround bakeGround(const ElevationSource& source, const Georeference& grid, MapSize size,
                       Progress& progress)
{
    Samples samples = source.sample(grid, size, progress);
    if (std::ranges::contains(samples.decimetres, Samples::outside)) {
        const GridPoint centre =
            GridTransform(grid, GridTransform::degrees())({size.columns / 2.0, size.rows / 2.0});
        throw notCovered(source, latLonOf(centre));
    }
    BakedGround baked{{size, 0_dm}, std::size_t(std::ranges::count(samples.decimetres, Samples::noHeight))};
    concerning(namesOf(source), [&] {
        if (baked.filledCells == size.cellCount())
            throw Error(Text::tr("there are no heights at that place, only voids or sea"));
        if (baked.filledCells > 0) {
            levelSea(samples);
            if (std::ranges::contains(samples.decimetres, Samples::noHeight))
                fillVoids(samples, progress);
        }
        const auto [lowest, highest] = std::ranges::minmax(samples.decimetres);
        concerning(Text::tr("check the unit of its heights"), [extremes = std::array{lowest, highest}] {
            for (const float extreme : extremes)
                checkedGround({extreme / 10.0});
        });
    });
    baked.ground.tiling().split(size.bounds(), [&](int, CellRect tile) {
        for (int row = tile.top; row < tile.bottom; ++row) {
            const float* first = &samples.decimetres[std::size_t(row) * size.columns + tile.left];
            std::transform(first, first + tile.width(), baked.ground.writableFrom({tile.left, row}),
                           [](float height) { return toDecimetres({height / 10.0}); });
        }
    });
    return baked;
}

} // namespace defilade
