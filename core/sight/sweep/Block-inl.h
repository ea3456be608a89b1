// Highway includes this once for each instruction set, so the guard flips instead of staying set.
#if defined(DEFILADE_BLOCK_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef DEFILADE_BLOCK_INL
#undef DEFILADE_BLOCK_INL
#else
#define DEFILADE_BLOCK_INL
#endif

#include "core/sight/sweep/Horizon-inl.h"
#include "core/sight/sweep/Wedge.h"

HWY_BEFORE_NAMESPACE();
namespace defilade::sweep::HWY_NAMESPACE {

inline constexpr int side = SightIndex::blockSide;
static_assert(side == eight);

/// A block's cells, as a byte for each row and a bit for each column.
struct Sorting {
    std::uint64_t offAxes = 0;
    std::uint64_t crests = 0;    ///< their near edges may raise the horizon
    std::uint64_t obstacles = 0; ///< what stands on them may
    std::uint64_t notHidden = 0; ///< by the lowest of the horizon over the block
    std::uint64_t notPlain = 0;  ///< in view above the highest of it
};

/// A block of the index as the observer faces it: ground above the eye, with the row and column before
/// it. Rows count outwards, and columns keep the map's order.
class Block {
public:
    HWY_INLINE Block(const SightIndex& index, const Wedge& wedge, CellRect cells,
                     const SightIndex::Peak& peak, Decimetres eye)
        : m_index(index),
          m_eye(eye),
          m_east(wedge.east),
          m_south(wedge.south),
          m_first{cells.left & -side, m_south > 0 ? cells.top : cells.bottom - 1},
          m_rows(cells.height()),
          m_offset(wedge.offsetOf(m_first)),
          m_far{wedge.offsetOf({m_east > 0 ? cells.right - 1 : cells.left, 0}).col,
                m_offset.row + m_rows - 1},
          m_peak{peak.ground - eye, peak.obstacle}
    {
        const Raster<Decimetres>& ground = index.terrain().ground();
        const Cell before =
            ground.size().clamped({m_east > 0 ? m_first.col - 1 : m_first.col + side, m_first.row - m_south});
        copyRow(0, ground.from({m_first.col, before.row}), ground.at(before));
        const Decimetres* own = ground.from(m_first);
        const Decimetres* outside = ground.from({before.col, m_first.row});
        for (int row = 0, step = 0; row < m_rows; ++row, step += m_south * tileSide)
            copyRow(row + 1, own + step, outside[step]);
    }

    int left() const { return m_first.col; }
    int rowAt(int row) const { return m_first.row + row * m_south; }
    /// From the observer to the first row's `left`.
    Cell offset() const { return m_offset; }

    HWY_INLINE Ints columnsAt(int at) const
    {
        return Add(Set(ints, m_offset.col + at * m_east), Mul(Iota(ints, 0), Set(ints, m_east)));
    }
    /// Rows run from -1.
    HWY_INLINE Ints own(int row, int at) const { return Load(ints, &m_own[row + 1][at]); }
    /// One column nearer.
    HWY_INLINE Ints beside(int row, int at) const { return Load(ints, &m_beside[row + 1][at]); }

    /// The neighbour on the same diagonal, in the next row (1) or the one before (-1).
    HWY_INLINE Ints acrossCorner(int row, int at, int way) const
    {
        const Raster<Decimetres>& ground = m_index.terrain().ground();
        const int shift = -way * m_east;
        const Cell outside =
            ground.size().clamped({m_first.col + at + (shift < 0 ? -1 : lanes()), rowAt(row + way)});
        const Ints cells = LoadU(ints, &ground.from({m_first.col + at, outside.row})->value);
        return Sub(shifted(cells, shift, ground.at(outside).value), Set(ints, m_eye.value));
    }

    HWY_INLINE Ints obstacles(int row, int at) const
    {
        return PromoteTo(ints, LoadU(Rebind<std::uint16_t, IntTag>(),
                                     m_index.obstacles().from({m_first.col + at, rowAt(row)})));
    }

    /// A first look at every cell, without a division or a branch.
    HWY_INLINE Sorting sort(Range<float> bounds, const Grading& grading, float drop) const
    {
        return m_peak.obstacle > 0_dm ? sort<true>(bounds, grading, drop)
                                      : sort<false>(bounds, grading, drop);
    }

private:
    /// Each lane takes the value of the next (1) or the one before (-1), and the lane that has none takes
    /// `outside`.
    HWY_INLINE static Ints shifted(Ints values, int shift, int outside)
    {
        const auto isEdge = Eq(Iota(ints, 0), Set(ints, shift < 0 ? 0 : lanes() - 1));
        const auto order = IndicesFromVec(ints, IfThenZeroElse(isEdge, Add(Iota(ints, 0), Set(ints, shift))));
        return IfThenElse(isEdge, Set(ints, outside), TableLookupLanes(values, order));
    }

    HWY_INLINE void copyRow(int index, const Decimetres* row, Decimetres outside)
    {
        for (int at = 0; at < side; at += lanes()) {
            // The nearest lane's neighbour is in the next part of the row, or outside the block.
            const int next = m_east > 0 ? at - 1 : at + lanes();
            const Decimetres neighbour = lanes() < side && next >= 0 && next < side ? row[next] : outside;
            const Ints cells = Sub(LoadU(ints, &row[at].value), Set(ints, m_eye.value));
            Store(cells, ints, &m_own[index][at]);
            Store(shifted(cells, -m_east, (neighbour - m_eye).value), ints, &m_beside[index][at]);
        }
    }

