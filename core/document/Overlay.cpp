#include "core/document/Overlay.h"

#include "core/sight/ExposureMap.h"
#include "core/sight/Teams.h"

#include <QElapsedTimer>

#include <tbb/parallel_for.h>

namespace defilade {
namespace {

Overlay overlayOf(const OverlayQuestion& question, Viewshed codes, double progress = 1)
{
    const auto tally = tallyOf(codes);
    return {.question = question, .codes = std::move(codes), .tally = tally, .progress = progress};
}

/// One in each square of `every` cells that holds any: the first there, so that a thin road isn't missed.
std::vector<Cell> watchersOf(const Terrain& terrain, const OverlayQuestion& question, int every)
{
    if (question.watchers == Watchers::WholeMap)
        return latticeOf(terrain.size(), every);
    const auto watches = [&](Cell cell) {
        return question.watchers == Watchers::Marked
                   ? question.marked.contains(cell)
                   : terrain.catalogue()[terrain.coverAt(cell)].pattern == Pattern::Road;
    };
    const CellRect area =
        question.watchers == Watchers::Marked ? question.marked.bounds() : terrain.size().bounds();
    std::vector<Cell> cells;
    std::vector<int> lastSquareRow(terrain.size().columns / every + 1, -1);
    area.forEach([&](Cell cell) {
        if (watches(cell) &&
            std::exchange(lastSquareRow[cell.col / every], cell.row / every) != cell.row / every)
            cells.push_back(cell);
    });
    return cells;
}

std::vector<Cell> watchersOf(const Terrain& terrain, const OverlayQuestion& question)
{
    // Even when the spacing is given, no more than could be finished.
    const std::size_t enough = question.every > 0 ? 250'000 : 2500;
    const auto spacingFor = [&](std::size_t cells) {
        return int(std::ceil(std::sqrt(double(cells) / double(enough))));
    };
    int every = std::max(question.every, spacingFor(terrain.size().cellCount()) /
                                             (question.watchers == Watchers::WholeMap ? 1 : 16));
    every = std::max(every, 1);
    std::vector<Cell> cells = watchersOf(terrain, question, every);
    while (cells.size() > enough) {
        every = int(every * std::sqrt(double(cells.size()) / double(enough))) + 1;
        cells = watchersOf(terrain, question, every);
    }
    return cells;
}

Overlay overlayOf(const OverlayQuestion& question, const ExposureMap& exposure, double progress)
{
    const Raster<std::int32_t>& counts = exposure.counts();
    const Tiling& tiling = counts.tiling();
    std::vector<std::int32_t> mostInTile(tiling.count());
    tbb::parallel_for(0, tiling.count(),
                      [&](int tile) { mostInTile[tile] = std::ranges::max(counts.tile(tile)->cells); });
    const std::int32_t most = std::max(1, std::ranges::max(mostInTile));
    Viewshed codes(counts.size(), 0);
    tbb::parallel_for(0, tiling.count(), [&](int tile) {
        std::ranges::transform(counts.tile(tile)->cells,
                               codes.writableFrom({tiling.cellsOf(tile).left, tiling.cellsOf(tile).top}),
                               [scale = (Overlay::fullExposure - 0.5F) / float(most)](std::int32_t count) {
                                   return std::uint8_t(int(float(count) * scale) + (count > 0));
                               });
    });
    Overlay overlay = overlayOf(question, std::move(codes), progress);
    overlay.counts = counts;
    overlay.watchers = exposure.observers();
    overlay.mostWatchers = most;
    return overlay;
}

void surveyExposure(const SightIndex& index, const OverlayQuestion& question, Progress& progress,
                    const std::function<void(Overlay)>& deliver)
{
    std::vector<Cell> watchers = watchersOf(index.terrain(), question);
    spreadOut(watchers);
    ExposureMap exposure(index, question.observers.front().eye.height, question.target.top);
    // The first stage is over within a frame or two, and each next is longer, up to about half a second.
    std::size_t stage = std::clamp<std::size_t>(4'000'000 / index.terrain().size().cellCount(), 2, 64);
    std::span<const Cell> rest = watchers;
    do {
        QElapsedTimer timer;
        timer.start();
        const std::span next = rest.first(std::min(stage, rest.size()));
        exposure.add(next, progress);
        rest = rest.subspan(next.size());
        stage *= timer.elapsed() < 250 ? 2 : 1;
        deliver(overlayOf(question, exposure,
                          rest.empty() ? 1 : 1 - double(rest.size()) / double(watchers.size())));
    } while (!rest.empty());
}

} // namespace

Viewshed codesFor(const SightIndex& index, const OverlayQuestion& question, const Progress* progress)
{
    if (question.kind == OverlayKind::SeenBy)
        return seenByHowMany(index, question.observers, question.target.top, progress,
                             question.othersAreTeams);
    const Observer& observer = question.observers.front();
    Viewshed codes = withTeams(
        index.terrain(), observer.eye.cell, observer.isTeam, question.othersAreTeams, [&](Cell cell) {
            const SightEnd eye{cell, observer.eye.height};
            if (question.kind == OverlayKind::SeenFrom)
                return whereSeenFrom(index, cell, question.target, eye.height, observer.scope, progress);
            if (question.kind == OverlayKind::LowestVisible)
                return lowestVisibleHeights(index, eye, Precision::Exact, observer.scope, progress);
            Viewshed seen = whatIsSeen(index, eye, question.target, observer.scope, progress);
            return question.bySpotting ? shadedBySpotting(std::move(seen), index.terrain()) : seen;
        });
    // A team sees all of its own building, each cell of which conceals as its own cover does.
    if (const Structure* own = index.terrain().standingAt(observer.eye.cell);
        own && question.bySpotting && observer.isTeam) {
        const Viewshed byCell = shadedBySpotting(codes, index.terrain());
        for (const Cell cell : own->cells)
            codes.set(cell, byCell.at(cell));
    }
    return codes;
}

void survey(const SightIndex& index, const OverlayQuestion& question, Progress& progress,
            const std::function<void(Overlay)>& deliver)
{
    if (question.kind == OverlayKind::Exposure) {
        surveyExposure(index, question, progress, deliver);
        return;
    }
    // On a smaller map the exact answer comes too soon for a draft to be more than a flicker.
    if (const auto& [eye, scope, isTeam] = question.observers.front();
        question.kind == OverlayKind::LowestVisible && !isTeam &&
        index.terrain().size().cellCount() > 300'000)
        deliver(
            overlayOf(question, lowestVisibleHeights(index, eye, Precision::Draft, scope, &progress), 0.3));
    deliver(overlayOf(question, codesFor(index, question, &progress)));
}

} // namespace defilade
