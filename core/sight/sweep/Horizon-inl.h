// Highway includes this once for each instruction set, so the guard flips instead of staying set.
#if defined(DEFILADE_HORIZON_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef DEFILADE_HORIZON_INL
#undef DEFILADE_HORIZON_INL
#else
#define DEFILADE_HORIZON_INL
#endif

#include "core/sight/sweep/Tent.h"
#include "core/sight/sweep/Vectors-inl.h"

#include <bit>
#include <utility>
#include <vector>

HWY_BEFORE_NAMESPACE();
namespace defilade::sweep::HWY_NAMESPACE {

template <typename T>
struct Range {
    T lowest;
    T highest;
};

/// A tent's slopes between two positions that overlap it.
HWY_INLINE Range<Floats> slopesOver(const Tent& tent, Floats start, Floats end)
{
    const Floats pole = all(tent.pole);
    const auto slopeAt = [&](Floats position) HWY_ATTR {
        return MulAdd(Sub(position, pole),
                      IfThenElse(Lt(position, pole), all(tent.leftRise), all(tent.rightRise)),
                      all(tent.poleSlope));
    };
    const Floats first = IfThenElse(Le(start, all(tent.left)), all(tent.leftSlope), slopeAt(start));
    const Floats last = IfThenElse(Ge(end, all(tent.right)), all(tent.rightSlope), slopeAt(end));
    const Floats middle = IfThenElse(And(Le(start, pole), Le(pole, end)), all(tent.poleSlope), first);
    return {Sub(Min(Min(first, last), middle), all(tent.doubt)),
            Add(Max(Max(first, last), middle), all(tent.doubt))};
}

/// For each bin of a wedge, the tents that can be the highest somewhere in it, and bounds on the highest.
class Horizon {
public:
    /// A float can misplace a position by `blur`. The memory is kept from one wedge to the next.
    void reset(int bins, float blur)
    {
        m_lastBin = bins - 1;
        m_blur = blur;
        m_lower.assign(bins + 2 * eight, farBelow);
        m_upper.assign(bins + 2 * eight, farBelow);
        m_lowestOfLatest.resize(m_lower.size());
        m_halves.assign(bins, {});
        m_groups.resize(std::max<std::size_t>(m_groups.size(), bins / eight + 1));
        for (int group = 0; group <= bins / eight; ++group)
            m_groups[group].count = 0;
    }

    const float* lower() const { return m_lower.data(); }
    const float* upper() const { return m_upper.data(); }
    float blur() const { return m_blur; }

    HWY_INLINE bool hides(float slope, int firstBin, int lastBin) const
    {
        const auto risesAt = [&](int bin) HWY_ATTR {
            return And(upTo(bin, lastBin), Le(from(&m_lower[bin]), all(slope)));
        };
        // The usual short range is done without a branch.
        Which rises = Or(risesAt(firstBin), risesAt(firstBin + lanes()));
        for (int bin = firstBin + 2 * lanes(); bin <= lastBin && AllFalse(floats, rises); bin += lanes())
            rises = risesAt(bin);
        return AllFalse(floats, rises);
    }

    Range<float> over(int firstBin, int lastBin) const
    {
        Floats lowest = all(-farBelow);
        Floats highest = all(farBelow);
        for (int bin = firstBin; bin <= lastBin; bin += lanes()) {
            lowest = Min(lowest, IfThenElse(upTo(bin, lastBin), from(&m_lower[bin]), all(-farBelow)));
            highest = Max(highest, IfThenElse(upTo(bin, lastBin), from(&m_upper[bin]), all(farBelow)));
        }
        return {GetLane(MinOfLanes(floats, lowest)), GetLane(MaxOfLanes(floats, highest))};
    }

    HWY_INLINE void add(const Tent& tent, TentEnds ends)
    {
        const int firstBin = std::max(0, int(tent.left - m_blur));
        const int lastBin = std::min(m_lastBin, int(tent.right + m_blur + 1) - 1);
        if (firstBin > lastBin)
            return;
        bool mattered = false;
        for (int start = firstBin & -eight; start <= lastBin; start += eight) {
            unsigned matters = 0;
            unsigned overtops = 0;
            for (int part = 0; part < eight; part += lanes()) {
                const int bin = start + part;
                const Cover cover = coverOf(tent, bin);
                const Floats lower = from(&m_lower[bin]);
                const Floats upper = from(&m_upper[bin]);
                const Which rises = And(cover.touches, Gt(cover.slopes.highest, lower));
                const Floats sealed = IfThenElse(cover.spans, cover.slopes.lowest, all(farBelow));
                matters |= bitsOf(rises) << part;
                overtops |= bitsOf(Gt(sealed, upper)) << part;
                StoreU(IfThenElse(rises, Max(upper, cover.slopes.highest), upper), floats, &m_upper[bin]);
                StoreU(Max(lower, sealed), floats, &m_lower[bin]);
                StoreU(cover.slopes.lowest, floats, &m_lowestOfLatest[bin]);
            }
            if (matters != 0) {
                keep(tent, start, matters, overtops);
                mattered = true;
            }
        }
        if (!mattered)
            return;
        if (tent.right >= float(firstBin + 1) + m_blur)
            addHalf(firstBin, {m_lowestOfLatest[firstBin], -ends.left, ends.divisor}, 0);
        if (tent.left <= float(lastBin) - m_blur)
            addHalf(lastBin, {m_lowestOfLatest[lastBin], ends.right, ends.divisor}, 1);
    }

