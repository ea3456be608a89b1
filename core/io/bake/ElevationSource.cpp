#include "core/io/bake/ElevationSource.h"

#include "core/io/bake/Resampler.h"
#include "core/terrain/Limits.h"

#include <QCoreApplication>

namespace defilade {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(ElevationSource)
};

} // namespace

ElevationSource::ElevationSource(const QStringList& paths, const RasterHints& hints)
{
    for (const QString& path : paths) {
        const auto& georeference = m_files.emplace_back(path, hints).georeference();
        if (!georeference)
            throw Error(Text::tr("%1: it doesn't say where on the earth it lies").arg(path));
        if (georeference->wkt.isEmpty())
            throw Error(path + ": " + missingSystemMessage(), Error::Cause::MissingSystem);
    }
}

LatLonBox ElevationSource::coverage() const
{
    LatLonBox box;
    for (const HeightRaster& file : m_files)
        box.include(concerning(file.path(), [&] {
            return boxAround(*file.georeference(), {},
                             {double(file.size().columns), double(file.size().rows)});
        }));
    return box;
}

MapSize ElevationSource::largestAbout(LatLon centre, const LatLonBox& box) const
{
    const Georeference grid = localGeoreference(centre, {}); // whose cell 0,0 is at the centre
    std::vector<GridTransform> transforms;
    transforms.reserve(m_files.size());
    for (const HeightRaster& file : m_files)
        transforms.emplace_back(grid, *file.georeference());
    const MapSize room = box.extentAbout(centre);
    const auto isCovered = [&](MapSize size) {
        if (size.columns > room.columns || size.rows > room.rows)
            return false;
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
    const double aspect = double(room.columns) / std::max(room.rows, 1);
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
