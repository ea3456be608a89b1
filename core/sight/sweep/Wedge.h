#pragma once

#include "core/sight/SightIndex.h"
#include "core/terrain/Progress.h"

#include <atomic>

namespace defilade::sweep {

/// Turns a cell's lowest visible height, in decimetres, into its code: 0 if that is over `top`.
struct Grading {
    std::int32_t top;
    /// 2 up to this and 1 above it; or, if absent, 1 for `top` and one more for each decimetre lower.
    std::int32_t hullTop;
    bool isExact = true; ///< if not, a close case is taken at its upper bound

    static constexpr std::int32_t absent = -1;

    std::uint8_t codeFor(std::int32_t lowest) const
    {
        if (lowest > top)
            return 0;
        return std::uint8_t(hullTop == absent ? top + 1 - lowest : lowest > hullTop ? 1 : 2);
    }

    /// The greatest whole height with the same code as this one; for a hidden cell, the least.
    std::int32_t stepOf(float height) const
    {
        if (height > float(top))
            return top + 1;
        if (hullTop != absent)
            return height > float(hullTop) ? top : hullTop;
        return height <= 0 ? 0 : int(height) + (float(int(height)) < height);
    }
};

using Codes = Raster<std::uint8_t>;

const Codes::SharedTile& emptyTile();

/// Tiles of codes that come into being, as zeros, when the first thread writes to them.
class Output {
public:
    explicit Output(MapSize size) : m_tiling(size), m_tiles(m_tiling.count()) {}
    ~Output();
    Q_DISABLE_COPY_MOVE(Output)

    std::uint8_t* from(Cell cell)
    {
        std::atomic<Codes::Tile*>& slot = m_tiles[m_tiling.tileOf(cell)];
        Codes::Tile* tile = slot.load(std::memory_order_acquire);
        return &(tile ? tile : create(slot))->cells[Tiling::offsetOf(cell)];
    }

    Codes take();

private:
    static Codes::Tile* create(std::atomic<Codes::Tile*>& slot);

    Tiling m_tiling;
    std::vector<std::atomic<Codes::Tile*>> m_tiles;
};

/// One thread's share of a viewshed: a range of the directions in one quadrant, without its axes.
struct Wedge {
    SightEnd eye;
    int east; ///< 1 or -1
    int south;
    CellRect area; ///< the quadrant, axes included
    int bins;      ///< in the quadrant
    int firstBin;
    int endBin;

    /// Columns and rows outwards from the observer.
    Cell offsetOf(Cell cell) const
    {
        return {(cell.col - eye.cell.col) * east, (cell.row - eye.cell.row) * south};
    }
};

/// Writes the codes of the wedge's cells. It stops early if `progress` is cancelled.
void sweepWedge(const SightIndex& index, const Wedge& wedge, const Grading& grading, Output& output,
                const Progress* progress);

} // namespace defilade::sweep
