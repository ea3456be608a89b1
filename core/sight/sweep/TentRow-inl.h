// Highway includes this once for each instruction set, so the guard flips instead of staying set.
#if defined(DEFILADE_TENT_ROW_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef DEFILADE_TENT_ROW_INL
#undef DEFILADE_TENT_ROW_INL
#else
#define DEFILADE_TENT_ROW_INL
#endif

#include "core/sight/sweep/Block-inl.h"

HWY_BEFORE_NAMESPACE();
namespace defilade::sweep::HWY_NAMESPACE {

/// Turns offsets from the observer into a wedge's positions and slopes.
struct Projection {
    float bins;
    float firstBin;
    float drop; ///< for the square of a distance

    HWY_INLINE Floats positionOf(Floats j, Floats perDiagonal) const
    {
        return Sub(Mul(j, Mul(perDiagonal, all(bins))), all(firstBin));
    }

    /// From decimetres above the eye.
    HWY_INLINE Floats slopeOf(Floats height, Floats i, Floats j, Floats perDiagonal) const
    {
        return Mul(NegMulAdd(all(drop), MulAdd(i, i, Mul(j, j)), height), perDiagonal);
    }

    /// What rounding, and the curve of the drop along an edge, can add to a slope.
    HWY_INLINE Floats doubtOf(Floats size, Floats diagonal, Floats perDiagonal) const
    {
        return MulAdd(size, all(rounding), Mul(all(drop), MulAdd(diagonal, all(2 * rounding), perDiagonal)));
    }
};

/// As many cells of a block's row as a vector holds.
struct RowPart {
    int row;
    int at;
    Floats i;
    Floats j;
};

/// A tent for each cell of a `RowPart`, all worked out at once.
class TentRow {
public:
    /// On the two edges of the ground that lie before each cell.
    HWY_INLINE void pitchOnEdges(const Projection& view, const Block& block, const RowPart& part)
    {
        const auto& [row, at, i, j] = part;
        const Floats diagonal = Max(Sub(Add(i, j), all(1)), all(2));
        const Floats perEnd = Div(all(1), diagonal);
        const Floats perPole = Div(all(1), Sub(diagonal, all(1)));
        const Floats nearI = Sub(i, all(1));
        const Floats nearJ = Sub(j, all(1));
        const Three slopes{view.slopeOf(ConvertTo(floats, block.own(row - 1, at)), i, nearJ, perEnd),
                           view.slopeOf(ConvertTo(floats, block.beside(row - 1, at)), nearI, nearJ, perPole),
                           view.slopeOf(ConvertTo(floats, block.beside(row, at)), nearI, j, perEnd)};
        pitch({view.positionOf(nearJ, perEnd), view.positionOf(nearJ, perPole), view.positionOf(j, perEnd)},
              slopes, view.doubtOf(slopes.size(), diagonal, perPole));
    }

    /// On what stands on each cell. Returns the highest of each.
    HWY_INLINE Floats pitchOnObstacles(const Projection& view, const Block& block, const RowPart& part,
                                       Floats perDiagonal)
    {
        const Ints ground = block.own(part.row, part.at);
        const Floats top = ConvertTo(floats, Add(ground, block.obstacles(part.row, part.at)));
        const auto slopeAtCorner = [&](int way) HWY_ATTR {
            const Ints rise = Max(Sub(block.acrossCorner(part.row, part.at, way), ground), Zero(ints));
            const Floats half = all(0.5F * float(way));
            return view.slopeOf(MulAdd(ConvertTo(floats, rise), all(0.5F), top), Sub(part.i, half),
                                Add(part.j, half), perDiagonal);
        };
        const Three slopes{slopeAtCorner(-1), view.slopeOf(top, part.i, part.j, perDiagonal),
                           slopeAtCorner(1)};
        const Floats doubt = view.doubtOf(slopes.size(), Add(part.i, part.j), perDiagonal);
        pitch({view.positionOf(Sub(part.j, all(0.5F)), perDiagonal), view.positionOf(part.j, perDiagonal),
               view.positionOf(Add(part.j, all(0.5F)), perDiagonal)},
              slopes, doubt);
        return Add(Max(Max(slopes.left, slopes.right), slopes.pole), doubt);
    }

    HWY_INLINE Tent tentIn(int lane, int diagonal) const
    {
        return {m_left[lane],       m_pole[lane],     m_right[lane],     m_leftSlope[lane], m_poleSlope[lane],
                m_rightSlope[lane], m_leftRise[lane], m_rightRise[lane], m_doubt[lane],     diagonal};
    }

private:
    struct Three {
        Floats left, pole, right;

        HWY_INLINE Floats size() const { return Max(Max(Abs(left), Abs(right)), Abs(pole)); }
    };

    HWY_INLINE void pitch(const Three& places, const Three& slopes, Floats doubt)
    {
        m_left.store(places.left);
        m_pole.store(places.pole);
        m_right.store(places.right);
        m_leftSlope.store(slopes.left);
        m_poleSlope.store(slopes.pole);
        m_rightSlope.store(slopes.right);
        m_leftRise.store(Div(Sub(slopes.pole, slopes.left), Max(Sub(places.pole, places.left), all(1e-9F))));
        m_rightRise.store(
            Div(Sub(slopes.right, slopes.pole), Max(Sub(places.right, places.pole), all(1e-9F))));
        m_doubt.store(doubt);
    }

    Spilled m_left{}, m_pole{}, m_right{};
    Spilled m_leftSlope{}, m_poleSlope{}, m_rightSlope{};
    Spilled m_leftRise{}, m_rightRise{}, m_doubt{};
};

} // namespace defilade::sweep::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
