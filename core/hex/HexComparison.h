#pragma once

#include "core/hex/HexBoard.h"
#include "core/sight/SightIndex.h"
#include "core/terrain/Progress.h"

#include <functional>

namespace defilade {

/// Who finds a line clear: the board's rule set, and its rival.
enum class Agreement : std::uint8_t { Neither, RuleOnly, RivalOnly, Both };

struct HexTally {
    std::array<std::int64_t, 4> lines{}; ///< by `Agreement`
    std::int64_t linesOnBoard = 0;
    /// By `bounds.indexOf`: the share of each hex's lines on which the two disagree.
    std::vector<float> shares;

    std::int64_t judged() const { return lines[0] + lines[1] + lines[2] + lines[3]; }
    /// Until then, the lines judged are a fair sample.
    bool isWhole() const { return judged() == linesOnBoard; }
    double shareOf(Agreement agreement) const
    {
        return double(lines[int(agreement)]) / double(std::max<std::int64_t>(1, judged()));
    }
    double disagreement() const { return shareOf(Agreement::RuleOnly) + shareOf(Agreement::RivalOnly); }
};

/// Where true sight is judged from: the cell under the hex's centre, at the board's eye height above its
/// floor.
SightEnd sightEndOf(HexEnd end, const HexBoard& board, const HexFrame& frame, MapSize size);

/// A board's rule set against another, or against true sight. It refers to what it is given.
class HexComparison {
public:
    HexComparison(const HexMap& map, const HexBoard& board, const HexRuleSet& rival);
    HexComparison(const HexMap& map, const HexBoard& board, const SightIndex& ground);

    Agreement on(HexEnd from, HexEnd to) const;
    /// To floor 0 of every hex, by `bounds.indexOf`.
    std::vector<Agreement> from(HexEnd viewer, Progress& progress) const;
    /// Over every pair of hexes or, if there are more than `mostLines`, a sample of about that many.
    /// `interim` gets ever better estimates on the way.
    HexTally tally(Progress& progress, std::int64_t mostLines = INT64_MAX,
                   const std::function<void(const HexTally&)>& interim = {}) const;

private:
    const HexMap& m_map;
    const HexBoard& m_board;
    HexFrame m_frame;
    const HexRuleSet& m_rules;
    const HexRuleSet* m_rival = nullptr;
    const SightIndex* m_ground = nullptr;
};

} // namespace defilade
