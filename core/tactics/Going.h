#pragma once

#include "core/terrain/Terrain.h"

namespace defilade {

/// A vehicle's speed there, as a multiple of its speed in the open; 0 where it can't go.
double speedAt(const Terrain& terrain, Cell cell);
/// The chance of bogging on entering the cell.
double bogChanceAt(const Terrain& terrain, Cell cell, bool afterRain);
bool isTooSteep(const Terrain& terrain, const Vehicle& vehicle, Cell from, Cell to);
/// Whether a vehicle may drive from a cell to its neighbour. It is the same both ways.
bool canStep(const Terrain& terrain, const Vehicle& vehicle, Cell from, Cell to);

/// The steps that one vehicle can take on one terrain, laid out for searching. Cells are numbered in reading
/// order. A step takes the same time both ways.
class Going {
public:
    using Index = std::int32_t;

    /// The first four are straight, and the rest diagonal.
    static constexpr std::array<Cell, 8> directions{
        {{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, -1}, {-1, 1}, {1, -1}}};

    Going(const Terrain& terrain, const Vehicle& vehicle);

    const Terrain& terrain() const { return m_terrain; }
    MapSize size() const { return m_terrain.size(); }
    Index indexOf(Cell cell) const { return cell.row * m_pitch + cell.col; }
    Cell cellOf(Index index) const { return {index % m_pitch, index / m_pitch}; }
    /// The cells that have numbers: the map, and a few columns more.
    CellRect numbered() const { return {0, 0, m_pitch, size().rows}; }
    std::size_t count() const { return m_squares.size(); }

    /// Bounds on the seconds that any step takes.
    double quickestStep() const { return m_quickest; }
    double slowestStep() const { return m_slowest; }

    /// Calls `visit(next, seconds, isDiagonal)` for each step that can be taken from there.
    template <typename Visit>
    void forEachStep(Index from, const Visit& visit) const
    {
        const Square* here = &m_squares[from];
        const unsigned exits = here->exits;
        const StepTimes* times = &m_times[std::size_t(here->surface) * m_surfaces];
        [&]<std::size_t... Way>(std::index_sequence<Way...>) {
            (((exits >> Way & 1) != 0
                  ? visit(from + m_offsets[Way], times[here[m_offsets[Way]].surface][Way / 4], Way >= 4)
                  : void()),
             ...);
        }(std::make_index_sequence<8>());
    }

private:
    struct Square {
        std::uint8_t surface; ///< the cover whose speed counts
        std::uint8_t exits;   ///< a bit for each of `directions`
    };
    using StepTimes = std::array<double, 2>; ///< straight and diagonal

    /// Returns which surfaces are in those rows.
    std::array<bool, 256> layRows(int top, int bottom, const Vehicle& vehicle);

    Terrain m_terrain;
    int m_pitch; ///< never a power of two, which would put a column's cells all in one set of the cache
    std::size_t m_surfaces;
    std::array<Index, 8> m_offsets{};
    std::vector<Square> m_squares;
    std::vector<StepTimes> m_times; ///< for each pair of surfaces
    double m_quickest = 1;
    double m_slowest = 1;
};

} // namespace defilade
