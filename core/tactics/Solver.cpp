#include "core/tactics/Solver.h"

#include "core/document/Readings.h"
#include "core/terrain/Footprint.h"

#include <QCoreApplication>
#include <QLocale>

#include <set>

namespace defilade {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(Solver)
};

/// Each type, and each structure by the deciding line. Nobody wants a road or bare ground made to stand up.
std::vector<Tunable> candidatesFor(Ends line, const Terrain& terrain)
{
    std::set<StructureId> near;
    for (const Cell step : cellsBetween(line.from, line.to))
        CellRect::of(step).grown(1).intersected(terrain.size().bounds()).forEach([&](Cell cell) {
            if (terrain.standingAt(cell))
                near.insert(terrain.structureIds().at(cell));
        });
    std::vector<Tunable> candidates(std::from_range, near);
    std::ranges::copy_if(typesOf(terrain.catalogue()), std::back_inserter(candidates), [&](Tunable type) {
        const auto* code = std::get_if<CoverCode>(&type);
        if (!code)
            return true;
        const CoverType& cover = terrain.catalogue()[*code];
        return cover.height > 0_dm || (*code != CoverCode::Open && !cover.isWay());
    });
    return candidates;
}

} // namespace

Solution Solution::of(const std::map<CheckId, HeightRange>& ranges)
{
    Solution solution;
    for (const auto& [id, range] : ranges) {
        if (range.isEmpty()) {
            solution.hopeless.push_back(id);
            continue;
        }
        if (range.least > solution.range.least)
            solution.lowerLimit = id;
        if (range.most < solution.range.most)
            solution.upperLimit = id;
        solution.range = solution.range.intersected(range);
    }
    for (const auto& [id, range] : ranges) {
        if (!range.isEmpty() && range.least > solution.range.most)
            solution.needHigher.push_back(id);
        if (!range.isEmpty() && range.most < solution.range.least)
            solution.needLower.push_back(id);
    }
    return solution;
}

QString titlesOf(const std::vector<CheckId>& ids, const std::map<CheckId, Check>& checks)
{
    constexpr std::size_t mostNamed = 3;
    QStringList titles;
    for (std::size_t index = 0; index < std::min(ids.size(), mostNamed); ++index)
        if (const auto check = checks.find(ids[index]); check != checks.end())
            titles << Text::tr("“%1”").arg(check->second.title());
    if (ids.size() > mostNamed)
        titles << Text::tr("%L1 more").arg(ids.size() - mostNamed);
    return QLocale().createSeparatedList(titles);
}

QString explanationOf(const Solution& solution, const std::map<CheckId, Check>& checks)
{
    const QString least = heightText(toMetres(solution.range.least));
    const QString most = heightText(toMetres(solution.range.most));
    QStringList sentences;
    if (solution.range.isEmpty()) {
        sentences << Text::tr("Checks conflict: it takes %1 to satisfy %2, but no more than %3 for %4.")
                         .arg(least, titlesOf(solution.needHigher, checks), most,
                              titlesOf(solution.needLower, checks));
    } else {
        if (solution.hopeless.size() < checks.size())
            sentences << (solution.hopeless.empty() ? Text::tr("Range for all checks: %1.")
                                                    : Text::tr("Range for the others: %1."))
                             .arg(rangeText(solution.range));
        if (solution.lowerLimit != CheckId::None)
            sentences << Text::tr("Any lower breaks %1.").arg(titlesOf({solution.lowerLimit}, checks));
        if (solution.upperLimit != CheckId::None)
            sentences << Text::tr("Any higher breaks %1.").arg(titlesOf({solution.upperLimit}, checks));
    }
    if (!solution.hopeless.empty())
        sentences.prepend(Text::tr("No height of this mends %1.").arg(titlesOf(solution.hopeless, checks)));
    return sentences.join(' ');
}

std::vector<Mend> mendsFor(CheckId failing, const Judge& judge)
{
    const Terrain& terrain = judge.map().terrain();
    const auto& checks = SavedChecks::of(judge.map());
    const Check& check = checks.at(failing);
    const Verdict verdict = judge.verdictOn(check);
    std::vector<Mend> mends;
    if (verdict.passes)
        return mends;
    const SightLine line = check.line(verdict.line.from, verdict.line.to, terrain.catalogue());
    const Ends ends = endsOf(terrain, verdict.line, isTeam(line.from, terrain.catalogue()),
                             isTeam(line.to, terrain.catalogue()));
    const std::vector<Tunable> candidates = candidatesFor(ends, terrain);
    Ranges own = judge.rangesOf({{failing, check}}, candidates);
    std::vector<Tunable> helping;
    std::ranges::copy_if(candidates, std::back_inserter(helping),
                         [&](Tunable tunable) { return !own[tunable][failing].isEmpty(); });
    Ranges all = judge.rangesOf(checks, helping);
    for (const Tunable tunable : helping) {
        const HeightRange range = own[tunable][failing];
        const Decimetres now = *heightOf(tunable, terrain);
        Mend& mend = mends.emplace_back(Mend{tunable, now, std::clamp(now, range.least, range.most)});
        if (const auto* id = std::get_if<StructureId>(&tunable))
            mend.near = std::ranges::min(terrain.structure(*id)->cells, {}, [&](Cell cell) {
                return distanceToSegment(centreOf(cell), centreOf(ends.from), centreOf(ends.to));
            });
        // A passing check's range is unbroken and holds `now`, so a greater change would break it too.
        for (const auto& [id, other] : all[tunable])
            if (other.contains(now) && !other.contains(mend.to))
                mend.breaks.push_back(id);
    }
    std::ranges::stable_sort(mends, {},
                             [](const Mend& mend) { return std::pair(mend.breaks.size(), mend.size()); });
    return mends;
}

QString describeWithCost(const Mend& mend, const Document& map)
{
    const QString change = describe(mend, map.terrain());
    return mend.breaks.empty()
               ? change
               : Text::tr("%1, which breaks %2").arg(change, titlesOf(mend.breaks, SavedChecks::of(map)));
}

QString describe(const Mend& mend, const Terrain& terrain)
{
    return (mend.to < mend.from ? Text::tr("Lower %1 from %2 to %3") : Text::tr("Raise %1 from %2 to %3"))
        .arg(nameOf(mend.tunable, terrain, mend.near), heightText(toMetres(mend.from)),
             heightText(toMetres(mend.to)));
}

} // namespace defilade