    /// Calls `visit(tent)`, the latest first, for as long as it returns true.
    template <typename Visit>
    HWY_INLINE void forEachIn(int bin, const Visit& visit) const
    {
        const Group& group = m_groups[bin / eight];
        for (int shelf = (group.count + eight - 1) / eight - 1; shelf >= 0; --shelf)
            for (std::uint64_t there = group.shelves[shelf].bins >> bin % eight & eachByte; there != 0;) {
                const int bit = int(std::bit_width(there)) - 1;
                there ^= std::uint64_t{1} << bit;
                if (!visit(group.shelves[shelf].tents[bit / eight]))
                    return;
            }
    }

private:
    /// A tent that covers a bin from one side as far as `reach / divisor`, negated if from the right.
    struct Half {
        float lowest = farBelow;
        std::int32_t reach = 0;
        std::int32_t divisor = 1;
    };
    struct Shelf {
        std::uint64_t bins; ///< a byte for each tent, with a bit for each bin in which it matters
        std::array<Tent, eight> tents;
    };
    struct Group {
        int count = 0;
        std::vector<Shelf> shelves;
    };
    struct Cover {
        Range<Floats> slopes;
        Which touches;
        Which spans;
    };

    HWY_INLINE static Which upTo(int bin, int lastBin)
    {
        return RebindMask(floats, Lt(Iota(ints, 0), Set(ints, lastBin + 1 - bin)));
    }

    HWY_INLINE Cover coverOf(const Tent& tent, int bin) const
    {
        const Floats bins = Add(all(float(bin)), Iota(floats, 0));
        const Floats start = Sub(bins, all(m_blur));
        const Floats end = Add(bins, all(1 + m_blur));
        return {slopesOver(tent, start, end), And(Le(start, all(tent.right)), Ge(end, all(tent.left))),
                And(Le(all(tent.left), start), Ge(all(tent.right), end))};
    }

    HWY_INLINE void addHalf(int bin, const Half& half, unsigned side)
    {
        const Half& other = m_halves[bin][side ^ 1];
        // Two that only touch seal the bin if they are of one diagonal; a line slips between other corners.
        const std::int64_t overlap =
            std::int64_t{half.reach} * other.divisor + std::int64_t{other.reach} * half.divisor;
        const bool seals = overlap + (half.divisor == other.divisor) > 0;
        m_lower[bin] = std::max(m_lower[bin], seals ? std::min(half.lowest, other.lowest) : farBelow);
        Half spare;
        (half.lowest > m_halves[bin][side].lowest ? m_halves[bin][side] : spare) = half;
    }

    static void append(Group& group, const Tent& tent, unsigned bins)
    {
        Shelf& shelf = group.shelves[group.count / eight];
        const int place = group.count++ % eight;
        shelf.bins = (place == 0 ? 0 : shelf.bins) | std::uint64_t{bins} << eight * place;
        shelf.tents[place] = tent;
    }

    HWY_INLINE void keep(const Tent& tent, int start, unsigned matters, unsigned overtops)
    {
        Group& group = m_groups[start / eight];
        if (overtops == 0xff)
            group.count = 0;
        for (int shelf = 0; shelf * eight < group.count; ++shelf)
            group.shelves[shelf].bins &= ~(overtops * eachByte);
        if (group.count % eight == 0)
            makeRoom(group, start);
        append(group, tent, matters);
    }

    /// Each time that the shelves in use have doubled, drops the tents that have been overtopped.
    HWY_NOINLINE void makeRoom(Group& group, int start)
    {
        const int count = group.count > eight && std::has_single_bit(unsigned(group.count))
                              ? std::exchange(group.count, 0)
                              : 0;
        std::uint64_t shelved = 0;
        for (int index = 0; index < count; ++index) {
            shelved = index % eight == 0 ? group.shelves[index / eight].bins : shelved >> eight;
            const Tent& tent = group.shelves[index / eight].tents[index % eight];
            unsigned bins = shelved & 0xff;
            for (int part = 0; part < eight && bins != 0; part += lanes())
                bins &= ~(bitsOf(Lt(coverOf(tent, start + part).slopes.highest, from(&m_lower[start + part])))
                          << part);
            if (bins != 0)
                append(group, tent, bins);
        }
        if (group.count / eight == std::ssize(group.shelves))
            group.shelves.emplace_back();
    }

    int m_lastBin = 0;
    float m_blur = 0;
    std::vector<float> m_lower;
    std::vector<float> m_upper;
    std::vector<float> m_lowestOfLatest;       ///< of the tent being added
    std::vector<std::array<Half, 2>> m_halves; ///< from the right, and from the left
    std::vector<Group> m_groups;
};

} // namespace defilade::sweep::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
