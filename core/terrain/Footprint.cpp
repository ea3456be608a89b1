#include "core/terrain/Footprint.h"

#include <limits>
#include <numeric>
#include <ranges>

namespace defilade {
namespace {

/// Where the east-west line at `y` crosses a segment thickened by `radius`. That shape is convex, so the
/// answer is the extremes of the crossings of its two round ends and two straight sides.
std::pair<double, double> crossingAt(double y, MapPoint from, MapPoint to, double radius)
{
    double west = std::numeric_limits<double>::infinity();
    double east = -west;
    const auto include = [&](double x) {
        west = std::min(west, x);
        east = std::max(east, x);
    };
    for (const MapPoint end : {from, to}) {
        const double square = radius * radius - (y - end.y) * (y - end.y);
        if (square >= 0) {
            include(end.x - std::sqrt(square));
            include(end.x + std::sqrt(square));
        }
    }
    if (from.y != to.y) {
        const MapPoint normal = MapPoint{from.y - to.y, to.x - from.x} * (radius / distance(from, to).value);
        for (const MapPoint start : {from + normal, from - normal}) {
            const double share = (y - start.y) / (to.y - from.y);
            if (share >= 0 && share <= 1)
                include(start.x + (to.x - from.x) * share);
        }
    }
    return {west, east};
}

} // namespace

std::vector<Cell> cellsBetween(Cell from, Cell to)
{
    const Cell offset = to - from;
    const int steps = std::max(std::abs(offset.col), std::abs(offset.row));
    std::vector<Cell> cells{from};
    for (int step = 1; step <= steps; ++step)
        cells.push_back(from + Cell{int(std::lround(double(offset.col) * step / steps)),
                                    int(std::lround(double(offset.row) * step / steps))});
    return cells;
}

std::vector<CellRect> runsAlong(MapPoint from, MapPoint to, Metres width, CellRect clip)
{
    const double radius = width.value / 2;
    const CellRect reach = CellRect::spanning(cellAt(from), cellAt(to))
                               .grown(int(radius / cellSize.value) + 1)
                               .intersected(clip);
    std::vector<CellRect> runs;
    if (reach.isEmpty())
        return runs;
    for (int row = reach.top; row < reach.bottom && radius > 0; ++row) {
        const auto [west, east] = crossingAt(centreOf({0, row}).y, from, to, radius);
        if (west > east)
            continue;
        const CellRect run{int(std::ceil(west / cellSize.value - 0.5)), row,
                           int(std::floor(east / cellSize.value - 0.5)) + 1, row + 1};
        if (run.intersects(reach))
            runs.push_back(run.intersected(reach));
    }
    if (width < cellSize * 1.5) // anything wider can't slip between centres
        for (const Cell cell : cellsBetween(cellAt(from), cellAt(to)))
            if (clip.contains(cell))
                runs.push_back(CellRect::of(cell));
    return runs;
}

std::vector<CellRect> runsInside(const std::vector<Ring>& rings, CellRect clip)
{
    // The first centre at or after a position, within a range of cells.
    const auto firstFrom = [](double position, int least, int most) {
        return int(std::clamp<double>(std::ceil(position / cellSize.value - 0.5), least, most));
    };
    std::vector<Cell> crossings;
    for (const Ring& ring : rings)
        for (std::size_t index = 0; index < ring.size(); ++index) {
            const auto [upper, lower] = std::minmax({ring[index], ring[(index + 1) % ring.size()]},
                                                    [](MapPoint a, MapPoint b) { return a.y < b.y; });
            for (int row = firstFrom(upper.y, clip.top, clip.bottom),
                     end = firstFrom(lower.y, clip.top, clip.bottom);
                 row < end; ++row)
                crossings.push_back(
                    {firstFrom(
                         between(upper, lower, (centreOf({0, row}).y - upper.y) / (lower.y - upper.y)).x,
                         clip.left, clip.right),
                     row});
        }
    std::ranges::sort(crossings);
    std::vector<CellRect> runs;
    for (std::size_t index = 0; index + 1 < crossings.size(); index += 2)
        if (crossings[index] != crossings[index + 1])
            runs.push_back({crossings[index].col, crossings[index].row, crossings[index + 1].col,
                            crossings[index].row + 1});
    return runs;
}

bool isInside(MapPoint point, const Ring& ring)
{
    bool inside = false;
    for (std::size_t index = 0; index < ring.size(); ++index) {
        const MapPoint a = ring[index];
        const MapPoint b = ring[(index + 1) % ring.size()];
        inside ^=
            (a.y > point.y) != (b.y > point.y) && between(a, b, (point.y - a.y) / (b.y - a.y)).x > point.x;
    }
    return inside;
}

double squareMetresIn(const Ring& ring)
{
    double twice = 0;
    for (std::size_t index = 2; index < ring.size(); ++index) {
        const MapPoint a = ring[index - 1] - ring[0];
        const MapPoint b = ring[index] - ring[0];
        twice += a.x * b.y - a.y * b.x;
    }
    return std::abs(twice) / 2;
}

Ring joined(const std::vector<Ring>& lines)
{
    Ring all;
    for (const Ring& line : lines)
        all.append_range(line);
    return all;
}

std::vector<Ring> stretchesWithin(const Ring& line, CellRect area)
{
    const MapPoint least = cornerOf({area.left, area.top});
    const MapPoint most = cornerOf({area.right, area.bottom});
    std::vector<Ring> stretches;
    bool goesOn = false;
    for (const auto& [from, to] : std::views::pairwise(line)) {
        double enters = 0;
        double leaves = 1;
        for (const auto axis : {&MapPoint::x, &MapPoint::y}) {
            const double step = to.*axis == from.*axis ? 1e-30 : to.*axis - from.*axis;
            const auto [first, last] =
                std::minmax({(least.*axis - from.*axis) / step, (most.*axis - from.*axis) / step});
            enters = std::max(enters, first);
            leaves = std::min(leaves, last);
        }
        if (enters < leaves) {
            if (!goesOn)
                stretches.push_back({between(from, to, enters)});
            stretches.back().push_back(leaves == 1 ? to : between(from, to, leaves));
        }
        goesOn = enters < leaves && leaves == 1;
    }
    return stretches;
}

double nearestShare(MapPoint point, MapPoint from, MapPoint to)
{
    const MapPoint step = to - from;
    const double square = step.x * step.x + step.y * step.y;
    if (square == 0)
        return 0;
    return std::clamp(((point.x - from.x) * step.x + (point.y - from.y) * step.y) / square, 0.0, 1.0);
}

std::vector<CellRect> runsOf(const std::vector<Cell>& cells)
{
    std::vector<CellRect> runs;
    for (const Cell cell : cells) {
        if (!runs.empty() && runs.back().top == cell.row && runs.back().right == cell.col)
            ++runs.back().right;
        else
            runs.push_back(CellRect::of(cell));
    }
    return runs;
}

std::vector<std::vector<Cell>> touchingGroups(const std::vector<Cell>& cells)
{
    const std::vector<CellRect> runs = runsOf(cells);
    std::vector<std::size_t> parent(runs.size());
    std::ranges::iota(parent, 0);
    const auto rootOf = [&](std::size_t run) {
        while (parent[run] != run)
            run = parent[run] = parent[parent[run]];
        return run;
    };
    std::size_t above = 0;
    for (std::size_t run = 0; run < runs.size(); ++run) {
        const CellRect reach = runs[run].grown(1);
        while (Cell{runs[above].right - 1, runs[above].top} < Cell{reach.left, reach.top})
            ++above;
        for (std::size_t other = above; runs[other].top == reach.top && runs[other].left < reach.right;
             ++other) {
            const std::size_t a = rootOf(run);
            const std::size_t b = rootOf(other);
            parent[std::max(a, b)] = std::min(a, b);
        }
    }
    std::vector<std::vector<Cell>> groups;
    std::vector<std::size_t> groupOf(runs.size());
    for (std::size_t run = 0; run < runs.size(); ++run) {
        if (rootOf(run) == run) {
            groupOf[run] = groups.size();
            groups.emplace_back();
        }
        runs[run].forEach([&, &group = groups[groupOf[rootOf(run)]]](Cell cell) { group.push_back(cell); });
    }
    return groups;
}

} // namespace defilade
