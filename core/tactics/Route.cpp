#include "core/tactics/Route.h"

#include "core/document/Readings.h"
#include "core/tactics/Wave.h"

#include <QCoreApplication>

#include <tbb/parallel_for.h>
#include <tbb/parallel_invoke.h>

#include <numeric>
#include <queue>

namespace defilade {
namespace {

using Index = Going::Index;

struct Text {
    Q_DECLARE_TR_FUNCTIONS(Route)
};

/// A wave from each end, on a core each. Empty if there is no way.
std::vector<Index> fastestWay(const Going& going, Index start, Index goal, const Progress* progress)
{
    Wave out(going, start);
    Wave back(going, goal);
    std::pair best(std::numeric_limits<double>::infinity(), start);
    const auto consider = [&](Index cell) {
        if (back.hasTime(cell) && out.hasTime(cell))
            best = std::min(best, {out.timeAt(cell) + back.timeAt(cell), cell});
    };
    // The best way leaves the settled ground of `out` at a waiting cell, or never does. Once the two waves
    // together have run for longer than that way takes, `back` has settled that cell.
    for (int cells = 500;
         !out.isSpent() && !back.isSpent() && best.first >= (out.reached() + back.reached()) * (1 - 1e-12);
         cells = std::min(2 * cells, 16'000)) {
        stopIfCancelled(progress);
        tbb::parallel_invoke([&] { out.advance(cells); }, [&] { back.advance(cells); });
        out.forEachWaiting(consider);
        consider(goal);
    }
    if (std::isinf(best.first))
        return {};
    std::vector<Index> way = out.wayBack(best.second);
    std::ranges::reverse(way);
    const std::vector<Index> rest = back.wayBack(best.second);
    way.insert(way.end(), rest.begin() + 1, rest.end());
    return way;
}

/// A*, on a cost that is compared first by `seen`.
std::vector<Index> coveredWay(const Going& going, const RouteQuestion& question, const Progress* progress)
{
    struct Cost {
        std::int64_t seen = std::numeric_limits<std::int64_t>::max();
        double seconds = 0;

        bool operator<(const Cost& other) const
        {
            return seen != other.seen ? seen < other.seen : seconds < other.seconds;
        }
    };
    struct Entry {
        Cost least; ///< of any way to the goal through the cell
        Index cell;

        bool operator<(const Entry& other) const { return other.least < least; }
    };
    // Whole numbers, so that equal lengths tie exactly. Their ratio is √2 to eleven places.
    constexpr std::array<std::int64_t, 2> halfStep{470'832, 665'857};
    const bool isStrict = question.caution >= 1;
    const double secondsPerSeen = isStrict
                                      ? 0
                                      : 10 * question.caution * question.caution / (1 - question.caution) *
                                            going.quickestStep() / double(2 * halfStep[0]);

    std::vector<std::uint8_t> watched(going.count());
    question.watched->read(going.numbered(), watched);
    std::vector<Cost> costs(watched.size());
    std::vector<Index> before(watched.size());
    std::vector<bool> isSettled(watched.size());
    const Index start = going.indexOf(question.from);
    const Index goal = going.indexOf(question.to);
    std::priority_queue<Entry> waiting;
    waiting.push({costs[start] = {0, 0}, start});
    while (!waiting.empty() && !isSettled[goal]) {
        stopIfCancelled(progress);
        const Index cell = waiting.top().cell;
        waiting.pop();
        if (isSettled[cell])
            continue;
        isSettled[cell] = true;
        going.forEachStep(cell, [&](Index next, double seconds, bool isDiagonal) {
            const std::int64_t seen = halfStep[isDiagonal] * ((watched[cell] > 0) + (watched[next] > 0));
            const Cost cost{costs[cell].seen + (isStrict ? seen : 0),
                            costs[cell].seconds + seconds + double(seen) * secondsPerSeen};
            if (isSettled[next] || !(cost < costs[next]))
                return;
            costs[next] = cost;
            before[next] = cell;
            const double rest = distance(going.cellOf(next), question.to) / cellSize * going.quickestStep();
            waiting.push({{cost.seen, cost.seconds + rest}, next});
        });
    }
    if (!isSettled[goal])
        return {};
    std::vector<Index> way{goal};
    while (way.back() != start)
        way.push_back(before[way.back()]);
    std::ranges::reverse(way);
    return way;
}

Route routeAlong(const std::vector<Index>& way, const Going& going, const RouteQuestion& question)
{
    Route route{Route::Outcome::Found};
    const auto addHalfStep = [&](std::size_t in, Metres length, double seconds) {
        if (!question.watched || question.watched->at(going.cellOf(way[in])) == 0)
            return;
        if (route.exposed.empty() || route.exposed.back().last + 1 < in)
            route.exposed.push_back({in, in});
        Route::Stretch& stretch = route.exposed.back();
        stretch = {stretch.first, in, stretch.length + length * 0.5, stretch.seconds + seconds / 2};
    };
    double unbogged = 1;
    route.cells.push_back(question.from);
    for (std::size_t index = 1; index < way.size(); ++index)
        going.forEachStep(way[index - 1], [&](Index next, double seconds, bool) {
            if (next != way[index])
                return;
            const Metres length = distance(route.cells.back(), going.cellOf(next));
            route.cells.push_back(going.cellOf(next));
            route.length = route.length + length;
            route.seconds += seconds;
            unbogged *= 1 - bogChanceAt(going.terrain(), route.cells.back(), question.afterRain);
            addHalfStep(index - 1, length, seconds);
            addHalfStep(index, length, seconds);
        });
    route.bogChance = 1 - unbogged;
    return route;
}

} // namespace

Metres Route::exposedLength() const
{
    return std::transform_reduce(exposed.begin(), exposed.end(), 0_m, std::plus(),
                                 std::mem_fn(&Stretch::length));
}

double Route::exposedSeconds() const
{
    return std::transform_reduce(exposed.begin(), exposed.end(), 0.0, std::plus(),
                                 std::mem_fn(&Stretch::seconds));
}

Route findRoute(const Going& going, const RouteQuestion& question, const Progress* progress)
{
    if (speedAt(going.terrain(), question.from) == 0)
        return {Route::Outcome::StartBarred};
    if (speedAt(going.terrain(), question.to) == 0)
        return {Route::Outcome::GoalBarred};
    const std::vector<Index> way =
        question.watched && question.caution > 0
            ? coveredWay(going, question, progress)
            : fastestWay(going, going.indexOf(question.from), going.indexOf(question.to), progress);
    return way.empty() ? Route() : routeAlong(way, going, question);
}

Raster<std::uint8_t> reachFrom(const Going& going, Cell start, double seconds, int bands,
                               const Progress* progress)
{
    Raster<std::uint8_t> reach(going.size(), 0);
    if (speedAt(going.terrain(), start) == 0)
        return reach;
    seconds *= 1 + 1e-12; // the limit itself is within reach, however the sum is rounded
    Wave wave(going, going.indexOf(start));
    while (wave.reached() <= seconds) {
        stopIfCancelled(progress);
        wave.advance(100'000, seconds);
    }
    const CellRect area = CellRect::of(start).grown(int(std::min(seconds / going.quickestStep(), 1e5)) + 1);
    tbb::parallel_for(0, reach.tiling().count(), [&](int tile) {
        reach.tiling().cellsOf(tile).intersected(area).forEach([&](Cell cell) {
            if (const Index index = going.indexOf(cell); wave.hasTime(index) && wave.timeAt(index) <= seconds)
                reach.set(cell, std::uint8_t(std::clamp(int(std::ceil(wave.timeAt(index) / seconds * bands)),
                                                        1, bands)));
        });
    });
    return reach;
}

QString durationText(double seconds)
{
    const long whole = std::lround(seconds);
    return whole < 60 ? Text::tr("%1 s").arg(whole)
                      : Text::tr("%L1 min %2 s").arg(whole / 60).arg(whole % 60, 2, 10, QChar('0'));
}

QString summaryOf(const Route& route)
{
    switch (route.outcome) {
    case Route::Outcome::StartBarred:
        return Text::tr("No route: a vehicle can't stand at the start");
    case Route::Outcome::GoalBarred:
        return Text::tr("No route: a vehicle can't stand at the goal");
    case Route::Outcome::NoWay:
        return Text::tr("No route: the goal can't be reached");
    case Route::Outcome::Found:
        break;
    }
    const QString summary = route.bogChance > 0 ? Text::tr("%1 for %2, %L3% chance of bogging")
                                                : Text::tr("%1 for %2, no risk of bogging");
    const QString filled = summary.arg(durationText(route.seconds), distanceText(route.length));
    return route.bogChance > 0 ? filled.arg(100 * route.bogChance, 0, 'f', 1) : filled;
}

QString exposureText(const Route& route)
{
    if (route.exposed.empty())
        return Text::tr("Never seen");
    return Text::tr("Seen for %1 and %2")
        .arg(distanceText(route.exposedLength()), durationText(route.exposedSeconds()));
}

} // namespace defilade
