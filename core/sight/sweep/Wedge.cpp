// Highway compiles this file once for each instruction set, and picks one when the program runs.
#include "core/sight/sweep/Wedge.h"

#include "core/sight/TestPoints.h"

#include <bit>
#include <cstring>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/sight/sweep/Wedge.cpp"
#include <hwy/foreach_target.h>

#include "core/sight/sweep/TentRow-inl.h"

HWY_BEFORE_NAMESPACE();
namespace defilade::sweep::HWY_NAMESPACE {
namespace {

/// Walks the index's pyramid from the observer outwards, so that whatever can hide a cell comes before it.
class WedgeSweep {
public:
    WedgeSweep(const SightIndex& index, const Wedge& wedge, const Grading& grading, Output& output,
               const Progress* progress, Horizon& horizon)
        : m_index(index),
          m_terrain(index.terrain()),
          m_wedge(wedge),
          m_grading(grading),
          m_output(output),
          m_progress(progress),
          m_horizon(horizon),
          m_eye(altitudeOf(m_terrain, wedge.eye)),
          m_view{float(wedge.bins), float(wedge.firstBin),
                 m_terrain.hasCurvature() ? float(dropPerSquareCell) : 0},
          m_lastBin(wedge.endBin - wedge.firstBin - 1)
    {
        horizon.reset(m_lastBin + 1, 1e-4F + 6e-7F * m_view.bins);
    }

    void visit(int level, Cell block)
    {
        const int size = side << level;
        const CellRect cells =
            CellRect{block.col * size, block.row * size, (block.col + 1) * size, (block.row + 1) * size}
                .intersected(m_wedge.area);
        if (cells.isEmpty() || (level > 2 && m_progress && m_progress->isCancelled()))
            return;
        const Cell first = m_wedge.offsetOf({cells.left, cells.top});
        const Cell last = m_wedge.offsetOf({cells.right - 1, cells.bottom - 1});
        const Cell near{std::max(std::min(first.col, last.col) - 1, 0),
                        std::max(std::min(first.row, last.row) - 1, 0)};
        const Cell far{std::max(first.col, last.col), std::max(first.row, last.row)};
        // The directions of its cells' tents, which reach a cell back and half a cell to either side.
        const float left = float(near.row) / (float(near.row + far.col) + 0.5F) * m_view.bins -
                           m_view.firstBin - 2 * m_horizon.blur();
        const float right = (float(far.row) + 0.5F) / (float(far.row + near.col) + 0.5F) * m_view.bins -
                            m_view.firstBin + 2 * m_horizon.blur();
        if (right < 0 || left > float(m_lastBin + 1))
            return;
        const int firstBin = std::clamp(int(left), 0, m_lastBin);
        const int lastBin = std::min(int(right), m_lastBin);

        const SightIndex::Peak& peak = m_index.peakAt(level, block);
        const float nearDrop = m_view.drop * 0.9999F * float(near.col * near.col + near.row * near.row);
        const float rise = float((peak.ground - m_eye).value + std::max(peak.obstacle.value, m_grading.top)) -
                           nearDrop + 0.1F;
        const float steepest = rise / float(rise > 0 ? std::max(near.col + near.row, 1) : far.col + far.row);
        if (m_horizon.hides(steepest, firstBin, lastBin))
            return;
        if (level == 0) {
            workBlock(cells, peak, m_horizon.over(firstBin, lastBin), left >= 0 && right < float(m_lastBin));
            return;
        }
        for (int child = 0; child < 4; ++child)
            visit(level - 1, {2 * block.col + ((child & 1) ^ (m_wedge.east < 0)),
                              2 * block.row + ((child >> 1) ^ (m_wedge.south < 0))});
    }

private:
    Floats codesFor(Floats lowest) const
    {
        const Floats top = all(float(m_grading.top));
        if (m_grading.hullTop == Grading::absent)
            return Max(Sub(Add(top, all(1)), Ceil(Max(lowest, all(0)))), all(0));
        return Add(IfThenElseZero(Le(lowest, top), all(1)),
                   IfThenElseZero(Le(lowest, all(float(m_grading.hullTop))), all(1)));
    }

