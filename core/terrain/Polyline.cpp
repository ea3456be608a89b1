#include "core/terrain/Polyline.h"

#include "core/terrain/Footprint.h"

#include <ranges>

namespace defilade {

Metres lengthOf(const Polyline& line)
{
    Metres length;
    for (const auto& [from, to] : std::views::pairwise(line))
        length = length + distance(from, to);
    return length;
}

CellRect boundsOf(const Polyline& line)
{
    CellRect bounds;
    for (const MapPoint point : line)
        bounds = bounds.united(CellRect::of(cellAt(point)));
    return bounds;
}

Metres distanceToLine(MapPoint point, const Polyline& line)
{
    Metres least = distance(point, line.front());
    for (const auto& [from, to] : std::views::pairwise(line))
        least = std::min(least, distanceToSegment(point, from, to));
    return least;
}

Polyline simplified(const Polyline& line, Metres tolerance)
{
    if (line.size() < 3)
        return line;
    Polyline kept{line.front()};
    std::size_t first = 0;
    for (std::vector<std::size_t> ends{line.size() - 1}; !ends.empty();) {
        std::pair<Metres, std::size_t> farthest;
        for (std::size_t index = first + 1; index < ends.back(); ++index)
            farthest =
                std::max(farthest, {distanceToSegment(line[index], line[first], line[ends.back()]), index});
        if (farthest.first > tolerance) {
            ends.push_back(farthest.second);
        } else {
            first = ends.back();
            ends.pop_back();
            kept.push_back(line[first]);
        }
    }
    return kept;
}

std::vector<Cell> cellsAlong(const Polyline& line)
{
    std::vector<Cell> cells{cellAt(line.front())};
    for (const MapPoint point : line) {
        const std::vector<Cell> stretch = cellsBetween(cells.back(), cellAt(point));
        cells.insert(cells.end(), stretch.begin() + 1, stretch.end());
    }
    return cells;
}

} // namespace defilade
