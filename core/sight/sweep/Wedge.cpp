// Highway compiles this file once for each instruction set, and picks one when the program runs.
#include "core/sight/sweep/Wedge.h"

#include "core/sight/TestPoints.h"

#include <bit>
#include <cstring>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/sight/sweep/Wedge.cpp"
#include <hwy/foreach_target.h>

#include "core/sight/sweep/Block-inl.h"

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
          m_bins(float(wedge.bins)),
          m_firstBin(float(wedge.firstBin)),
          m_lastBin(wedge.endBin - wedge.firstBin - 1),
          m_drop(m_terrain.hasCurvature() ? float(dropPerSquareCell) : 0)
    {
        horizon.reset(m_lastBin + 1, 1e-4F + 6e-7F * m_bins);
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
        const float left =
            float(near.row) / (float(near.row + far.col) + 0.5F) * m_bins - m_firstBin - 2 * m_horizon.blur();
        const float right = (float(far.row) + 0.5F) / (float(far.row + near.col) + 0.5F) * m_bins -
                            m_firstBin + 2 * m_horizon.blur();
        if (right < 0 || left > float(m_lastBin + 1))
            return;
        const int firstBin = std::clamp(int(left), 0, m_lastBin);
        const int lastBin = std::min(int(right), m_lastBin);

        const SightIndex::Peak& peak = m_index.peakAt(level, block);
        const float nearDrop = m_drop * 0.9999F * float(near.col * near.col + near.row * near.row);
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

    /// From decimetres above the eye.
    HWY_INLINE Floats slopeOf(Ints height, Floats i, Floats j, Floats perDiagonal) const
    {
        return Mul(NegMulAdd(all(m_drop), MulAdd(i, i, Mul(j, j)), ConvertTo(floats, height)), perDiagonal);
    }

    /// What rounding, and the curve of the drop along an edge, can add to a slope.
    HWY_INLINE Floats doubtOf(Floats size, Floats diagonal, Floats perDiagonal) const
    {
        return MulAdd(size, all(rounding),
                      Mul(all(m_drop), MulAdd(diagonal, all(2 * rounding), perDiagonal)));
    }

    void workBlock(CellRect cells, const SightIndex::Peak& peak, Range<float> bounds, bool isAllOurs)
    {
        const Block block(m_index, m_wedge, cells, peak, m_eye);
        const Sorting sorting = block.sort(bounds, m_grading, m_drop);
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
            const int row = block.rowAt(step);
            for (int part = 0; part < side; part += lanes()) {
                const int at = m_wedge.east > 0 ? part : side - lanes() - part;
                const Cell start{block.left() + at, row};
                const Floats i = ConvertTo(floats, block.columnsAt(at));
                const Floats j = all(float(block.offset().row + step));
                const Floats diagonal = Add(i, j);
                const auto bitsIn = [&](std::uint64_t marked) {
                    return unsigned(marked >> (side * step + at)) & ((1U << lanes()) - 1);
                };
                const Floats perDiagonal = Div(all(1), Max(diagonal, all(1)));
                const Ints own = block.own(step, at);
                const Floats slope = slopeOf(own, i, j, perDiagonal);

                Floats added = all(farBelow);
                const unsigned edges = bitsIn(sorting.crests);
                if (edges != 0)
                    added = findEdges(block, step, at, i, j, edges);
                const unsigned obstacles = bitsIn(sorting.obstacles);
                if (obstacles != 0) {
                    const Floats top =
                        Add(slopeOf(block.obstacleTops(step, at), i, j, perDiagonal), all(2 * m_drop));
                    added = IfThenElse(lanesOf(obstacles), Max(added, top), added);
                }
                if (edges | obstacles) { // what they add can reach only the cells from the first of them on
                    added = MaxOfLanes(floats, added);
                    const unsigned first =
                        m_wedge.east > 0 ? edges | obstacles << 1 | 256 : edges | obstacles >> 1;
                    added = IfThenElse(lanesOf(m_wedge.east > 0 ? ~((first & -first) - 1)
                                                                : (1U << std::bit_width(first)) - 1),
                                       added, all(farBelow));
                }

                const Floats position = Sub(Mul(j, Mul(perDiagonal, all(m_bins))), all(m_firstBin));
                const Which isOurs = And(lanesOf(bitsIn(sorting.notHidden)),
                                         And(Ge(position, all(0)), Lt(position, all(float(m_lastBin + 1)))));
                const Floats doubt = doubtOf(Abs(slope), diagonal, perDiagonal);
                const Ints bin = ConvertTo(ints, IfThenElseZero(isOurs, position));
                const Floats least =
                    Mul(Sub(Sub(GatherIndex(floats, m_horizon.lower(), bin), slope), doubt), diagonal);
                unsigned close = 0;
                if (!AllFalse(floats, And(isOurs, Le(least, all(float(m_grading.top)))))) {
                    const Floats code = codesFor(
                        Mul(Add(Sub(Max(GatherIndex(floats, m_horizon.upper(), bin), added), slope), doubt),
                            diagonal));
                    close = m_grading.isExact ? bitsOf(And(isOurs, Ne(code, codesFor(least)))) : 0;

                    write(IfThenElseZero(isOurs, code),
                          isAllOurs && bitsIn(sorting.offAxes) + 1 == 1U << lanes() ? ~0U : bitsOf(isOurs),
                          output + (row - cells.top) * tileSide + at);
                }
                if (const unsigned each = edges | obstacles | close) {
                    m_position.store(position);
                    m_slope.store(slope);
                    m_doubt.store(doubt);
                    workEach(start, each, edges, obstacles, close);
                }
            }
        }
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

    /// Makes the row's tents ready, and returns the tops of those in `edges`.
    HWY_INLINE Floats findEdges(const Block& block, int row, int at, Floats i, Floats j, unsigned edges)
    {
        const Floats diagonal = Max(Sub(Add(i, j), all(1)), all(2));
        const Floats perEnd = Div(all(1), diagonal);
        const Floats perPole = Div(all(1), Sub(diagonal, all(1)));
        const Floats nearI = Sub(i, all(1));
        const Floats nearJ = Sub(j, all(1));
        const Floats leftSlope = slopeOf(block.own(row - 1, at), i, nearJ, perEnd);
        const Floats poleSlope = slopeOf(block.beside(row - 1, at), nearI, nearJ, perPole);
        const Floats rightSlope = slopeOf(block.beside(row, at), nearI, j, perEnd);
        const Floats doubt =
            doubtOf(Max(Max(Abs(leftSlope), Abs(rightSlope)), Abs(poleSlope)), diagonal, perPole);
        const Floats highest = Add(Max(Max(leftSlope, rightSlope), poleSlope), doubt);
        const auto positionOf = [&](Floats rows, Floats perDiagonal) HWY_ATTR {
            return Sub(Mul(rows, Mul(perDiagonal, all(m_bins))), all(m_firstBin));
        };
        const Floats left = positionOf(nearJ, perEnd);
        const Floats pole = positionOf(nearJ, perPole);
        const Floats right = positionOf(j, perEnd);
        m_edges.left.store(left);
        m_edges.pole.store(pole);
        m_edges.right.store(right);
        m_edges.leftSlope.store(leftSlope);
        m_edges.poleSlope.store(poleSlope);
        m_edges.rightSlope.store(rightSlope);
        m_edges.leftRise.store(Div(Sub(poleSlope, leftSlope), Max(Sub(pole, left), all(1e-9F))));
        m_edges.rightRise.store(Div(Sub(rightSlope, poleSlope), Max(Sub(right, pole), all(1e-9F))));
        m_edges.doubt.store(doubt);

        return IfThenElse(lanesOf(edges), highest, all(farBelow));
    }

    /// Outwards along the row: a cell's near edges, then the cell, then what stands on it.
    HWY_NOINLINE void workEach(Cell start, unsigned each, unsigned edges, unsigned obstacles, unsigned close)
    {
        while (each != 0) {
            const int lane = m_wedge.east > 0 ? std::countr_zero(each) : int(std::bit_width(each)) - 1;
            each ^= 1U << lane;
            const Cell cell = start + Cell{lane, 0};
            const Cell offset = m_wedge.offsetOf(cell);
            const int diagonal = offset.col + offset.row;
            if (edges >> lane & 1)
                m_horizon.add({m_edges.left[lane], m_edges.pole[lane], m_edges.right[lane],
                               m_edges.leftSlope[lane], m_edges.poleSlope[lane], m_edges.rightSlope[lane],
                               m_edges.leftRise[lane], m_edges.rightRise[lane], m_edges.doubt[lane],
                               diagonal - 1},
                              {offset.row - 1, offset.row, diagonal - 1});
            if (close >> lane & 1)
                *m_output.from(cell) =
                    m_grading.codeFor(settle(cell, diagonal, m_position[lane], m_slope[lane], m_doubt[lane]));
            if (obstacles >> lane & 1)
                addObstacle(cell, offset);
        }
    }

    void addObstacle(Cell cell, Cell offset)
    {
        const int diagonal = offset.col + offset.row;
        const float perDiagonal = 1 / float(diagonal);
        const int ground = m_terrain.groundAt(cell).value;
        const int top = ground + m_index.obstacles().at(cell) - m_eye.value;
        const auto slopeTowards = [&](int way) {
            const int neighbour =
                m_terrain
                    .groundAt(m_terrain.size().clamped(cell + Cell{-way * m_wedge.east, way * m_wedge.south}))
                    .value;
            const float i = float(offset.col) - 0.5F * float(way);
            const float j = float(offset.row) + 0.5F * float(way);
            return (float(top) + 0.5F * float(std::max(neighbour - ground, 0)) - m_drop * (i * i + j * j)) *
                   perDiagonal;
        };
        const auto positionTowards = [&](int way) {
            return (float(offset.row) + 0.5F * float(way)) * (perDiagonal * m_bins) - m_firstBin;
        };
        Tent tent{.left = positionTowards(-1),
                  .pole = positionTowards(0),
                  .right = positionTowards(1),
                  .leftSlope = slopeTowards(-1),
                  .poleSlope = slopeTowards(0),
                  .rightSlope = slopeTowards(1),
                  .diagonal = diagonal};
        tent.doubt =
            std::max({std::abs(tent.leftSlope), std::abs(tent.poleSlope), std::abs(tent.rightSlope)}) *
                rounding +
            m_drop * (2 * rounding * float(diagonal) + perDiagonal);
        tent.leftRise = (tent.poleSlope - tent.leftSlope) / (tent.pole - tent.left);
        tent.rightRise = (tent.rightSlope - tent.poleSlope) / (tent.right - tent.pole);
        m_horizon.add(tent, {2 * offset.row - 1, 2 * offset.row + 1, 2 * diagonal});
    }

    /// A close case: its lowest visible height, or another with the same code.
    std::int32_t settle(Cell cell, int diagonal, float position, float slope, float doubt) const
    {
        const float start = position - m_horizon.blur();
        const float end = position + m_horizon.blur();
        std::int32_t height = m_grading.stepOf(0);
        m_horizon.forEachIn(int(position), [&](const Tent& tent) HWY_ATTR {
            if (end < tent.left || start > tent.right)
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
    const float m_bins;
    const float m_firstBin;
    const int m_lastBin;
    const float m_drop;

    // The row being worked.
    struct {
        Spilled left, pole, right, leftSlope, poleSlope, rightSlope, leftRise, rightRise, doubt;
    } m_edges{};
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
