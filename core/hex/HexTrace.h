#pragma once

#include "core/hex/Hex.h"

#include <cstdint>
#include <vector>

namespace defilade {

enum class Contact { None, Corner, Edge, Through };

/// What a line meets at one range from its start: always one hex, and sometimes a second.
struct HexStep {
    int range = 0;
    Hex main; ///< the line passes through it or, if `contact` is `Edge`, between it and `other`
    Hex other;
    Contact contact = Contact::None; ///< with `other`
};

/// The segment between two hexes' centres. All of it is exact, in integers.
class HexTrace {
public:
    HexTrace(Hex from, Hex to) : m_from(from), m_to(to), m_along(pointOf(to) - pointOf(from))
    {
        // The line is so many steps across one side and so many across the next.
        for (int side = 0; side < hexSides && from != to; ++side) {
            m_side = side;
            m_first = int(cross(m_along, toNextHex[(side + 1) % hexSides]) / 6);
            m_second = int(cross(toNextHex[side], m_along) / 6);
            if (m_first > 0 && m_second >= 0)
                break;
        }
    }

    Hex from() const { return m_from; }
    Hex to() const { return m_to; }
    int range() const { return m_first + m_second; }
    bool leavesByCorners() const { return m_first == m_second; }

    /// The sides by which the line leaves end 0 or 1: two at a corner, and otherwise the same one twice.
    std::array<HexEdge, 2> exitsOf(int end) const
    {
        const auto exit = [&](bool isSecond) {
            return HexEdge{end == 0 ? m_from : m_to, (m_side + int(isSecond) + 3 * end) % hexSides};
        };
        return {exit(m_first < m_second), exit(m_first <= m_second)};
    }

    /// Positive to the right of the line, negative to its left, and 0 on it.
    int handOf(HexPoint point) const
    {
        const std::int64_t product = cross(m_along, point - pointOf(m_from));
        return int(product > 0) - int(product < 0);
    }

    /// Anywhere, its ends included. The hex must be one that the line meets between its own ends.
    bool touches(HexEdge edge) const
    {
        return handOf(pointOf(edge.hex, edge.side)) * handOf(pointOf(edge.hex, edge.side + 1)) <= 0;
    }

    /// The side through whose interior the line leaves a hex, towards end 0 or 1; -1 at a corner.
    int sideOut(Hex hex, int towardsEnd) const
    {
        const int hand = towardsEnd == 1 ? 1 : -1;
        for (int side = 0; side < hexSides; ++side)
            if (handOf(pointOf(hex, side)) == -hand && handOf(pointOf(hex, side + 1)) == hand)
                return side;
        return -1;
    }

    /// Visits each range between the ends, for as long as `visit` returns true.
    template <typename Visit>
    void walk(const Visit& visit) const
    {
        // Two hexes straddle the line at each range. They lie `error` and `total - error` from it, in units
        // in which a hex's furthest corner lies `reach / 3` from its centre.
        const int total = range();
        const int reach = total + std::max(m_first, m_second);
        const Contact grazing = leavesByCorners() ? Contact::Edge : Contact::Corner;
        const HexPoint ahead = toNextHex[m_side];
        const HexPoint aside = toNextHex[(m_side + 1) % hexSides] - ahead;
        HexPoint left = pointOf(m_from);
        for (int step = 1, error = 0; step < total; ++step) {
            left = left + ahead;
            error += m_second;
            if (error >= total) {
                error -= total;
                left = left + aside;
            }
            const bool isRightNearer = 2 * error > total;
            const int gap = 3 * (isRightNearer ? error : total - error);
            const Contact contact = gap > reach ? Contact::None : gap == reach ? grazing : Contact::Through;
            if (!visit(HexStep{step, hexWithCentre(isRightNearer ? left + aside : left),
                               hexWithCentre(isRightNearer ? left : left + aside), contact}))
                return;
        }
    }

    std::vector<HexStep> steps() const
    {
        std::vector<HexStep> all;
        walk([&](const HexStep& step) {
            all.push_back(step);
            return true;
        });
        return all;
    }

private:
    static std::int64_t cross(HexPoint a, HexPoint b)
    {
        return std::int64_t(a.x) * b.y - std::int64_t(a.y) * b.x;
    }

    Hex m_from;
    Hex m_to;
    HexPoint m_along;
    int m_side = 0;
    int m_first = 0;
    int m_second = 0;
};

} // namespace defilade
