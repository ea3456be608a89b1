#include "core/tactics/Judge.h"

#include "core/document/Readings.h"
#include "core/sight/ExposureMap.h"
#include "core/tactics/Gauges.h"
#include "core/tactics/HexChecks.h"

#include <QCoreApplication>

#include <set>
#include <tbb/parallel_for.h>

namespace defilade {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(Judge)
};

/// More than any line can clear or miss anything by.
constexpr Decimetres unbounded{200'000};

/// Of the targets in order of how well they are seen, the one at `rank`, counted from 1, is or isn't.
struct Clause {
    Decimetres target;
    std::size_t rank;
    bool isSeen;
};

struct Reading {
    Decimetres setting;
    Ends line;
};

/// All the lines of one check.
class Fan {
public:
    Fan(const Check& check, const SightIndex& index, const Progress* progress)
        : m_check(check),
          m_index(index),
          m_terrain(index.terrain()),
          m_progress(progress),
          m_viewers(check.from.place.cells()),
          m_targets(check.to.place.cells()),
          m_kind(check.line({}, {}, m_terrain.catalogue())),
          m_eye(m_kind.eye(m_terrain.catalogue()).height),
          m_fromIsTeam(isTeam(m_kind.from, m_terrain.catalogue())),
          m_toIsTeam(isTeam(m_kind.to, m_terrain.catalogue()))
    {
        if (m_targets.size() > 1)
            spreadOut(m_targets);
    }

    /// The first is about the target's top.
    std::vector<Clause> clauses() const
    {
        const Silhouette target = m_kind.target(m_terrain.catalogue());
        const Clause top{target.top, m_check.decidingRank(m_targets.size()),
                         m_check.must != Check::Must::NotSee};
        if (m_check.must == Check::Must::HullDown)
            return {top, {target.hullTop, 1, false}};
        return {top};
    }

    /// The setting of the target at the clause's rank, a target's being that of its best line.
    template <typename Gauge>
    Reading read(const Clause& clause, const Gauge& gauge, Decimetres least, Decimetres most) const
    {
        if (m_targets.size() < clause.rank)
            return {least - 1_dm};
        if (m_viewers.size() == 1 && m_targets.size() == 1)
            return {
                settingOf(lineOf({m_viewers[0], m_targets[0]}, clause.target), gauge, m_index, least, most),
                {m_viewers[0], m_targets[0]}};
        // The targets read so far bound the answer, and the rest need be exact only within those bounds.
        std::vector<Reading> readings;
        const auto atRank = [&](std::size_t rank) {
            std::ranges::nth_element(readings, readings.begin() + std::ptrdiff_t(rank - 1), std::greater(),
                                     &Reading::setting);
            return readings[rank - 1];
        };
        while (readings.size() < m_targets.size()) {
            const std::size_t done = readings.size();
            readings.resize(std::min(2 * done + 2, m_targets.size()));
            tbb::parallel_for(done, readings.size(), [&](std::size_t index) {
                readings[index] = bestLineTo(m_targets[index], clause.target, gauge, least, most);
            });
            if (readings.size() >= clause.rank)
                least = std::max(least, atRank(clause.rank).setting);
            if (const std::size_t left = m_targets.size() - readings.size(); left < clause.rank)
                most = std::min(most, atRank(clause.rank - left).setting + 1_dm);
        }
        return atRank(clause.rank);
    }

    Fan withTargets(std::vector<Cell> targets) const
    {
        Fan fewer = *this;
        spreadOut(targets);
        fewer.m_targets = std::move(targets);
        return fewer;
    }

    template <typename Gauge>
    std::vector<Cell> seenTargets(Decimetres height, const Gauge& gauge) const
    {
        std::vector<char> isSeen(m_targets.size());
        tbb::parallel_for(std::size_t{0}, m_targets.size(), [&](std::size_t index) {
            isSeen[index] = char(bestLineTo(m_targets[index], height, gauge, 0_dm, 0_dm).setting == 0_dm);
        });
        std::vector<Cell> seen;
        for (std::size_t index = 0; index < m_targets.size(); ++index)
            if (isSeen[index] != 0)
                seen.push_back(m_targets[index]);
        std::ranges::sort(seen);
        return seen;
    }

private:
    GaugedLine lineOf(Ends placed, Decimetres target) const
    {
        const auto [from, to] = endsOf(m_terrain, placed, m_fromIsTeam, m_toIsTeam);
        return {from, to, m_terrain.groundAt(from) + m_eye, m_terrain.groundAt(to) + target};
    }

    template <typename Gauge>
    Reading bestLineTo(Cell target, Decimetres height, const Gauge& gauge, Decimetres least,
                       Decimetres most) const
    {
        Reading best{least - 1_dm, {m_viewers.front(), target}};
        double blockedAt = 0.5;
        for (std::size_t index = 0; index < m_viewers.size() && best.setting < most; ++index) {
            if (index % 4096 == 0)
                stopIfCancelled(m_progress);
            const Ends ends{m_viewers[index], target};
            if (const GaugedLine line = lineOf(ends, height);
                isClearAt(line, gauge, m_index, best.setting + 1_dm, blockedAt))
                best = {least == most ? most : settingOf(line, gauge, m_index, best.setting + 1_dm, most),
                        ends};
        }
        return best;
    }

    const Check& m_check;
    const SightIndex& m_index;
    const Terrain& m_terrain;
    const Progress* m_progress;
    std::vector<Cell> m_viewers;
    std::vector<Cell> m_targets;
    SightLine m_kind;
    Decimetres m_eye;
    bool m_fromIsTeam;
    bool m_toIsTeam;
};

/// Every height that has a part in a cell which the check's lines can cross.
std::set<Tunable> tunablesUnder(const Check& check, const Terrain& terrain)
{
    std::array<bool, 256> hasCover{};
    std::set<Tunable> found;
    check.reachOn(terrain).forEach([&](Cell cell) {
        if (!std::exchange(hasCover[int(terrain.coverAt(cell))], true))
            found.insert(terrain.coverAt(cell));
        if (const Structure* built = terrain.structureAt(cell))
            found.insert({built->kind, terrain.structureIds().at(cell)});
    });
    return found;
}

template <typename Ask>
auto askOfEach(const std::map<CheckId, Check>& checks, const Progress* progress, const Ask& ask)
{
    std::map<CheckId, std::invoke_result_t<Ask, Check>> answers;
    std::vector<std::pair<const Check*, std::invoke_result_t<Ask, Check>*>> tasks;
    tasks.reserve(checks.size());
    for (const auto& [id, check] : checks)
        tasks.emplace_back(&check, &answers[id]);
    tbb::parallel_for(std::size_t{0}, tasks.size(), [&](std::size_t index) {
        stopIfCancelled(progress);
        *tasks[index].second = ask(*tasks[index].first);
    });
    return answers;
}

} // namespace

