#pragma once

#include "core/terrain/Grid.h"

#include <QPointF>

#include <optional>

namespace defilade {

/// A point in the air over the map.
struct Spot {
    MapPoint at;
    Metres altitude;
};

inline Spot between(const Spot& a, const Spot& b, double share)
{
    return {between(a.at, b.at, share), a.altitude + (b.altitude - a.altitude) * share};
}

/// How a view sees the map. Markers and input are written once against this, for both views.
/// Screen positions are a widget's logical pixels.
class Viewpoint {
public:
    Viewpoint() = default;
    Viewpoint(const Viewpoint&) = default;
    Viewpoint& operator=(const Viewpoint&) = default;
    virtual ~Viewpoint() = default;

    /// Absent behind the camera.
    virtual std::optional<QPointF> toScreen(const Spot& spot) const = 0;
    /// The ground there, or a place off the map in that direction.
    virtual MapPoint toMap(QPointF screen) const = 0;
    /// How much ground a logical pixel spans near that spot.
    virtual Metres pixelAt(const Spot& spot) const = 0;
    /// From inside a sight line, rings and rays would only be in the way.
    virtual bool isAtEyeLevel() const { return false; }

    /// Moves the map so that what was under `from` is under `to`.
    virtual void pan(QPointF from, QPointF to) = 0;
    virtual void zoom(QPointF about, double factor) = 0;
    /// A drag with the right button.
    virtual void turn(QPointF from, QPointF to) { pan(from, to); }
};

} // namespace defilade
