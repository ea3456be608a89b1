#include "core/sight/HullDown.h"

#include "core/sight/Teams.h"

namespace defilade {
namespace {

/// Exact at the multiples of 30° where the sine is rational. Only there can a product be exactly a half,
/// and `std::sin` gives 0.49999999999999994 for 30°, which would round the wrong way.
double sine(Degrees angle)
{
    const double value = std::sin(toRadians(angle));
    const double halves = std::round(value * 2) / 2;
    return std::abs(value - halves) < 1e-12 ? halves : value;
}

std::optional<Cell> viewerAlong(MapSize size, Cell at, Degrees bearing, Metres range)
{
    const double east = sine(bearing);
    const double north = sine(bearing + Degrees{90});
    const double farthest = std::min(std::round(range / cellSize), double(size.columns + size.rows + 5));
    for (int cells = int(farthest); cells >= std::min(shortestArcRange / cellSize, farthest) && cells > 0;
         --cells) {
        const Cell viewer = at + Cell{int(std::lround(cells * east)), -int(std::lround(cells * north))};
        if (size.contains(viewer))
            return viewer;
    }
    return {};
}

} // namespace

Exposure exposureTo(const Terrain& terrain, SightEnd attacker, Cell at, const UnitType& unit)
{
    return Silhouette::of(unit).exposure(
        lowestVisibleHeight(terrain, attacker, unit.vehicle ? at : teamCell(terrain, at, attacker.cell)));
}

BearingExposure exposureAlong(const Terrain& terrain, Cell at, const UnitType& unit, Degrees bearing,
                              Metres range)
{
    const std::optional<Cell> viewer = viewerAlong(terrain.size(), at, bearing, range);
    if (!viewer)
        return {.bearing = bearing};
    return {bearing, exposureTo(terrain, {*viewer, unit.eye}, at, unit), viewer,
            terrain.obstacleAt(*viewer).height > unit.eye};
}

std::vector<BearingExposure> hullDownArcs(const Terrain& terrain, Cell at, const UnitType& unit, Metres range,
                                          Degrees step)
{
    std::vector<BearingExposure> arcs;
    for (int index = 0; step * index < Degrees{360 - 1e-9}; ++index)
        arcs.push_back(exposureAlong(terrain, at, unit, step * index, range));
    return arcs;
}

} // namespace defilade
