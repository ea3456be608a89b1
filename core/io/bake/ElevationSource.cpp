#include "core/io/bake/ElevationSource.h"

#include "core/io/bake/Resampler.h"
#include "core/terrain/Limits.h"

#include <QCoreApplication>

namespace defilade {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(ElevationSource)
};

/// Points over a rectangle, its edges included.
std::vector<GridPoint> latticeOver(GridPoint first, GridPoint last, int steps)
{
    std::vector<GridPoint> points;
    CellRect{0, 0, steps + 1, steps + 1}.forEach([&](Cell at) {
        points.push_back({std::lerp(first.x, last.x, double(at.col) / steps),
                          std::lerp(first.y, last.y, double(at.row) / steps)});
    });
    return points;
}

} // namespace

LatLon LatLonBox::centre() const
{
    return {(southWest.latitude + northEast.latitude) * 0.5,
            {std::remainder((southWest.longitude + northEast.longitude).value / 2, 360.0)}};
}

bool LatLonBox::contains(LatLon place) const
{
    LatLonBox widened = *this;
    widened.include(place);
    return widened.southWest == southWest && widened.northEast == northEast;
}

void LatLonBox::include(LatLon place)
{
    if (southWest.longitude <= northEast.longitude) { // the short way round, across 180° if need be
        const Degrees middle = (southWest.longitude + northEast.longitude) * 0.5;
        place.longitude.value -= 360 * std::round((place.longitude - middle).value / 360);
    }
    southWest = {std::min(southWest.latitude, place.latitude),
                 std::min(southWest.longitude, place.longitude)};
    northEast = {std::max(northEast.latitude, place.latitude),
                 std::max(northEast.longitude, place.longitude)};
}

ElevationSource::ElevationSource(const QStringList& paths, const RasterHints& hints)
{
    for (const QString& path : paths) {
        const auto& georeference = m_files.emplace_back(path, hints).georeference();
        if (!georeference)
            throw Error(Text::tr("%1: it doesn't say where on the earth it lies").arg(path));
        if (georeference->wkt.isEmpty())
            throw MissingSystem(Text::tr("%1: it has no coordinate system, so state its EPSG code; latitude "
                                         "and longitude is EPSG:4326")
                                    .arg(path));
    }
}

LatLonBox ElevationSource::coverage() const
{
    LatLonBox box;
    for (const HeightRaster& file : m_files) {
        std::vector<GridPoint> points =
            latticeOver({}, {double(file.size().columns), double(file.size().rows)}, 8);
        concerning(file.path(), [&] {
            GridTransform(*file.georeference(), GridTransform::degrees()).apply(points);
            std::erase_if(points, [](GridPoint point) { return !(std::abs(point.y) <= 91); });
            if (points.empty())
                throw Error(Text::tr("its coordinates don't fit its coordinate system"));
        });
        for (const GridPoint point : points)
            box.include({{point.y}, {point.x}});
    }
    return box;
}

MapSize ElevationSource::largestAbout(LatLon centre) const
{
    const Georeference grid = localGeoreference(centre, {}); // whose cell 0,0 is at the centre
    std::vector<GridTransform> transforms;
    transforms.reserve(m_files.size());
    for (const HeightRaster& file : m_files)
        transforms.emplace_back(grid, *file.georeference());
    const auto isCovered = [&](MapSize size) {
        const GridPoint corner{size.columns / 2.0 - 0.5, size.rows / 2.0 - 0.5};
        std::vector<GridPoint> uncovered = latticeOver({-corner.x, -corner.y}, corner, 12);
        for (std::size_t index = 0; index < m_files.size(); ++index)
            std::erase_if(uncovered, [&](GridPoint point) {
                return liesWithin(transforms[index](point), m_files[index].size());
            });
        return uncovered.empty();
    };
    // The largest number, up to a bound, for which the map is covered.
    const auto grow = [&](int from, const auto& sizeFor) {
        for (int step = 1 << 15; step > 0; step /= 2)
            from += isCovered(sizeFor(from + step)) ? step : 0;
        return sizeFor(from);
    };
    const LatLonBox box = coverage();
    const double aspect = (box.northEast.longitude - box.southWest.longitude) *
                          std::cos(toRadians(centre.latitude)) /
                          (box.northEast.latitude - box.southWest.latitude);
    MapSize size =
        grow(0, [&](int rows) { return MapSize{int(rows * std::clamp(aspect, 0.001, 1000.0)), rows}; });
    size = grow(size.columns, [&](int columns) { return MapSize{columns, size.rows}; });
    return grow(size.rows, [&](int rows) { return MapSize{size.columns, rows}; });
}

ElevationSource::Samples ElevationSource::sample(const Georeference& grid, MapSize size,
                                                 Progress& progress) const
{
    return resample(m_files, grid, size, progress);
}

} // namespace defilade
