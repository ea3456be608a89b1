#include "core/hex/HexComparison.h"

#include <tbb/parallel_for.h>

#include <random>

namespace defilade {

SightEnd sightEndOf(HexEnd end, const HexBoard& board, const HexFrame& frame, MapSize size)
{
    return {size.clamped(cellAt(frame.centreOf(end.hex))),
            board.eye + toDecimetres(board.thresholds.storeyHeight * std::max(0, end.floor))};
}

HexComparison::HexComparison(const HexMap& map, const HexBoard& board, const HexRuleSet& rival)
    : m_map(map), m_board(board), m_frame(board.layout), m_rules(hexRuleSet(board.rules)), m_rival(&rival)
{
}

HexComparison::HexComparison(const HexMap& map, const HexBoard& board, const SightIndex& ground)
    : m_map(map), m_board(board), m_frame(board.layout), m_rules(hexRuleSet(board.rules)), m_ground(&ground)
{
}

Agreement HexComparison::on(HexEnd from, HexEnd to) const
{
    const auto isClearBy = [&](const HexRuleSet& rules) {
        return rules.judge(m_map, from, to, m_board.options, nullptr).isClear();
    };
    const auto onGround = [&](HexEnd end) {
        return sightEndOf(end, m_board, m_frame, m_ground->terrain().size());
    };
    const bool byRival = m_rival ? isClearBy(*m_rival) : m_ground->isClear(onGround(from), onGround(to));
    return Agreement(int(isClearBy(m_rules)) + 2 * int(byRival));
}

std::vector<Agreement> HexComparison::from(HexEnd viewer, Progress& progress) const
{
    const HexRect bounds = m_map.bounds();
    std::vector<Agreement> all(bounds.count());
    tbb::parallel_for(bounds.left, bounds.right, [&](int col) {
        HexRect{col, bounds.top, col + 1, bounds.bottom}.forEach([&](Hex hex) {
            if (m_map.has(hex))
                all[bounds.indexOf(hex)] = on(viewer, {hex});
        });
        progress.advance(1.0 / bounds.width());
    });
    return all;
}

HexTally HexComparison::tally(Progress& progress, std::int64_t mostLines,
                              const std::function<void(const HexTally&)>& interim) const
{
    // The hexes sit shuffled in a ring, and round `k` joins each to the one `k` places on. So every round is
    // a fair sample, and half a ring of rounds is every pair, once.
    std::vector<Hex> ring = m_map.hexes();
    std::ranges::shuffle(ring, std::mt19937(std::uint32_t(ring.size())));
    const auto count = std::int64_t(ring.size());
    const std::int64_t rounds =
        std::min(count / 2, std::max<std::int64_t>(1, mostLines / std::max<std::int64_t>(1, count)));
    std::vector<std::atomic<int>> disagreements(ring.size());
    std::array<std::atomic<std::int64_t>, 4> lines{};
    HexTally tally{{}, count * (count - 1) / 2, std::vector<float>(m_map.bounds().count())};

    for (std::int64_t done = 0; done < rounds;) {
        const std::int64_t last = std::min(rounds, std::max(2 * done, 1 + 100'000 / count));
        tbb::parallel_for(std::int64_t{0}, count, [&](std::int64_t first) {
            std::array<int, 4> found{};
            for (std::int64_t round = done + 1; round <= last && (2 * round < count || first < round);
                 ++round) {
                const std::int64_t second = (first + round) % count;
                const Agreement agreement = on({ring[first]}, {ring[second]});
                ++found[int(agreement)];
                if (agreement == Agreement::RuleOnly || agreement == Agreement::RivalOnly) {
                    ++disagreements[first];
                    ++disagreements[second];
                }
            }
            for (std::size_t kind = 0; kind < found.size(); ++kind)
                lines[kind] += found[kind];
            progress.advance(double(last - done) / double(rounds * count));
        });
        done = last;
        std::ranges::copy(lines, tally.lines.begin());
        for (std::size_t index = 0; index < ring.size(); ++index)
            tally.shares[m_map.bounds().indexOf(ring[index])] =
                float(disagreements[index]) / float(std::min(2 * done, count - 1));
        if (interim && done < rounds)
            interim(tally);
    }
    return tally;
}

} // namespace defilade
