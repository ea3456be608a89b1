#pragma once

#include <algorithm>
#include <array>
#include <compare>
#include <cstdlib>

namespace defilade {

/// A place on the one grid that every rule works on: flat-topped hexes in columns, rows running down, and
/// odd columns half a hex lower. How it lies on the map is a `HexLayout`, and its names a `HexNumbering`.
struct Hex {
    int col = 0;
    int row = 0;

    friend constexpr auto operator<=>(Hex, Hex) = default;
};

/// The grid, stretched so that every centre and corner has whole coordinates.
struct HexPoint {
    int x = 0;
    int y = 0;

    friend constexpr auto operator<=>(HexPoint, HexPoint) = default;
    friend constexpr HexPoint operator+(HexPoint a, HexPoint b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr HexPoint operator-(HexPoint a, HexPoint b) { return {a.x - b.x, a.y - b.y}; }
};

/// Sides run clockwise from 0 at the top. Side `n` joins corners `n` and `n + 1`.
inline constexpr int hexSides = 6;
inline constexpr std::array<HexPoint, hexSides> toHexCorner{
    {{-1, -1}, {1, -1}, {2, 0}, {1, 1}, {-1, 1}, {-2, 0}}};
inline constexpr std::array<HexPoint, hexSides> toNextHex{
    {{0, -2}, {3, -1}, {3, 1}, {0, 2}, {-3, 1}, {-3, -1}}};

constexpr int oppositeOf(int side)
{
    return (side + 3) % hexSides;
}

constexpr HexPoint pointOf(Hex hex)
{
    return {3 * hex.col, 2 * hex.row + (hex.col & 1)};
}

constexpr HexPoint pointOf(Hex hex, int corner)
{
    return pointOf(hex) + toHexCorner[corner % hexSides];
}

constexpr Hex hexWithCentre(HexPoint centre)
{
    return {centre.x / 3, centre.y >> 1};
}

constexpr Hex neighbourOf(Hex hex, int side)
{
    return hexWithCentre(pointOf(hex) + toNextHex[side]);
}

/// The side of `from` that `to` lies across, or -1.
constexpr int sideTowards(Hex from, Hex to)
{
    const auto* found = std::find(toNextHex.data(), toNextHex.data() + hexSides, pointOf(to) - pointOf(from));
    return found == toNextHex.data() + hexSides ? -1 : int(found - toNextHex.data());
}

inline int rangeBetween(Hex a, Hex b)
{
    const int columns = std::abs(a.col - b.col);
    return columns + std::max(0, (std::abs(pointOf(a).y - pointOf(b).y) - columns) / 2);
}

/// A hexside, seen from one of its two hexes.
struct HexEdge {
    Hex hex;
    int side = 0;

    constexpr Hex beyond() const { return neighbourOf(hex, side); }
    constexpr HexEdge reversed() const { return {beyond(), oppositeOf(side)}; }
    /// Each hexside has one way of being seen that is this, and is stored under it.
    constexpr bool isPrimary() const { return side < 3; }
    constexpr HexEdge primary() const { return isPrimary() ? *this : reversed(); }

    friend constexpr auto operator<=>(HexEdge, HexEdge) = default;
};

/// Columns and rows; `right` and `bottom` are one past the last.
struct HexRect {
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;

    static constexpr HexRect of(Hex hex) { return {hex.col, hex.row, hex.col + 1, hex.row + 1}; }

    constexpr int width() const { return std::max(0, right - left); }
    constexpr int height() const { return std::max(0, bottom - top); }
    constexpr int count() const { return width() * height(); }
    constexpr bool isEmpty() const { return right <= left || bottom <= top; }
    constexpr bool contains(Hex hex) const
    {
        return hex.col >= left && hex.col < right && hex.row >= top && hex.row < bottom;
    }
    constexpr HexRect grown(int by) const { return {left - by, top - by, right + by, bottom + by}; }

    constexpr HexRect intersected(HexRect other) const
    {
        return {std::max(left, other.left), std::max(top, other.top), std::min(right, other.right),
                std::min(bottom, other.bottom)};
    }

    constexpr HexRect united(HexRect other) const
    {
        if (isEmpty() || other.isEmpty())
            return isEmpty() ? other : *this;
        return {std::min(left, other.left), std::min(top, other.top), std::max(right, other.right),
                std::max(bottom, other.bottom)};
    }

    /// Column by column, as `forEach` goes.
    constexpr int indexOf(Hex hex) const { return (hex.col - left) * (bottom - top) + hex.row - top; }

    template <typename Visit>
    constexpr void forEach(const Visit& visit) const
    {
        for (int col = left; col < right; ++col)
            for (int row = top; row < bottom; ++row)
                visit(Hex{col, row});
    }

    friend constexpr bool operator==(HexRect, HexRect) = default;
};

/// A board has at most this many columns, and as many rows.
inline constexpr int mostHexesAcross = 1000;

} // namespace defilade
