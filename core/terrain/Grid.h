#pragma once

#include "core/terrain/Units.h"

#include <algorithm>
#include <cstddef>

namespace defilade {

inline constexpr Metres cellSize{10.0};

/// Columns run east and rows run south from the north-west corner. Cells sort in reading order.
struct Cell {
    int col = 0;
    int row = 0;

    friend constexpr bool operator==(Cell, Cell) = default;
    friend constexpr auto operator<=>(Cell a, Cell b)
    {
        return a.row != b.row ? a.row <=> b.row : a.col <=> b.col;
    }
    friend constexpr Cell operator+(Cell a, Cell b) { return {a.col + b.col, a.row + b.row}; }
    friend constexpr Cell operator-(Cell a, Cell b) { return {a.col - b.col, a.row - b.row}; }
};

/// `right` and `bottom` are one past the last cell.
struct CellRect {
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;

    static constexpr CellRect of(Cell cell) { return {cell.col, cell.row, cell.col + 1, cell.row + 1}; }
    static constexpr CellRect spanning(Cell a, Cell b) { return of(a).united(of(b)); }

    constexpr int width() const { return right - left; }
    constexpr int height() const { return bottom - top; }
    constexpr bool isEmpty() const { return right <= left || bottom <= top; }
    constexpr bool contains(Cell c) const
    {
        return c.col >= left && c.col < right && c.row >= top && c.row < bottom;
    }
    constexpr bool intersects(CellRect other) const { return !intersected(other).isEmpty(); }
    constexpr CellRect grown(int by) const { return {left - by, top - by, right + by, bottom + by}; }

    constexpr CellRect intersected(CellRect other) const
    {
        return {std::max(left, other.left), std::max(top, other.top), std::min(right, other.right),
                std::min(bottom, other.bottom)};
    }

    constexpr CellRect united(CellRect other) const
    {
        if (isEmpty() || other.isEmpty())
            return isEmpty() ? other : *this;
        return {std::min(left, other.left), std::min(top, other.top), std::max(right, other.right),
                std::max(bottom, other.bottom)};
    }

    template <typename Visit>
    constexpr void forEach(const Visit& visit) const
    {
        for (int row = top; row < bottom; ++row)
            for (int col = left; col < right; ++col)
                visit(Cell{col, row});
    }

    friend constexpr bool operator==(CellRect, CellRect) = default;
};

struct MapSize {
    int columns = 0;
    int rows = 0;

    constexpr CellRect bounds() const { return {0, 0, columns, rows}; }
    constexpr bool contains(Cell cell) const { return bounds().contains(cell); }
    constexpr std::size_t cellCount() const { return std::size_t(columns) * std::size_t(rows); }
    constexpr Metres width() const { return cellSize * columns; }
    constexpr Metres height() const { return cellSize * rows; }

    constexpr Cell clamped(Cell cell) const
    {
        return {std::clamp(cell.col, 0, columns - 1), std::clamp(cell.row, 0, rows - 1)};
    }

    friend constexpr bool operator==(MapSize, MapSize) = default;
};

/// Metres east and south of the map's north-west corner.
struct MapPoint {
    double x = 0;
    double y = 0;

    friend constexpr bool operator==(MapPoint, MapPoint) = default;
    friend constexpr MapPoint operator+(MapPoint a, MapPoint b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr MapPoint operator-(MapPoint a, MapPoint b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr MapPoint operator*(MapPoint a, double factor) { return {a.x * factor, a.y * factor}; }
    friend constexpr double dot(MapPoint a, MapPoint b) { return a.x * b.x + a.y * b.y; }
    friend constexpr double cross(MapPoint a, MapPoint b) { return a.x * b.y - a.y * b.x; }
};

constexpr MapPoint centreOf(Cell cell)
{
    return MapPoint{cell.col + 0.5, cell.row + 0.5} * cellSize.value;
}

constexpr MapPoint cornerOf(Cell cell)
{
    return MapPoint{double(cell.col), double(cell.row)} * cellSize.value;
}

inline Cell cellAt(MapPoint point)
{
    return {int(std::floor(point.x / cellSize.value)), int(std::floor(point.y / cellSize.value))};
}

constexpr MapPoint between(MapPoint a, MapPoint b, double share)
{
    return a + (b - a) * share;
}

inline Metres distance(MapPoint a, MapPoint b)
{
    const MapPoint step = b - a;
    return {std::sqrt(step.x * step.x + step.y * step.y)};
}

inline Metres distance(Cell a, Cell b)
{
    return distance(centreOf(a), centreOf(b));
}

inline MapPoint along(MapPoint from, Degrees bearing, Metres length)
{
    return from + MapPoint{std::sin(toRadians(bearing)), -std::cos(toRadians(bearing))} * length.value;
}

/// From 0 up to 360.
inline Degrees bearingOf(MapPoint from, MapPoint to)
{
    return {std::fmod(std::atan2(to.x - from.x, from.y - to.y) / toRadians({1}) + 360.0, 360.0)};
}

} // namespace defilade
