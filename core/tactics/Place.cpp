#include "core/tactics/Place.h"

#include "core/terrain/Error.h"

#include <QCoreApplication>

namespace defilade {
namespace {

/// Along rows, in reading order, with none touching the next.
std::vector<CellRect> runsThrough(std::vector<CellRect> areas)
{
    std::erase_if(areas, [](CellRect area) { return area.isEmpty(); });
    std::ranges::sort(areas, {}, &CellRect::left);
    CellRect bounds;
    for (const CellRect area : areas)
        bounds = bounds.united(area);
    std::vector<std::vector<CellRect>> rows(bounds.height());
    for (const CellRect area : areas)
        for (int row = area.top; row < area.bottom; ++row)
            if (auto& runs = rows[row - bounds.top]; !runs.empty() && runs.back().right >= area.left)
                runs.back().right = std::max(runs.back().right, area.right);
            else
                runs.push_back({area.left, row, area.right, row + 1});
    std::vector<CellRect> all;
    for (const auto& runs : rows)
        all.append_range(runs);
    return all;
}

} // namespace

Place::Place(const std::vector<CellRect>& areas)
{
    std::map<std::pair<int, int>, std::size_t> lastBetween;
    for (const CellRect run : runsThrough(areas)) {
        const auto [last, isFirst] = lastBetween.try_emplace({run.left, run.right});
        if (!isFirst && m_parts[last->second].bottom == run.top) {
            m_parts[last->second].bottom = run.bottom;
        } else {
            last->second = m_parts.size();
            m_parts.push_back(run);
        }
    }
}

std::size_t Place::cellCount() const
{
    std::size_t count = 0;
    for (const CellRect part : m_parts)
        count += std::size_t(part.width()) * part.height();
    return count;
}

CellRect Place::bounds() const
{
    CellRect bounds;
    for (const CellRect part : m_parts)
        bounds = bounds.united(part);
    return bounds;
}

std::vector<Cell> Place::cells() const
{
    std::vector<Cell> cells;
    for (const CellRect part : m_parts)
        part.forEach([&](Cell cell) { cells.push_back(cell); });
    if (m_parts.size() > 1)
        std::ranges::sort(cells);
    return cells;
}

Cell Place::middle() const
{
    const CellRect all = bounds();
    const Cell centre{(all.left + all.right) / 2, (all.top + all.bottom) / 2};
    const auto nearestIn = [&](CellRect part) {
        return Cell{std::clamp(centre.col, part.left, part.right - 1),
                    std::clamp(centre.row, part.top, part.bottom - 1)};
    };
    return nearestIn(
        std::ranges::min(m_parts, {}, [&](CellRect part) { return distance(nearestIn(part), centre); }));
}

std::vector<std::vector<MapPoint>> Place::outlines() const
{
    // A huge, ragged area has more edges than can be drawn at each move of the mouse, or made out.
    constexpr std::size_t mostCellsTraced = 50'000;
    if (m_parts.size() > 1 && cellCount() > mostCellsTraced)
        return Place(std::vector{bounds()}).outlines();
    // Each part's edges run clockwise, a cell at a time, and two that meet head on cancel.
    std::multimap<Cell, Cell> edges;
    const auto addSide = [&](Cell from, Cell step, int length) {
        for (; length > 0; --length, from = from + step) {
            const auto [first, last] = edges.equal_range(from + step);
            if (const auto back =
                    std::find_if(first, last, [&](const auto& edge) { return edge.second == from; });
                back != last)
                edges.erase(back);
            else
                edges.emplace(from, from + step);
        }
    };
    for (const CellRect part : m_parts) {
        addSide({part.left, part.top}, {1, 0}, part.width());
        addSide({part.right, part.top}, {0, 1}, part.height());
        addSide({part.right, part.bottom}, {-1, 0}, part.width());
        addSide({part.left, part.bottom}, {0, -1}, part.height());
    }
    std::vector<std::vector<MapPoint>> rings;
    while (!edges.empty()) {
        std::vector<MapPoint>& ring = rings.emplace_back(1, cornerOf(edges.begin()->first));
        Cell heading;
        for (auto edge = edges.begin(); edge != edges.end();) {
            const auto [from, to] = *edge;
            if (to - from == heading)
                ring.pop_back();
            heading = to - from;
            ring.push_back(cornerOf(to));
            edges.erase(edge);
            edge = edges.find(to);
        }
    }
    return rings;
}

Place Place::reframed(const Reframe& reframe) const
{
    std::vector<CellRect> moved(m_parts.size());
    std::ranges::transform(m_parts, moved.begin(),
                           [&](CellRect part) { return reframe(part).intersected(reframe.to.bounds()); });
    return Place(moved);
}

Place checkedPlace(const std::vector<CellRect>& areas)
{
    std::size_t cells = 0;
    for (const CellRect area : areas)
        cells += std::size_t(area.width()) * area.height();
    if (cells > Place::mostCells)
        throw Error(QCoreApplication::translate("Place", "an area can have no more than %L1 cells")
                        .arg(Place::mostCells));
    return Place(areas);
}

bool isWayAt(const Terrain& terrain, Cell cell)
{
    const Structure* built = terrain.standingAt(cell);
    return built ? terrain.catalogue()[built->kind].form == StructureForm::Bridge
                 : terrain.catalogue()[terrain.coverAt(cell)].isWay();
}

Place waysIn(const Place& place, const Terrain& terrain)
{
    std::vector<CellRect> ways;
    for (const Cell cell : place.cells())
        if (isWayAt(terrain, cell))
            ways.push_back(CellRect::of(cell));
    return Place(ways);
}

} // namespace defilade
