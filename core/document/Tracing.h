#pragma once

#include "core/terrain/Reframe.h"

#include <QByteArray>

namespace defilade {

/// Where a picture lies on the map.
struct Placement {
    MapPoint corner; ///< the picture's top left
    MapPoint across; ///< from there to its top right
    MapPoint down;   ///< and to its bottom left

    /// As large as fits, upright and centred.
    static Placement fitting(MapSize map, double widthOverHeight);

    MapPoint centre() const { return corner + (across + down) * 0.5; }
    Metres width() const { return distance({}, across); }
    /// Clockwise, from -180 to 180.
    Degrees turn() const { return {std::remainder(bearingOf({}, across).value - 90, 360)}; }
    std::vector<MapPoint> corners() const
    {
        return {corner, corner + across, corner + across + down, corner + down};
    }

    Placement turned(MapPoint about, Degrees angle) const;
    Placement scaled(MapPoint about, double factor) const;
    /// Whether it is neither a speck nor a continent, so that it can be drawn, grasped and saved.
    bool isSensible() const;

    friend bool operator==(const Placement&, const Placement&) = default;
};

/// A sketch, scan or photograph to draw over. The map keeps it, and never prints it.
struct Tracing {
    /// A larger picture is shrunk to this.
    static constexpr int longestSide = 6000;

    QByteArray picture; ///< a PNG or JPEG file
    Placement placement;
    double opacity = 0.7;
    bool isLocked = false;

    bool isPng() const { return picture.mid(1, 3) == "PNG"; }
    /// Copies share the picture, so only the last one to hold it is charged for it.
    std::size_t bytes() const { return sizeof(Tracing) + (picture.isDetached() ? picture.size() : 0); }
    Tracing reframed(const Reframe& reframe) const;

    friend bool operator==(const Tracing&, const Tracing&) = default;
};

} // namespace defilade
