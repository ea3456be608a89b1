#pragma once

#include "core/terrain/Grid.h"

#include <QSharedData>

#include <array>
#include <span>
#include <utility>
#include <vector>

namespace defilade {

inline constexpr int tileShift = 6;
inline constexpr int tileSide = 1 << tileShift;
inline constexpr int tileArea = tileSide * tileSide;

/// How a map's cells divide into square tiles, numbered in reading order.
class Tiling {
public:
    explicit Tiling(MapSize size = {}) : m_size(size), m_across((size.columns + tileSide - 1) >> tileShift) {}

    MapSize size() const { return m_size; }
    int count() const { return m_across * ((m_size.rows + tileSide - 1) >> tileShift); }
    int tileOf(Cell cell) const { return (cell.row >> tileShift) * m_across + (cell.col >> tileShift); }

    static int offsetOf(Cell cell)
    {
        return ((cell.row & (tileSide - 1)) << tileShift) | (cell.col & (tileSide - 1));
    }

    CellRect cellsOf(int tile) const
    {
        const int left = (tile % m_across) * tileSide;
        const int top = (tile / m_across) * tileSide;
        return CellRect{left, top, left + tileSide, top + tileSide}.intersected(m_size.bounds());
    }

    /// Calls `visit(tile, part)` with each tile's part of `area`.
    template <typename Visit>
    void split(CellRect area, const Visit& visit) const
    {
        area = area.intersected(m_size.bounds());
        if (area.isEmpty())
            return;
        for (int top = area.top & -tileSide; top < area.bottom; top += tileSide)
            for (int left = area.left & -tileSide; left < area.right; left += tileSide)
                visit(tileOf({left, top}), area.intersected({left, top, left + tileSide, top + tileSide}));
    }

private:
    MapSize m_size;
    int m_across;
};

/// One value a cell, in tiles that are shared until written. So a copy is a cheap snapshot for another
/// thread, an untouched layer takes no room, and a tile's address says whether it has changed.
/// Different threads may write to different tiles.
template <typename T>
class Raster {
public:
    struct Tile : QSharedData {
        std::array<T, tileArea> cells;
    };
    using SharedTile = QSharedDataPointer<Tile>;

    Raster() = default;
    Raster(MapSize size, T value) : Raster(size, uniformTile(value)) {}
    Raster(MapSize size, const SharedTile& everywhere) : m_tiling(size), m_tiles(m_tiling.count(), everywhere)
    {
    }

    static SharedTile uniformTile(T value)
    {
        auto* tile = new Tile;
        tile->cells.fill(value);
        return SharedTile(tile);
    }

    MapSize size() const { return m_tiling.size(); }
    const Tiling& tiling() const { return m_tiling; }

    T at(Cell cell) const { return *from(cell); }
    /// The cells from `cell` to the end of its tile's row. The next row is `tileSide` further on.
    const T* from(Cell cell) const { return &m_tiles[m_tiling.tileOf(cell)]->cells[Tiling::offsetOf(cell)]; }
    T* writableFrom(Cell cell)
    {
        SharedTile& tile = m_tiles[m_tiling.tileOf(cell)];
        if (!tile) // Qt allows for a null pointer, and the compiler would warn of writing through it
            std::unreachable();
        return &tile->cells[Tiling::offsetOf(cell)];
    }

    void set(Cell cell, T value)
    {
        if (at(cell) != value)
            *writableFrom(cell) = value;
    }

    void fill(CellRect area, T value)
    {
        m_tiling.split(area, [&](int, CellRect part) {
            for (int row = part.top; row < part.bottom; ++row)
                std::fill_n(writableFrom({part.left, row}), part.width(), value);
        });
    }

    const SharedTile& tile(int index) const { return m_tiles[index]; }
    void setTile(int index, SharedTile tile) { m_tiles[index] = std::move(tile); }

    /// Copies `area` out, row after row.
    void read(CellRect area, std::span<T> values) const
    {
        m_tiling.split(area, [&](int, CellRect part) {
            for (int row = part.top; row < part.bottom; ++row)
                std::copy_n(from({part.left, row}), part.width(), &values[indexIn(area, {part.left, row})]);
        });
    }

    /// Copies `area` in. A tile that would not change stays shared.
    void write(CellRect area, std::span<const T> values)
    {
        m_tiling.split(area, [&](int, CellRect part) {
            for (int row = part.top; row < part.bottom; ++row) {
                const T* source = &values[indexIn(area, {part.left, row})];
                if (!std::equal(source, source + part.width(), from({part.left, row})))
                    std::copy_n(source, part.width(), writableFrom({part.left, row}));
            }
        });
    }

    friend bool operator==(const Raster& a, const Raster& b)
    {
        bool same = a.size() == b.size();
        a.m_tiling.split(a.size().bounds(), [&](int index, CellRect part) {
            for (int row = part.top; same && row < part.bottom && a.tile(index) != b.tile(index); ++row) {
                const T* first = a.from({part.left, row});
                same = std::equal(first, first + part.width(), b.from({part.left, row}));
            }
        });
        return same;
    }

private:
    static std::size_t indexIn(CellRect area, Cell cell)
    {
        return std::size_t(cell.row - area.top) * area.width() + (cell.col - area.left);
    }

    Tiling m_tiling;
    std::vector<SharedTile> m_tiles;
};

} // namespace defilade
