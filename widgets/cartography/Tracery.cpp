#include "widgets/cartography/Tracery.h"

namespace defilade {
namespace {

constexpr int passes = 3;
/// The first four lead on in reading order; the rest are their opposites.
constexpr std::array<Cell, 8> steps{{{1, 0}, {-1, 1}, {0, 1}, {1, 1}, {-1, 0}, {1, -1}, {0, -1}, {-1, -1}}};

class Network {
public:
    Network(CellRect area, const std::function<bool(Cell)>& belongs)
        : m_area(area), m_index(std::size_t(area.width()) * area.height(), -1)
    {
        auto index = m_index.begin();
        area.forEach([&](Cell cell) {
            if (belongs(cell)) {
                *index = int(m_cells.size());
                m_cells.push_back(cell);
                m_points.push_back(centreOf(cell));
            }
            ++index;
        });
    }

    const std::vector<Cell>& cells() const { return m_cells; }
    bool has(Cell cell) const { return m_area.contains(cell) && indexOf(cell) >= 0; }
    MapPoint pointOf(Cell cell) const { return m_points[indexOf(cell)]; }

    /// Diagonal neighbours are linked only where there is no way round by an edge.
    bool links(Cell cell, Cell step) const
    {
        const bool isDiagonal = step.col != 0 && step.row != 0;
        return has(cell + step) &&
               !(isDiagonal && (has(cell + Cell{step.col, 0}) || has(cell + Cell{0, step.row})));
    }

    void relax(Corners corners)
    {
        std::vector<MapPoint> relaxed;
        relaxed.reserve(m_cells.size());
        for (const Cell cell : m_cells)
            relaxed.push_back(relaxedPoint(cell, corners));
        m_points = std::move(relaxed);
    }

private:
    int indexOf(Cell cell) const
    {
        return m_index[std::size_t(cell.row - m_area.top) * m_area.width() + cell.col - m_area.left];
    }

    MapPoint relaxedPoint(Cell cell, Corners corners) const
    {
        MapPoint sum;
        Cell bend;
        int count = 0;
        for (const Cell step : steps)
            if (links(cell, step)) {
                sum = sum + pointOf(cell + step);
                bend = bend + step;
                ++count;
            }
        const bool isCorner = count > 2 || std::abs(bend.col) + std::abs(bend.row) > 1;
        const MapPoint centre = centreOf(cell);
        if (count < 2 || (isCorner && corners == Corners::Kept))
            return centre;
        const MapPoint offset = between(pointOf(cell), sum * (1.0 / count), 0.6) - centre;
        const double most = 0.45 * cellSize.value;
        return centre + MapPoint{std::clamp(offset.x, -most, most), std::clamp(offset.y, -most, most)};
    }

    CellRect m_area;
    std::vector<int> m_index;
    std::vector<Cell> m_cells;
    std::vector<MapPoint> m_points;
};

} // namespace

Tracery traceCells(CellRect area, MapSize map, Corners corners, const std::function<bool(Cell)>& belongs)
{
    Tracery tracery;
    if (!area.intersects(map.bounds()))
        return tracery;
    Network network(area.grown(passes + 2).intersected(map.bounds()), belongs);
    for (int pass = 0; pass < passes; ++pass)
        network.relax(corners);
    for (const Cell cell : network.cells()) {
        if (!area.contains(cell))
            continue;
        const auto neighbours =
            std::ranges::count_if(steps, [&](Cell step) { return network.has(cell + step); });
        if (neighbours == 0)
            tracery.links.push_back({centreOf(cell), centreOf(cell), cell, cell});
        for (std::size_t index = 0; index < 4; ++index) {
            const bool isInterior = neighbours == 8 && corners == Corners::Rounded;
            if (!isInterior && network.links(cell, steps[index]))
                tracery.links.push_back(
                    {network.pointOf(cell), network.pointOf(cell + steps[index]), cell, cell + steps[index]});
        }
        const std::array square{cell, cell + Cell{1, 0}, cell + Cell{1, 1}, cell + Cell{0, 1}};
        if (std::ranges::all_of(square, [&](Cell corner) { return network.has(corner); }))
            std::ranges::transform(square, tracery.patches.emplace_back().begin(),
                                   [&](Cell corner) { return network.pointOf(corner); });
    }
    return tracery;
}

} // namespace defilade
