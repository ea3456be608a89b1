#include "core/io/bake/Feature.h"

#include "core/io/bake/OsmFile.h"
#include "core/io/bake/VectorFile.h"
#include "core/terrain/Error.h"

#include <QRegularExpression>

namespace defilade {

std::pair<GridPoint, GridPoint> FeatureRequest::boundsIn(const Georeference& other) const
{
    constexpr double margin = 55; // cells: half of the widest line, and some
    std::vector<GridPoint> points =
        latticeOver({-margin, -margin}, {size.columns + margin, size.rows + margin}, 8);
    GridTransform(grid, other).apply(points);
    GridPoint least{qInf(), qInf()};
    GridPoint most{-qInf(), -qInf()};
    for (const GridPoint point : points) { // NaN loses every comparison
        least = {std::min(least.x, point.x), std::min(least.y, point.y)};
        most = {std::max(most.x, point.x), std::max(most.y, point.y)};
    }
    return {least, most};
}

std::optional<MapPoint> placeOf(GridPoint point)
{
    if (std::abs(point.x) < 1e7 && std::abs(point.y) < 1e7)
        return MapPoint{point.x, point.y} * cellSize.value;
    return {};
}

Ring onMap(std::vector<GridPoint> points, const GridTransform& toMap)
{
    toMap.apply(points);
    Ring ring;
    ring.reserve(points.size());
    for (const GridPoint point : points)
        if (const auto place = placeOf(point))
            ring.push_back(*place);
    return ring;
}

bool isFeatureFile(const QString& path)
{
    static const QRegularExpression suffix(R"(\.(geojson|json|gpkg|shp)$)",
                                           QRegularExpression::CaseInsensitiveOption);
    return isOsmFile(path) || path.contains(suffix);
}

void readFeatures(const QString& path, const FeatureRequest& request)
{
    concerning(path, [&] { isOsmFile(path) ? readOsmFile(path, request) : readVectorFile(path, request); });
}

LatLonBox featureCoverage(const QStringList& paths, const QString& system)
{
    LatLonBox all;
    for (const QString& path : paths)
        all.include(concerning(
            path, [&] { return isOsmFile(path) ? osmCoverage(path) : vectorCoverage(path, system); }));
    return all;
}

} // namespace defilade
