#include "core/io/RasterImport.h"

#include "core/io/Gdal.h"
#include "core/io/HeightRaster.h"
#include "core/terrain/Error.h"
#include "core/terrain/Footprint.h"
#include "core/terrain/Limits.h"

#include <QCoreApplication>

namespace defilade {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(RasterImport)
};

void checkGrid(const HeightRaster& raster)
{
    checkedSize(raster.size());
    const std::optional<Georeference>& georeference = raster.georeference();
    if (!georeference)
        return;
    const auto& terms = georeference->transform;
    double unit = 1;
    if (!georeference->wkt.isEmpty()) {
        const OGRSpatialReference system = gdal::systemFromWkt(georeference->wkt);
        if (system.IsGeographic())
            throw Error(Text::tr("its cells are in degrees, not 10 m squares; use “bake” to resample it"));
        unit = system.GetLinearUnits();
    }
    const double width = std::hypot(terms[1], terms[4]) * unit;
    const double height = std::hypot(terms[2], terms[5]) * unit;
    if (std::abs(width - cellSize.value) > 0.01 || std::abs(height - cellSize.value) > 0.01)
        throw Error(Text::tr("its cells are %1 × %2 m, not 10 m squares; use “bake” to resample it")
                        .arg(width)
                        .arg(height));
    if (terms[1] * terms[5] - terms[2] * terms[4] > 0)
        throw Error(Text::tr(
            "its rows run from south to north, which would mirror the map; use “bake” to resample it"));
}

void checkSameGrid(const HeightRaster& raster, const HeightRaster& elevation)
{
    if (raster.size() != elevation.size())
        throw Error(Text::tr("it has %1 × %2 cells, and the elevation has %3 × %4")
                        .arg(raster.size().columns)
                        .arg(raster.size().rows)
                        .arg(elevation.size().columns)
                        .arg(elevation.size().rows));
    if (raster.georeference() && elevation.georeference() &&
        !std::ranges::equal(raster.georeference()->transform, elevation.georeference()->transform,
                            [](double a, double b) { return std::abs(a - b) < 0.1; }))
        throw Error(Text::tr("it doesn't lie on the same grid as the elevation"));
}

/// Calls `take(cell, value)` in reading order, and names the file and the cell in any error.
template <typename Take>
void forEachValue(const HeightRaster& raster, const Take& take)
{
    const MapSize size = raster.size();
    for (int top = 0; top < size.rows; top += 256) {
        const CellRect strip = CellRect{0, top, size.columns, top + 256}.intersected(size.bounds());
        const std::vector<double> values = raster.read(strip);
        auto value = values.begin();
        strip.forEach([&](Cell cell) {
            try {
                take(cell, *value++);
            } catch (const Error& error) {
                throw Error(Text::tr("%1: cell %2,%3: %4")
                                .arg(raster.path(), QString::number(cell.col), QString::number(cell.row),
                                     error.message()));
            }
        });
    }
}

/// A cell with no value has code 0.
template <typename Take>
void forEachCode(const QString& path, const HeightRaster& elevation, qsizetype highest, const Take& take)
{
    if (path.isEmpty())
        return;
    const HeightRaster raster(path, {.unitOfHeight = 1_m});
    concerning(path, [&] { checkSameGrid(raster, elevation); });
    forEachValue(raster, [&](Cell cell, double code) {
        if (std::isnan(code) || code == 0)
            return;
        if (code < 0 || code > double(highest) || code != std::floor(code))
            throw Error(Text::tr("%1 is not one of the codes 0 to %2").arg(code).arg(highest));
        take(cell, int(code));
    });
}

} // namespace

Document importRasters(const ImportFiles& files)
{
    const HeightRaster elevation(files.elevation);
    concerning(files.elevation, [&] { checkGrid(elevation); });
    const Catalogue catalogue = Catalogue::standard();

    Layers layers = Layers::flat(elevation.size(), 0_dm);
    forEachValue(elevation, [&](Cell cell, double height) {
        if (std::isnan(height))
            throw Error(Text::tr("it has no height; use “bake”, which fills voids"));
        layers.ground.set(cell, checkedGround({height}));
    });
    forEachCode(files.cover, elevation, catalogue.covers.size() - 1,
                [&](Cell cell, int code) { layers.cover.set(cell, CoverCode(code)); });
    std::map<int, std::vector<Cell>> built;
    forEachCode(files.structures, elevation, catalogue.structures.size(),
                [&](Cell cell, int code) { built[code].push_back(cell); });

    Document document(std::move(layers), catalogue);
    for (const auto& [code, cells] : built)
        for (std::vector<Cell>& group : touchingGroups(cells))
            document.add({StructureCode(code), std::move(group)});
    document.setDetails({.georeference = elevation.georeference(),
                         .contourInterval = suitableContourInterval(document.layers().ground)});
    document.settle();
    return document;
}

} // namespace defilade
