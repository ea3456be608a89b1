#pragma once

#include "core/terrain/Raster.h"

#include <optional>

namespace defilade {

/// How a block of cells is flipped, turned, and set in a new frame, in that order. Cells land on cells.
struct Reframe {
    MapSize from;
    MapSize to;
    bool flips = false;   ///< east and west change places
    int quarterTurns = 0; ///< clockwise, 0 to 3
    Cell offset;          ///< where the turned block's north-west cell lies in the new frame

    /// `area` may reach outside the block, which then grows.
    static Reframe cropping(MapSize size, CellRect area)
    {
        return {size, {area.width(), area.height()}, false, 0, {-area.left, -area.top}};
    }

    static Reframe turning(MapSize size, int quarterTurns, bool flips = false)
    {
        return {size, quarterTurns % 2 == 0 ? size : MapSize{size.rows, size.columns}, flips, quarterTurns};
    }

    /// The result may lie outside the new frame.
    MapPoint operator()(MapPoint point) const
    {
        const double width = from.width().value;
        const double height = from.height().value;
        const double x = flips ? width - point.x : point.x;
        const std::array<MapPoint, 4> turned{
            {{x, point.y}, {height - point.y, x}, {width - x, height - point.y}, {point.y, width - x}}};
        return turned[quarterTurns] + cornerOf(offset);
    }

    Cell operator()(Cell cell) const { return cellAt((*this)(centreOf(cell))); }

    Degrees operator()(Degrees bearing) const
    {
        return {std::fmod((flips ? 360 - bearing.value : bearing.value) + 90 * quarterTurns, 360)};
    }

    CellRect operator()(CellRect area) const
    {
        return CellRect::spanning((*this)(Cell{area.left, area.top}),
                                  (*this)(Cell{area.right - 1, area.bottom - 1}));
    }

    /// The way back.
    Reframe inverse() const
    {
        Reframe back{to, from, flips, flips ? quarterTurns : (4 - quarterTurns) % 4};
        back.offset = Cell{} - back((*this)(Cell{}));
        return back;
    }

    /// New cells get `outside` or, without it, the value of the nearest old cell.
    template <typename T>
    Raster<T> operator()(const Raster<T>& raster, std::type_identity_t<std::optional<T>> outside) const
    {
        const Reframe back = inverse();
        const Cell origin = back(Cell{});
        const Cell across = back(Cell{1, 0}) - origin;
        const Cell down = back(Cell{0, 1}) - origin;
        Raster<T> moved(to, outside.value_or(raster.at({})));
        to.bounds().forEach([&](Cell cell) {
            const Cell source = origin + Cell{across.col * cell.col + down.col * cell.row,
                                              across.row * cell.col + down.row * cell.row};
            if (!outside || from.contains(source))
                moved.set(cell, raster.at(from.clamped(source)));
        });
        return moved;
    }
};

} // namespace defilade