Verdict Judge::verdictOn(const Check& check) const
{
    if (!check.rules.isEmpty())
        return hexVerdictOn(check, m_map, m_progress);
    const Fan fan(check, m_index, m_progress);
    const std::vector<Clause> clauses = fan.clauses();
    Verdict verdict;
    Decimetres leastSpare = unbounded * 2;
    for (const Clause& clause : clauses) {
        const auto [clearance, line] =
            fan.read(clause, SinkingGauge{m_index.terrain()}, unbounded * -1, unbounded);
        // Touching is clear, so a line that must be blocked has a decimetre less to spare than it shows.
        if (const Decimetres spare = clause.isSeen ? clearance : (clearance + 1_dm) * -1;
            spare < leastSpare) {
            leastSpare = spare;
            verdict.line = line;
            verdict.margin =
                clearance < unbounded ? std::optional(clearance * (clause.isSeen ? 1 : -1)) : std::nullopt;
        }
        if (&clause != clauses.data() || (clause.rank == 1 && clearance < 0_dm))
            continue;
        if (!check.to.place.isPoint())
            verdict.seen = fan.seenTargets(clause.target, SinkingGauge{m_index.terrain()});
        else
            verdict.seen = {line.to};
    }
    verdict.passes = leastSpare >= 0_dm;
    verdict.isMarginal = leastSpare >= Verdict::likelyError * -1 && leastSpare < Verdict::likelyError;
    return verdict;
}