    void workBlock(CellRect cells, const SightIndex::Peak& peak, Range<float> bounds, bool isAllOurs)
    {
        const Block block(m_index, m_wedge, cells, peak, m_eye);
        const Sorting sorting = block.sort(bounds, m_grading, m_view.drop);
        const std::uint64_t raising = sorting.crests | sorting.obstacles;
        std::uint8_t* output = sorting.notHidden != 0 ? m_output.from({block.left(), cells.top}) : nullptr;

        // The rows in plain view, until one isn't or the horizon may rise.
        const int plainRows =
            isAllOurs && output
                ? std::min(std::countr_zero(sorting.notPlain | raising) / side, cells.height())
                : 0;
        for (int step = 0; step < plainRows; ++step)
            std::memset(output + (block.rowAt(step) - cells.top) * tileSide, m_grading.codeFor(0), side);
        const std::uint64_t unsettled =
            plainRows == side ? 0 : (raising | sorting.notHidden) >> side * plainRows << side * plainRows;

        for (std::uint64_t rest = unsettled; rest != 0;) {
            const int step = std::countr_zero(rest) / side;
            rest &= ~(std::uint64_t{0xff} << side * step);
            for (int part = 0; part < side; part += lanes()) {
                const int at = m_wedge.east > 0 ? part : side - lanes() - part;
                workPart(
                    block, sorting,
                    {step, at, ConvertTo(floats, block.columnsAt(at)), all(float(block.offset().row + step))},
                    isAllOurs, output ? output + (block.rowAt(step) - cells.top) * tileSide + at : nullptr);
            }
        }
    }

    HWY_INLINE void workPart(const Block& block, const Sorting& sorting, const RowPart& part, bool isAllOurs,
                             std::uint8_t* output)
    {
        const auto bitsIn = [&](std::uint64_t marked) {
            return unsigned(marked >> (side * part.row + part.at)) & ((1U << lanes()) - 1);
        };
        // The edges before a cell lie behind no nearer cell of its row, so they can all go in first.
        if (const unsigned crests = bitsIn(sorting.crests))
            addEdges(block, part, crests);

        const Floats diagonal = Add(part.i, part.j);
        const Floats perDiagonal = Div(all(1), Max(diagonal, all(1)));
        const unsigned obstacles = bitsIn(sorting.obstacles);
        const Floats screen =
            obstacles == 0
                ? all(farBelow)
                : screenOf(m_tents.pitchOnObstacles(m_view, block, part, perDiagonal), obstacles, part);

        const Floats slope =
            m_view.slopeOf(ConvertTo(floats, block.own(part.row, part.at)), part.i, part.j, perDiagonal);
        const Floats position = m_view.positionOf(part.j, perDiagonal);
        const Which isOurs = And(lanesOf(bitsIn(sorting.notHidden)),
                                 And(Ge(position, all(0)), Lt(position, all(float(m_lastBin + 1)))));
        const Floats doubt = m_view.doubtOf(Abs(slope), diagonal, perDiagonal);
        const Ints bin = ConvertTo(ints, IfThenElseZero(isOurs, position));
        const Floats least =
            Mul(Sub(Sub(GatherIndex(floats, m_horizon.lower(), bin), slope), doubt), diagonal);
        unsigned close = 0;
        if (!AllFalse(floats, And(isOurs, Le(least, all(float(m_grading.top)))))) {
            const Floats upper = Max(GatherIndex(floats, m_horizon.upper(), bin), screen);
            const Floats code = codesFor(Mul(Add(Sub(upper, slope), doubt), diagonal));
            close = m_grading.isExact ? bitsOf(And(isOurs, Ne(code, codesFor(least)))) : 0;
            write(IfThenElseZero(isOurs, code),
                  isAllOurs && bitsIn(sorting.offAxes) + 1 == 1U << lanes() ? ~0U : bitsOf(isOurs), output);
        }
        if (obstacles | close) {
            m_position.store(position);
            m_slope.store(slope);
            m_doubt.store(doubt);
            workEach({block.left() + part.at, block.rowAt(part.row)}, obstacles, close);
        }
    }

    /// The most that the row's own obstacles, which are not yet in the horizon, can add to it for each cell.
    /// They reach only the cells beyond the first of them, and only where lines run along the row.
    HWY_INLINE Floats screenOf(Floats tops, unsigned obstacles, const RowPart& part) const
    {
        const unsigned beyond =
            m_wedge.east > 0 ? ~((2U << std::countr_zero(obstacles)) - 1) : std::bit_floor(obstacles) - 1;
        return IfThenElse(And(lanesOf(beyond), Le(part.j, part.i)),
                          MaxOfLanes(floats, IfThenElse(lanesOf(obstacles), tops, all(farBelow))),
                          all(farBelow));
    }

