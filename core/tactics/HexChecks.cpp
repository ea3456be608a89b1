#include "core/tactics/HexChecks.h"

#include "core/hex/HexReading.h"
#include "core/hex/HexSurvey.h"
#include "core/terrain/Error.h"

#include <QCoreApplication>

namespace defilade {
namespace {

/// The hexes of one check, on the map's board or else on the rule set's own preset.
class HexFan {
public:
    HexFan(const Check& check, const Document& map, const Progress* progress)
        : m_check(check),
          m_rules(hexRuleSet(check.rules)),
          m_board(boardOf(map, m_rules.preset)),
          m_progress(progress)
    {
        if (check.must == Check::Must::HullDown)
            throw Error(QCoreApplication::translate("HexChecks", "hex rules know nothing of hull-down"));
        const HexFrame frame(m_board.layout);
        const HexExtent extent(m_board, map.size());
        for (const Cell cell : check.from.place.cells())
            m_viewers.try_emplace(hexOf(cell, frame, extent), cell);
        for (const Cell cell : check.to.place.cells())
            m_targets[hexOf(cell, frame, extent)].push_back(cell);

        if (check.isLine())
            m_surveyed = hexesAlong(m_viewers.begin()->first, m_targets.begin()->first, extent);
        else
            frame.hexesOver(check.bounds()).grown(2).forEach([&](Hex hex) {
                if (extent.has(hex))
                    m_surveyed.push_back(hex);
            });
    }

    Verdict verdictOn(const Terrain& terrain) const
    {
        const HexMap hexes = HexSurvey(terrain, m_board, m_surveyed).map();
        Verdict verdict;
        std::array<std::optional<std::pair<HexLine, Ends>>, 2> examples; // a blocked line, and a clear one
        for (const auto& target : m_targets) {
            stopIfCancelled(m_progress);
            const auto sees = std::ranges::find_if(m_viewers, [&](const auto& viewer) {
                return m_rules.judge(hexes, {viewer.first}, {target.first}, m_board.options, nullptr)
                    .isClear();
            });
            const bool isSeen = sees != m_viewers.end();
            const auto& [hex, cell] = isSeen ? *sees : *m_viewers.begin();
            examples[isSeen] = {{{hex}, {target.first}}, {cell, target.second[target.second.size() / 2]}};
            if (isSeen)
                verdict.seen.append_range(target.second);
        }
        std::ranges::sort(verdict.seen);
        const bool isEnoughSeen = verdict.seen.size() >= m_check.decidingRank(m_check.to.place.cellCount());
        verdict.passes = isEnoughSeen == (m_check.must == Check::Must::See);
        verdict.line = examples[isEnoughSeen]->second;
        verdict.remark =
            readHexLine(hexes, examples[isEnoughSeen]->first, m_rules, m_board.options).explanation.first();
        return verdict;
    }

private:
    const Check& m_check;
    const HexRuleSet& m_rules;
    HexBoard m_board;
    const Progress* m_progress;
    std::map<Hex, Cell> m_viewers;
    std::map<Hex, std::vector<Cell>> m_targets;
    std::vector<Hex> m_surveyed;
};

} // namespace

Verdict hexVerdictOn(const Check& check, const Document& map, const Progress* progress)
{
    try {
        return HexFan(check, map, progress).verdictOn(map.terrain());
    } catch (const Error& error) { // the board has moved from under it, and the other checks must still run
        return {.line = {check.from.place.middle(), check.to.place.middle()},
                .remark =
                    QCoreApplication::translate("HexChecks", "There is no ruling: %1.").arg(error.message())};
    }
}

std::optional<Verdict> hexOpinionOn(const Check& check, const Document& map, const Progress* progress)
{
    try {
        return HexFan(check, map, progress).verdictOn(map.terrain());
    } catch (const Error&) {
        return {};
    }
}

HeightRange hexRangeOf(const Check& check, const Document& map, Tunable tunable, const Progress* progress)
{
    try {
        const HexFan fan(check, map, progress);
        const auto passesAt = [&](Decimetres height) {
            return fan.verdictOn(withHeight(map.terrain(), tunable, height)).passes;
        };
        // A height counts only by making a wall a hexside or adding a storey, so the ruling turns once.
        HeightRange turn;
        const bool passesLow = passesAt(turn.least);
        if (passesLow == passesAt(turn.most))
            return passesLow ? turn : HeightRange::none();
        while (turn.most - turn.least > 1_dm) {
            const Decimetres middle{(turn.least + turn.most).value / 2};
            (passesAt(middle) == passesLow ? turn.least : turn.most) = middle;
        }
        return passesLow ? HeightRange{0_dm, turn.least} : HeightRange{turn.most};
    } catch (const Error&) { // as for the verdict
        return HeightRange::none();
    }
}

} // namespace defilade
