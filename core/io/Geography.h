#pragma once

#include "core/document/Document.h"

class OGRCoordinateTransformation;

namespace defilade {

/// On WGS 84.
struct LatLon {
    Degrees latitude;
    Degrees longitude;

    friend bool operator==(LatLon, LatLon) = default;
};

/// Such as "35.88800° N, 14.37800° E", which `parseLatLon` reads back.
QString toText(LatLon place);

/// Its longitudes run past 180° if it straddles that.
struct LatLonBox {
    LatLon southWest{{90}, {360}};
    LatLon northEast{{-90}, {-360}};

    bool isEmpty() const
    {
        return southWest.latitude > northEast.latitude || southWest.longitude > northEast.longitude;
    }
    LatLon centre() const;
    bool contains(LatLon place) const;
    LatLonBox intersected(const LatLonBox& other) const;
    /// About how many cells fit in it, centred there.
    MapSize extentAbout(LatLon place) const;
    MapSize extent() const { return extentAbout(centre()); }

    void include(LatLon place);
    void include(const LatLonBox& other);

private:
    /// The same meridian, counted the short way round from this box.
    Degrees nearby(Degrees longitude) const;
};

/// "A to B".
QString toText(const LatLonBox& box);

/// A map of that size about that centre, in a transverse Mercator projection of its own, where a cell is
/// 10 m on the ground to 0.002% even on the largest map. The top of the map faces `turn`.
Georeference localGeoreference(LatLon centre, MapSize size, Degrees turn = {});

/// A position in a raster: columns and rows, counted from its first corner.
struct GridPoint {
    double x = 0;
    double y = 0;
};

/// By the six terms of a GDAL geotransform.
inline GridPoint affine(const std::array<double, 6>& terms, GridPoint point)
{
    return {terms[0] + terms[1] * point.x + terms[2] * point.y,
            terms[3] + terms[4] * point.x + terms[5] * point.y};
}

/// A point in `GridTransform::degrees()`.
inline LatLon latLonOf(GridPoint point)
{
    return {{point.y}, {point.x}};
}

/// Points over a rectangle, its edges included.
std::vector<GridPoint> latticeOver(GridPoint first, GridPoint last, int steps);
/// Round a rectangle of a raster.
LatLonBox boxAround(const Georeference& grid, GridPoint first, GridPoint last);
QString missingSystemMessage();

/// Carries positions from one raster to another. One serves one thread at a time.
class GridTransform {
public:
    GridTransform(const Georeference& from, const Georeference& to);

    /// A "raster" whose x is longitude and whose y is latitude.
    static Georeference degrees();

    /// A point that has no place in the other system becomes NaN.
    void apply(std::span<GridPoint> points) const;
    GridPoint operator()(GridPoint point) const;

private:
    std::shared_ptr<OGRCoordinateTransformation> m_transformation;
    std::array<double, 6> m_from;
    std::array<double, 6> m_toInverse{};
    std::optional<double> m_nearLongitude;
};

/// From the map's cells. Absent unless its coordinate system has a known place on the earth.
std::optional<GridTransform> toDegreesOf(const Document& map);
std::optional<LatLon> centreOnEarth(const Document& map);

} // namespace defilade
