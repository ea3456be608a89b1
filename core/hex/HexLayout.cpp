#include "core/hex/HexLayout.h"

namespace defilade {
namespace {

/// Exact at right angles, so that a turned map's hexes hold the very same cells.
MapPoint directionOf(Degrees turn)
{
    const MapPoint unit{std::cos(toRadians(turn)), std::sin(toRadians(turn))};
    return std::fmod(turn.value, 90) == 0 ? MapPoint{std::round(unit.x), std::round(unit.y)} : unit;
}

template <typename PlaceOf>
int nearestOfSix(MapPoint point, const PlaceOf& placeOf)
{
    return std::ranges::min({0, 1, 2, 3, 4, 5}, {},
                            [&](int index) { return distance(point, placeOf(index)); });
}

} // namespace

void HexLayout::setPointyTopped(bool isPointy)
{
    turn = {isPointy ? 270.0 : 0.0};
    isMirrored = isPointy;
}

HexLayout HexLayout::reframed(const Reframe& reframe) const
{
    HexLayout moved = *this;
    moved.origin = reframe(origin);
    moved.turn = reframe(turn);
    moved.isMirrored = isMirrored != reframe.flips;
    return moved;
}

HexFrame::HexFrame(const HexLayout& layout) : m_origin(layout.origin)
{
    const MapPoint east = directionOf(layout.turn);
    m_alongX = east * (layout.sideLength().value / (layout.isMirrored ? -2 : 2));
    m_alongY = MapPoint{-east.y, east.x} * (layout.width.value / 2);
}

MapPoint HexFrame::toGrid(MapPoint point) const
{
    const MapPoint offset = point - m_origin;
    return {dot(offset, m_alongX) / dot(m_alongX, m_alongX), dot(offset, m_alongY) / dot(m_alongY, m_alongY)};
}

std::vector<MapPoint> HexFrame::outlineOf(Hex hex, double share) const
{
    std::vector<MapPoint> corners(hexSides);
    for (int corner = 0; corner < hexSides; ++corner)
        corners[corner] = between(centreOf(hex), cornerOf(hex, corner), share);
    return corners;
}

CellRect HexFrame::cellsRound(Hex hex) const
{
    CellRect cells;
    for (int corner = 0; corner < hexSides; ++corner)
        cells = cells.united(CellRect::of(cellAt(cornerOf(hex, corner))));
    return cells;
}

Hex HexFrame::hexAt(MapPoint point) const
{
    // A cell's centre often lies exactly on a hexside. The nudge settles which hex has it, whatever the
    // rounding.
    constexpr double farthest = 1e6;
    const MapPoint grid = toGrid(point);
    const double x = std::clamp(grid.x, -farthest, farthest) + 1e-7;
    const double y = std::clamp(grid.y, -farthest, farthest) + 3e-7;
    const auto nearestIn = [&](int col) {
        const Hex hex{col, int(std::floor((y - (col & 1) + 1) / 2))};
        const MapPoint away{x - pointOf(hex).x, y - pointOf(hex).y};
        return std::pair(away.x * away.x + 3 * away.y * away.y, hex);
    };
    const int col = int(std::floor(x / 3));
    return std::min(nearestIn(col), nearestIn(col + 1)).second;
}

HexEdge HexFrame::edgeNear(MapPoint point) const
{
    const Hex hex = hexAt(point);
    return {hex, nearestOfSix(point, [&](int side) { return middleOf({hex, side}); })};
}

HexPoint HexFrame::cornerNear(MapPoint point) const
{
    const Hex hex = hexAt(point);
    return pointOf(hex, nearestOfSix(point, [&](int corner) { return cornerOf(hex, corner); }));
}

HexRect HexFrame::hexesOver(CellRect area) const
{
    HexRect hexes;
    for (const int col : {area.left, area.right})
        for (const int row : {area.top, area.bottom})
            hexes = hexes.united(HexRect::of(hexAt(defilade::cornerOf({col, row}))));
    return hexes.grown(1);
}

MapPoint snapped(MapPoint point, const HexFrame& frame, HexSnap snap)
{
    std::vector<MapPoint> places;
    if (snap.centres)
        places.push_back(frame.centreOf(frame.hexAt(point)));
    if (snap.sides)
        places.push_back(frame.middleOf(frame.edgeNear(point)));
    if (snap.corners)
        places.push_back(frame.toMap(frame.cornerNear(point)));
    return places.empty()
               ? point
               : std::ranges::min(places, {}, [&](MapPoint place) { return distance(place, point); });
}

} // namespace defilade
