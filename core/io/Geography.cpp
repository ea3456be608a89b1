#include "core/io/Geography.h"

#include "core/io/Gdal.h"
#include "core/terrain/Error.h"

#include <QCoreApplication>

namespace defilade {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(Geography)
};

OGRSpatialReference wgs84()
{
    gdal::prepare();
    OGRSpatialReference system;
    system.SetWellKnownGeogCS("WGS84");
    return system;
}

} // namespace

QString toText(LatLon place)
{
    const auto half = [](Degrees angle, char positive, char negative) {
        return QStringLiteral("%1° %2")
            .arg(std::abs(angle.value), 0, 'f', 5)
            .arg(angle.value < 0 ? negative : positive);
    };
    return half(place.latitude, 'N', 'S') + ", " + half(place.longitude, 'E', 'W');
}

QString toText(const LatLonBox& box)
{
    return Text::tr("%1 to %2").arg(toText(box.southWest), toText(box.northEast));
}

Degrees LatLonBox::nearby(Degrees longitude) const
{
    const Degrees middle = (southWest.longitude + northEast.longitude) * 0.5;
    return isEmpty() ? longitude : longitude - Degrees{360} * std::round((longitude - middle).value / 360);
}

LatLon LatLonBox::centre() const
{
    return {(southWest.latitude + northEast.latitude) * 0.5,
            {std::remainder((southWest.longitude + northEast.longitude).value / 2, 360.0)}};
}

bool LatLonBox::contains(LatLon place) const
{
    return !intersected({place, place}).isEmpty();
}

LatLonBox LatLonBox::intersected(const LatLonBox& other) const
{
    const Degrees middle = (other.southWest.longitude + other.northEast.longitude) * 0.5;
    const Degrees shift = nearby(middle) - middle;
    return {{std::max(southWest.latitude, other.southWest.latitude),
             std::max(southWest.longitude, other.southWest.longitude + shift)},
            {std::min(northEast.latitude, other.northEast.latitude),
             std::min(northEast.longitude, other.northEast.longitude + shift)}};
}

MapSize LatLonBox::extentAbout(LatLon place) const
{
    constexpr double cellsPerDegree = 11'170; // at most, anywhere
    const Degrees longitude = nearby(place.longitude);
    const Degrees across = std::min(longitude - southWest.longitude, northEast.longitude - longitude) *
                           std::cos(toRadians(place.latitude));
    const Degrees down = std::min(place.latitude - southWest.latitude, northEast.latitude - place.latitude);
    return {std::max(0, int(2 * across.value * cellsPerDegree)),
            std::max(0, int(2 * down.value * cellsPerDegree))};
}

void LatLonBox::include(LatLon place)
{
    place.longitude = nearby(place.longitude);
    southWest = {std::min(southWest.latitude, place.latitude),
                 std::min(southWest.longitude, place.longitude)};
    northEast = {std::max(northEast.latitude, place.latitude),
                 std::max(northEast.longitude, place.longitude)};
}

void LatLonBox::include(const LatLonBox& other)
{
    for (const LatLon place : {other.centre(), other.southWest, other.northEast})
        include(place);
}

std::vector<GridPoint> latticeOver(GridPoint first, GridPoint last, int steps)
{
    std::vector<GridPoint> points;
    CellRect{0, 0, steps + 1, steps + 1}.forEach([&](Cell at) {
        points.push_back({std::lerp(first.x, last.x, double(at.col) / steps),
                          std::lerp(first.y, last.y, double(at.row) / steps)});
    });
    return points;
}

LatLonBox boxAround(const Georeference& grid, GridPoint first, GridPoint last)
{
    std::vector<GridPoint> points = latticeOver(first, last, 8);
    GridTransform(grid, GridTransform::degrees()).apply(points);
    LatLonBox box;
    for (const GridPoint point : points)
        if (std::abs(point.y) <= 91)
            box.include(latLonOf(point));
    if (box.isEmpty())
        throw Error(Text::tr("its coordinates don't fit its coordinate system"));
    return box;
}

QString missingSystemMessage()
{
    return Text::tr("it has no coordinate system, so state its EPSG code; latitude and longitude is 4326");
}

Georeference localGeoreference(LatLon centre, MapSize size, Degrees turn)
{
    OGRSpatialReference system = wgs84();
    system.SetProjCS("Defilade local grid");
    system.SetTM(centre.latitude.value, centre.longitude.value, 1, 0, 0);
    const double cosine = std::cos(toRadians(turn)) * cellSize.value;
    const double sine = std::sin(toRadians(turn)) * cellSize.value;
    std::array<double, 6> transform{0, cosine, 0 - sine, 0, 0 - sine, -cosine};
    const GridPoint corner = affine(transform, {-size.columns / 2.0, -size.rows / 2.0});
    transform[0] = corner.x;
    transform[3] = corner.y;
    return {gdal::toWkt(system), transform};
}

GridTransform::GridTransform(const Georeference& from, const Georeference& to) : m_from(from.transform)
{
    const OGRSpatialReference source = gdal::systemFromWkt(from.wkt);
    const OGRSpatialReference target = gdal::systemFromWkt(to.wkt);
    auto terms = to.transform;
    OGRCoordinateTransformation* transformation = OGRCreateCoordinateTransformation(&source, &target);
    m_transformation.reset(transformation, OGRCoordinateTransformation::DestroyCT);
    if (!transformation || !GDALInvGeoTransform(terms.data(), m_toInverse.data()))
        gdal::fail(Text::tr("its coordinate system can't be related to the earth"));
    // A raster in degrees may run past 180°, or be counted from 0 to 360.
    if (target.IsGeographic() && to.transform != degrees().transform)
        m_nearLongitude = to.transform[0];
}

Georeference GridTransform::degrees()
{
    static const Georeference grid{gdal::toWkt(wgs84()), {0, 1, 0, 0, 0, 1}};
    return grid;
}

void GridTransform::apply(std::span<GridPoint> points) const
{
    std::vector<double> x;
    std::vector<double> y;
    for (const GridPoint point : points) {
        x.push_back(affine(m_from, point).x);
        y.push_back(affine(m_from, point).y);
    }
    std::vector<int> done(points.size());
    m_transformation->Transform(int(points.size()), x.data(), y.data(), nullptr, done.data());
    for (std::size_t index = 0; index < points.size(); ++index) {
        if (m_nearLongitude) // into the turn that starts a degree before the raster does
            x[index] -= 360 * std::floor((x[index] - *m_nearLongitude + 1) / 360);
        points[index] = done[index] ? affine(m_toInverse, {x[index], y[index]}) : GridPoint{qQNaN(), qQNaN()};
    }
}

GridPoint GridTransform::operator()(GridPoint point) const
{
    apply({&point, 1});
    return point;
}

std::optional<GridTransform> toDegreesOf(const Document& map)
{
    const std::optional<Georeference>& grid = map.details().georeference;
    if (!grid || grid->wkt.isEmpty())
        return {};
    try {
        return GridTransform(*grid, GridTransform::degrees());
    } catch (const Error&) { // such as a site's own grid
        return {};
    }
}

std::optional<LatLon> centreOnEarth(const Document& map)
{
    const std::optional<GridTransform> toDegrees = toDegreesOf(map);
    if (!toDegrees)
        return {};
    const GridPoint centre = (*toDegrees)({map.size().columns / 2.0, map.size().rows / 2.0});
    return std::isnan(centre.x) ? std::nullopt : std::optional(latLonOf(centre));
}

} // namespace defilade