std::map<CheckId, Verdict> Judge::verdictsOn(const std::map<CheckId, Check>& checks) const
{
    return askOfEach(checks, m_progress, [this](const Check& check) { return verdictOn(check); });
}

std::vector<HeightRange> Judge::rangesOf(const Check& check, const std::vector<Tunable>& tunables) const
{
    std::vector<HeightRange> ranges(tunables.size());
    if (!check.rules.isEmpty()) {
        std::ranges::transform(tunables, ranges.begin(), [&](Tunable tunable) {
            return hexRangeOf(check, m_map, tunable, m_progress);
        });
        return ranges;
    }
    // Between areas, it pays to leave out the targets that the ground alone hides, and to ask only once about
    // all the heights that none of the lines can meet.
    const Terrain& terrain = m_index.terrain();
    const bool isMany = !check.isLine() && tunables.size() > 1;
    const std::set<Tunable> met =
        isMany ? tunablesUnder(check, terrain) : std::set(tunables.begin(), tunables.end());
    const Fan whole(check, m_index, m_progress);
    for (const Clause& clause : whole.clauses()) {
        const Fan fan =
            isMany ? whole.withTargets(whole.seenTargets(clause.target, BareGauge{{terrain}})) : whole;
        const auto rangeFor = [&](Tunable tunable) {
            const Decimetres tallest =
                fan.read(clause, HeightGauge{terrain, tunable}, 0_dm, limits::greatestHeight).setting;
            return clause.isSeen ? HeightRange{0_dm, tallest} : HeightRange{tallest + 1_dm};
        };
        std::optional<HeightRange> unmet;
        for (std::size_t index = 0; index < tunables.size(); ++index) {
            const bool isMet = met.contains(tunables[index]);
            if (!isMet && !unmet)
                unmet = rangeFor(tunables[index]);
            const HeightRange range = ranges[index].intersected(isMet ? rangeFor(tunables[index]) : *unmet);
            ranges[index] = range.isEmpty() ? HeightRange::none() : range;
        }
    }
    return ranges;
}

Ranges Judge::rangesOf(const std::map<CheckId, Check>& checks, const std::vector<Tunable>& tunables) const
{
    Ranges ranges;
    for (const auto& [id, ofCheck] :
         askOfEach(checks, m_progress, [&](const Check& check) { return rangesOf(check, tunables); }))
        for (std::size_t index = 0; index < tunables.size(); ++index)
            ranges[tunables[index]][id] = ofCheck[index];
    return ranges;
}

double seenShare(const Check& check, const Verdict& verdict)
{
    return double(verdict.seen.size()) / double(check.to.place.cellCount());
}

QString tallyText(const std::map<CheckId, Verdict>& verdicts)
{
    const auto passing =
        std::ranges::count_if(verdicts, [](const auto& entry) { return entry.second.passes; });
    return Text::tr("%L1 passing, %L2 failing").arg(passing).arg(std::ssize(verdicts) - passing);
}

QString marginText(const Verdict& verdict)
{
    if (!verdict.margin)
        return {};
    return (verdict.passes ? u'+' : u'−') + heightText({std::abs(toMetres(*verdict.margin).value)});
}

QString summaryOf(const Check& check, const Verdict& verdict)
{
    QStringList sentences{verdict.passes ? Text::tr("Passes.") : Text::tr("Fails.")};
    if (verdict.margin)
        sentences[0] = (verdict.passes ? Text::tr("Passes by %1.") : Text::tr("Fails by %1."))
                           .arg(heightText({std::abs(toMetres(*verdict.margin).value)}));
    if (verdict.isMarginal)
        sentences << Text::tr("Marginal: half a metre of error would flip it.");
    if (!check.to.place.isPoint())
        sentences << Text::tr("%L1% of the target is seen.").arg(100 * seenShare(check, verdict), 0, 'f', 1);
    if (!verdict.remark.isEmpty())
        sentences << verdict.remark;
    return sentences.join(' ');
}

} // namespace defilade