    /// The cells of other wedges are left alone, since other threads are writing them.
    HWY_INLINE void write(Floats codes, unsigned ours, std::uint8_t* output) const
    {
        const Rebind<std::uint8_t, IntTag> bytes;
        const auto narrowed = DemoteTo(bytes, ConvertTo(ints, codes));
        if (ours == ~0U) {
            StoreU(narrowed, bytes, output);
            return;
        }
        std::array<std::uint8_t, side> each{};
        StoreU(narrowed, bytes, each.data());
        for (unsigned bits = ours; bits != 0; bits &= bits - 1)
            output[std::countr_zero(bits)] = each[std::countr_zero(bits)];
    }

    HWY_NOINLINE void addEdges(const Block& block, const RowPart& part, unsigned crests)
    {
        m_tents.pitchOnEdges(m_view, block, part);
        const Cell first = block.offset() + Cell{part.at * m_wedge.east, part.row};
        for (; crests != 0; crests &= crests - 1) {
            const int lane = std::countr_zero(crests);
            const int diagonal = first.col + lane * m_wedge.east + first.row - 1;
            m_horizon.add(m_tents.tentIn(lane, diagonal), {first.row - 1, first.row, diagonal});
        }
    }

    /// Outwards along the row: a cell, then what stands on it.
    HWY_NOINLINE void workEach(Cell start, unsigned obstacles, unsigned close)
    {
        for (unsigned each = obstacles | close; each != 0;) {
            const int lane = m_wedge.east > 0 ? std::countr_zero(each) : int(std::bit_width(each)) - 1;
            each ^= 1U << lane;
            const Cell cell = start + Cell{lane, 0};
            const Cell offset = m_wedge.offsetOf(cell);
            const int diagonal = offset.col + offset.row;
            if (close >> lane & 1)
                *m_output.from(cell) =
                    m_grading.codeFor(settle(cell, diagonal, m_position[lane], m_slope[lane], m_doubt[lane]));
            if (obstacles >> lane & 1)
                m_horizon.add(m_tents.tentIn(lane, diagonal),
                              {2 * offset.row - 1, 2 * offset.row + 1, 2 * diagonal});
        }
    }

    /// A close case: its lowest visible height, or another with the same code.
    std::int32_t settle(Cell cell, int diagonal, float position, float slope, float doubt) const
    {
        const float start = position - m_horizon.blur();
        const float end = position + m_horizon.blur();
        std::int32_t height = m_grading.stepOf(0);
        m_horizon.forEachIn(int(position), [&](const Tent& tent) HWY_ATTR {
            if (end < tent.left || start > tent.right || tent.diagonal >= diagonal)
                return true;
            const Range<Floats> slopes = slopesOver(tent, all(start), all(end));
            const float most = (GetLane(slopes.highest) - slope + doubt) * float(diagonal);
            if (most <= float(height))
                return true;
            const std::int32_t step = m_grading.stepOf(most);
            if (start > tent.left && end < tent.right &&
                m_grading.stepOf((GetLane(slopes.lowest) - slope - doubt) * float(diagonal)) == step)
                height = step;
            else
                height = m_index
                             .lowestVisibleOver(m_wedge.eye, cell, std::max(tent.diagonal - 2, 0),
                                                tent.diagonal, {height}, {m_grading.top})
                             .value;
            return height <= m_grading.top;
        });
        return height;
    }

    const SightIndex& m_index;
    const Terrain& m_terrain;
    const Wedge m_wedge;
    const Grading m_grading;
    Output& m_output;
    const Progress* m_progress;
    Horizon& m_horizon;
    const Decimetres m_eye;
    const Projection m_view;
    const int m_lastBin;

    // The row being worked.
    TentRow m_tents;
    Spilled m_position{};
    Spilled m_slope{};
    Spilled m_doubt{};
};

} // namespace

void sweepWedgeHere(const SightIndex& index, const Wedge& wedge, const Grading& grading, Output& output,
                    const Progress* progress)
{
    thread_local Horizon horizon;
    WedgeSweep(index, wedge, grading, output, progress, horizon).visit(index.topLevel(), {});
}

} // namespace defilade::sweep::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace defilade::sweep {

HWY_EXPORT(sweepWedgeHere);

void sweepWedge(const SightIndex& index, const Wedge& wedge, const Grading& grading, Output& output,
                const Progress* progress)
{
    HWY_DYNAMIC_DISPATCH(sweepWedgeHere)(index, wedge, grading, output, progress);
}

} // namespace defilade::sweep
#endif
