#pragma once

#include "core/sight/Ray.h"

namespace defilade {

/// A snapshot of a terrain with what makes questions about it quick: each cell's obstacle height, and a
/// pyramid of maxima that lets whole regions be passed over. It holds nothing about any observer.
class SightIndex {
public:
    static constexpr int blockShift = 3;
    static constexpr int blockSide = 1 << blockShift;

    /// No point that the rule tests within a cell of a region is higher than these two together.
    struct Peak {
        Decimetres ground{std::numeric_limits<std::int32_t>::min() / 2}; ///< the cells round it included
        Decimetres obstacle;

        void include(const Peak& other)
        {
            ground = std::max(ground, other.ground);
            obstacle = std::max(obstacle, other.obstacle);
        }
    };

    explicit SightIndex(const Terrain& terrain);

    /// Catches up with a later state of the map, redoing only the tiles that differ and those next to
    /// changed ground. Returns how many.
    int update(const Terrain& terrain);

    const Terrain& terrain() const { return m_terrain; }
    /// In decimetres.
    const Raster<std::uint16_t>& obstacles() const { return m_obstacles; }
    /// Of `area`, which is on the map, or of somewhat more.
    Peak peakOf(CellRect area) const;
    /// Blocks are `blockSide` cells across at level 0, and twice that at each next; the top has one.
    const Peak& peakAt(int level, Cell block) const
    {
        return m_levels[level].peaks[block.row * m_levels[level].blocks.columns + block.col];
    }
    int topLevel() const { return int(m_levels.size()) - 1; }

    /// The same answers as the plain ray's.
    Decimetres lowestVisibleHeight(SightEnd from, Cell to) const;
    bool isClear(SightEnd from, SightEnd to) const;

    /// The lowest visible height, counting only the stretch of the line from after step `first` to `last`.
    /// The answer is at least `least`, and the search stops once it is over `most`.
    Decimetres lowestVisibleOver(SightEnd from, Cell to, int first, int last, Decimetres least,
                                 Decimetres most) const;

private:
    struct Level {
        MapSize blocks;
        std::vector<Peak> peaks;

        Peak& at(Cell block) { return peaks[std::size_t(block.row) * blocks.columns + block.col]; }
    };

    std::vector<int> tilesThatDiffer(const Terrain& terrain) const;
    void rebuild(const std::vector<int>& tiles);
    void rebuildTile(int tile, const std::array<std::uint16_t, 256>& coverHeights);

    Terrain m_terrain;
    Raster<std::uint16_t> m_obstacles;
    std::vector<Level> m_levels;
};

} // namespace defilade