    /// At most. An obstacle's corners stand halfway to its neighbours' ground, which is under the peak.
    HWY_INLINE Ints obstacleTops(int row, int at) const
    {
        return Add(ShiftRight<1>(Add(own(row, at), Set(ints, m_peak.ground.value + 3))), obstacles(row, at));
    }

    /// The bit of the column that is `i` from the observer's, if it is in the block.
    std::uint64_t bitOfColumn(int i) const
    {
        const int at = (i - m_offset.col) * m_east;
        return at >= 0 && at < side ? std::uint64_t{1} << at : 0;
    }

    /// Each cell is the far corner of a square of ground. Where that faces the eye, its near edges hide
    /// nothing that its far ones don't; and where it faces away, the other way round.
    template <bool HasObstacles>
    HWY_INLINE Sorting sort(Range<float> bounds, const Grading& grading, float drop) const
    {
        // With curvature, ground must face the eye by a margin to be sure of doing so. It only helps
        // ground to face away.
        const auto outermost = float(m_far.col + m_far.row + 2);
        const Ints margin = Set(ints, drop > 0 ? int(drop * outermost * outermost) + 2 : 0);
        // The bounds as heights on a diagonal, generously widened.
        const Cell near{std::max(m_far.col - side, 0), std::max(m_far.row - side, 0)};
        const float leastDrop = drop * float(near.col * near.col + near.row * near.row) - 0.1F;
        const float mostDrop =
            drop * (outermost + float(m_far.col * m_far.col + m_far.row * m_far.row)) + 0.1F;
        const Floats lowest = all(bounds.lowest - std::abs(bounds.lowest) * rounding);
        const Floats highest = all(bounds.highest + std::abs(bounds.highest) * rounding);
        const Floats plainAbove = all(mostDrop - float(grading.stepOf(0)));
        const Ints one = Set(ints, 1);

        Sorting sorting;
        std::uint64_t facingAway = 0;
        std::uint64_t inQuadrant = 0;
        for (int at = 0; at < side; at += lanes()) {
            const Ints i = columnsAt(at);
            inQuadrant |= bitsOf(RebindMask(floats, And(Gt(i, Neg(one)), Lt(i, Set(ints, m_far.col + 1)))))
                          << at;
            for (int row = 0; row < m_rows; ++row) {
                const auto mark = [&](std::uint64_t& cells, auto which) HWY_ATTR {
                    cells |= std::uint64_t{bitsOf(RebindMask(floats, which))} << (side * row + at);
                };
                const Ints j = Set(ints, m_offset.row + row);
                const Ints cell = own(row, at);
                const Ints inRow = beside(row, at);
                const Ints inColumn = own(row - 1, at);
                const Ints corner = beside(row - 1, at);
                // How far each half of the square leans towards the eye, in whole numbers.
                const Ints nearHalf =
                    Sub(Add(Mul(Sub(inColumn, corner), Sub(i, one)), Mul(Sub(inRow, corner), Sub(j, one))),
                        corner);
                const Ints farHalf = Sub(Add(Mul(Sub(cell, inColumn), j), Mul(Sub(cell, inRow), i)), cell);
                const Floats diagonal = ConvertTo(floats, Add(i, j));
                const Floats hiddenBelow = MulAdd(lowest, diagonal, all(leastDrop));
                const Floats edgesTop =
                    Add(Max(ConvertTo(floats, Max(inColumn, inRow)), Add(ConvertTo(floats, corner), lowest)),
                        lowest);
                mark(sorting.crests,
                     And(RebindMask(floats, Lt(Min(nearHalf, farHalf), margin)), Gt(edgesTop, hiddenBelow)));
                mark(facingAway, Lt(Max(nearHalf, farHalf), Zero(ints)));
                mark(sorting.notHidden,
                     Gt(Add(ConvertTo(floats, cell), all(float(grading.top))), hiddenBelow));
                mark(sorting.notPlain, Lt(ConvertTo(floats, cell), MulAdd(highest, diagonal, plainAbove)));
                if constexpr (HasObstacles)
                    mark(sorting.obstacles, And(RebindMask(floats, Gt(obstacles(row, at), Zero(ints))),
                                                Gt(ConvertTo(floats, obstacleTops(row, at)), hiddenBelow)));
            }
        }
        // Cells on the axes have no square, and no line crosses the edges that leave the observer's cell.
        const std::uint64_t axisRow = m_offset.row == 0 ? 0xff : 0;
        sorting.offAxes = (inQuadrant & ~bitOfColumn(0)) * eachByte & ~axisRow;
        const std::uint64_t squares =
            sorting.offAxes & ~(m_offset.row > 1 ? 0 : bitOfColumn(1) << side * (1 - m_offset.row));
        facingAway &= squares;
        const std::uint64_t besideFacesAway =
            m_east > 0 ? facingAway << 1 & ~eachByte : (facingAway & ~eachByte) >> 1;
        sorting.crests &= squares & ~(facingAway << side & besideFacesAway);
        sorting.obstacles &= inQuadrant * eachByte & ~(axisRow & bitOfColumn(0));
        sorting.notHidden &= sorting.offAxes;
        sorting.notPlain |= ~sorting.offAxes;
        return sorting;
    }

    const SightIndex& m_index;
    Decimetres m_eye;
    int m_east;
    int m_south;
    Cell m_first;
    int m_rows;
    Cell m_offset;
    Cell m_far;              ///< from the observer
    SightIndex::Peak m_peak; ///< above the eye
    alignas(32) std::array<std::array<std::int32_t, side>, side + 1> m_own;
    alignas(32) std::array<std::array<std::int32_t, side>, side + 1> m_beside;
};

} // namespace defilade::sweep::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
