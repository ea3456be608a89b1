#pragma once

#include "core/hex/Hex.h"
#include "core/terrain/Reframe.h"

namespace defilade {

/// How the grid lies on the map.
struct HexLayout {
    static constexpr Metres narrowest{20};
    static constexpr Metres widest{5000};

    Metres width{40};        ///< across the flats
    MapPoint origin;         ///< the centre of hex 0,0
    Degrees turn;            ///< clockwise; at 0 the hexes are flat-topped and the columns run east
    bool isMirrored = false; ///< before it is turned, the columns run west
    int columns = 0;         ///< counted from the origin; 0 for as many as the map holds
    int rows = 0;

    Metres sideLength() const { return width * (1 / std::sqrt(3.0)); }
    /// Whether a corner, rather than a side, is nearest the top of the map.
    bool isPointyTopped() const { return std::abs(std::remainder(turn.value, 60)) > 15; }
    /// With columns that run down the map and rows that run east, or the other way about.
    void setPointyTopped(bool isPointy);
    HexLayout reframed(const Reframe& reframe) const;

    friend bool operator==(const HexLayout&, const HexLayout&) = default;
};

/// Between the grid and the map's metres.
class HexFrame {
public:
    explicit HexFrame(const HexLayout& layout = {});

    MapPoint toMap(HexPoint point) const { return m_origin + m_alongX * point.x + m_alongY * point.y; }
    MapPoint centreOf(Hex hex) const { return toMap(pointOf(hex)); }
    MapPoint cornerOf(Hex hex, int corner) const { return toMap(pointOf(hex, corner)); }
    MapPoint middleOf(HexEdge edge) const
    {
        return between(centreOf(edge.hex), centreOf(edge.beyond()), 0.5);
    }
    /// With `share` below 1, drawn in towards the centre.
    std::vector<MapPoint> outlineOf(Hex hex, double share = 1) const;
    /// Not clipped to the map.
    CellRect cellsRound(Hex hex) const;

    Hex hexAt(MapPoint point) const;
    /// Seen from the hex that the point is in.
    HexEdge edgeNear(MapPoint point) const;
    HexPoint cornerNear(MapPoint point) const;
    /// Every hex that reaches into the area, and a few more.
    HexRect hexesOver(CellRect area) const;

private:
    MapPoint toGrid(MapPoint point) const;

    MapPoint m_origin;
    MapPoint m_alongX;
    MapPoint m_alongY;
};

struct HexSnap {
    bool centres = false;
    bool sides = false; ///< their middles
    bool corners = false;

    bool isOn() const { return centres || sides || corners; }
};

/// The nearest of the chosen places, or the point itself if none is chosen.
MapPoint snapped(MapPoint point, const HexFrame& frame, HexSnap snap);

} // namespace defilade
