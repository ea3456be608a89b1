#include "core/sight/Viewshed.h"

#include "core/sight/Teams.h"
#include "core/sight/sweep/Sweep.h"

#include <tbb/enumerable_thread_specific.h>
#include <tbb/parallel_for.h>

namespace defilade {
namespace {

using sweep::emptyTile;

/// A scope, made ready to be asked about many cells.
class ScopeTest {
public:
    explicit ScopeTest(const Scope& scope)
        : m_squareRange(scope.range ? std::pow(*scope.range / cellSize, 2) + 1e-6 : 1e18),
          m_isSector(scope.width < Degrees{360}),
          m_isReflex(scope.width > Degrees{180}),
          m_left(along({}, scope.facing - scope.width * 0.5, 1_m)),
          m_right(along({}, scope.facing + scope.width * 0.5, 1_m)),
          m_ahead(along({}, scope.facing, 1_m))
    {
    }

    bool contains(Cell offset) const { return isInRange(offset) && isInSector(offset); }

    /// Absent if the answer may differ from cell to cell.
    std::optional<bool> contains(CellRect offsets) const
    {
        const Cell last{offsets.right - 1, offsets.bottom - 1};
        const std::array corners{Cell{offsets.left, offsets.top}, Cell{last.col, offsets.top},
                                 Cell{offsets.left, last.row}, last};
        if (!isInRange({std::clamp(0, offsets.left, last.col), std::clamp(0, offsets.top, last.row)}))
            return false;
        // The two edges, drawn as whole lines, cut the plane into convex parts that are each in or out.
        const auto isAsFirst = [&](Cell corner) { return sidesOf(corner) == sidesOf(corners[0]); };
        if (m_isSector && !std::ranges::all_of(corners, isAsFirst))
            return {};
        if (!isInSector(corners[0]))
            return false;
        return std::ranges::all_of(corners, [&](Cell corner) { return isInRange(corner); })
                   ? std::optional(true)
                   : std::nullopt;
    }

private:
    bool isInRange(Cell offset) const
    {
        return offset.col * offset.col + offset.row * offset.row <= m_squareRange;
    }

    std::array<bool, 3> sidesOf(Cell offset) const
    {
        constexpr double onTheEdge = 1e-9;
        return {m_left.x * offset.row - m_left.y * offset.col >= -onTheEdge,
                m_right.x * offset.row - m_right.y * offset.col <= onTheEdge,
                m_ahead.x * offset.col + m_ahead.y * offset.row >= -onTheEdge};
    }

    bool isInSector(Cell offset) const
    {
        const auto [rightOfLeft, leftOfRight, ahead] = sidesOf(offset);
        return !m_isSector || (m_isReflex ? rightOfLeft || leftOfRight : rightOfLeft && leftOfRight && ahead);
    }

