#pragma once

#include "core/terrain/Progress.h"
#include "core/terrain/Reframe.h"

#include <map>

namespace defilade {

enum class ContourId : std::uint32_t;

/// A drawn contour or, with one point, a spot height. It is closed if it ends where it starts.
struct Contour {
    std::vector<MapPoint> points;
    Decimetres height;
    /// The ground that it was drawn on, without any contour's lift, at even steps along it. Remembering this
    /// is what lets a berm or a scrape made later survive the next change to the contours.
    std::vector<Decimetres> under;

    bool isSpot() const { return points.size() == 1; }
    bool isClosed() const { return points.size() > 3 && points.front() == points.back(); }
    std::vector<MapPoint> course() const;
    Decimetres underAt(std::size_t step, std::size_t steps) const
    {
        return under[step * under.size() / steps];
    }

    friend bool operator==(const Contour&, const Contour&) = default;
};

/// The drawn contours, and how much of the map's ground is their doing.
struct Contours {
    std::map<ContourId, Contour> all;
    Raster<Decimetres> lift;
    CellRect lifted; ///< round all the cells where `lift` isn't zero

    /// Round all that the contours reach if they leave the far ground alone, which most do.
    CellRect reachOn(MapSize map) const;
    /// Works `lift` out afresh.
    void interpolate(MapSize map, Progress& progress);

    /// Works `lifted` out from `lift`.
    void findLifted();

    std::size_t bytes() const;
    Contours reframed(const Reframe& reframe) const;

    friend bool operator==(const Contours& a, const Contours& b)
    {
        return a.all == b.all && a.lift == b.lift;
    }
};

} // namespace defilade