    double m_squareRange;
    bool m_isSector;
    bool m_isReflex;
    MapPoint m_left;
    MapPoint m_right;
    MapPoint m_ahead;
};

template <typename Visit>
void forEachTile(const Viewshed& viewshed, const Visit& visit)
{
    tbb::parallel_for(tbb::blocked_range(0, viewshed.tiling().count(), 32), [&](const auto& tiles) {
        for (int tile = tiles.begin(); tile < tiles.end(); ++tile)
            visit(tile, viewshed.tiling().cellsOf(tile));
    });
}

const Viewshed::SharedTile& outOfScopeTile()
{
    static const Viewshed::SharedTile tile = Viewshed::uniformTile(outOfScope);
    return tile;
}

Viewshed graded(const SightIndex& index, SightEnd eye, const sweep::Grading& grading, const Scope& scope,
                const Progress* progress)
{
    CellRect area = index.terrain().size().bounds();
    if (scope.range)
        area = area.intersected(CellRect::of(eye.cell).grown(int(*scope.range / cellSize) + 1));
    Viewshed viewshed = sweep::gradeCells(index, eye, area, grading, sweep::Threads::All, progress);
    if (scope.isEverywhere())
        return viewshed;
    const ScopeTest test(scope);
    forEachTile(viewshed, [&](int tile, CellRect cells) {
        const Cell first = Cell{cells.left, cells.top} - eye.cell;
        const std::optional<bool> isInside = test.contains(
            CellRect{first.col, first.row, first.col + cells.width(), first.row + cells.height()});
        if (isInside == false)
            viewshed.setTile(tile, outOfScopeTile());
        else if (!isInside)
            cells.forEach([&](Cell cell) {
                if (!test.contains(cell - eye.cell))
                    viewshed.set(cell, outOfScope);
            });
    });
    return viewshed;
}

/// Sets each cell of `into` to `combine(its code, other's)`. Where `other` is 0, that must change nothing.
template <typename Combine>
void merge(Viewshed& into, const Viewshed& other, const Combine& combine)
{
    forEachTile(into, [&](int tile, CellRect cells) {
        if (other.tile(tile) == emptyTile() || other.tile(tile) == outOfScopeTile())
            return;
        std::uint8_t* codes = into.writableFrom({cells.left, cells.top});
        std::transform(codes, codes + tileArea, other.tile(tile)->cells.begin(), codes, combine);
    });
}

} // namespace

bool Scope::contains(Cell offset) const
{
    return ScopeTest(*this).contains(offset);
}

Viewshed whatIsSeen(const SightIndex& index, SightEnd eye, Silhouette target, const Scope& scope,
                    const Progress* progress)
{
    return graded(index, eye, {target.top.value, target.hullTop.value}, scope, progress);
}

Viewshed whereSeenFrom(const SightIndex& index, Cell at, Silhouette unit, Decimetres viewerEye,
                       const Scope& scope, const Progress* progress)
{
    // A line is the same from either end, so look out from the unit's top, and then from its hull.
    Viewshed viewshed = whatIsSeen(index, {at, unit.hullTop}, Silhouette::of(viewerEye), scope, progress);
    if (unit.hasHull())
        merge(viewshed, whatIsSeen(index, {at, unit.top}, Silhouette::of(viewerEye), scope, progress),
              [](std::uint8_t hull, std::uint8_t top) {
                  return hull == 0 && top != 0 ? std::uint8_t(Exposure::HullDown) : hull;
              });
    return viewshed;
}

Viewshed seenByHowMany(const SightIndex& index, const std::vector<Observer>& observers, Decimetres target,
                       const Progress* progress, bool targetIsTeam)
{
    Viewshed counts(index.terrain().size(), emptyTile());
    for (const Observer& observer : observers)
        merge(counts,
              withTeams(index.terrain(), observer.eye.cell, observer.isTeam, targetIsTeam,
                        [&](Cell from) {
                            return whatIsSeen(index, {from, observer.eye.height}, Silhouette::of(target),
                                              observer.scope, progress);
                        }),
              [](std::uint8_t count, std::uint8_t code) {
                  return std::uint8_t(count +
                                      (code == std::uint8_t(Exposure::Exposed) && count < outOfScope - 1));
              });
    return counts;
}

Viewshed shadedBySpotting(Viewshed seen, const Terrain& terrain)
{
    forEachTile(seen, [&](int tile, CellRect cells) {
        if (seen.tile(tile) == emptyTile() || seen.tile(tile) == outOfScopeTile())
            return;
        std::uint8_t* codes = seen.writableFrom({cells.left, cells.top});
        cells.forEach([&](Cell cell) {
            if (std::uint8_t& code = codes[Tiling::offsetOf(cell)]; code != 0 && code != outOfScope)
                code = std::uint8_t(1 + std::lround(terrain.concealmentAt(cell) * 200));
        });
    });
    return seen;
}

Viewshed lowestVisibleHeights(const SightIndex& index, SightEnd eye, Precision precision, const Scope& scope,
                              const Progress* progress)
{
    return graded(index, eye,
                  {highestMappedHeight.value, sweep::Grading::absent, precision == Precision::Exact}, scope,
                  progress);
}

std::array<std::size_t, 256> tallyOf(const Viewshed& viewshed)
{
    tbb::enumerable_thread_specific<std::array<std::size_t, 256>> tallies(std::array<std::size_t, 256>{});
    forEachTile(viewshed, [&](int tile, CellRect cells) {
        auto& tally = tallies.local();
        if (viewshed.tile(tile) == emptyTile() || viewshed.tile(tile) == outOfScopeTile()) {
            tally[viewshed.tile(tile)->cells[0]] += std::size_t(cells.width()) * cells.height();
            return;
        }
        for (int row = cells.top; row < cells.bottom; ++row) {
            const std::uint8_t* codes = viewshed.from({cells.left, row});
            const std::uint8_t* end = codes + cells.width();
            if (std::equal(codes + 1, end, codes)) // most rows
                tally[*codes] += cells.width();
            else
                std::for_each(codes, end, [&](std::uint8_t code) { ++tally[code]; });
        }
    });
    std::array<std::size_t, 256> total{};
    for (const auto& tally : tallies)
        std::ranges::transform(total, tally, total.begin(), std::plus());
    return total;
}

} // namespace defilade
