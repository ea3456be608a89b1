#include "core/edit/ShapeParts.h"

namespace defilade {

std::vector<Shape> partsOf(const PlacedShape& placed, const Region& region, MapSize size, bool inside)
{
    const std::vector<MapPoint>& course = placed.course();
    const auto isWanted = [&](MapPoint point) {
        return region.contains(size.clamped(cellAt(point))) == inside;
    };
    if (std::ranges::all_of(course, isWanted))
        return {placed.shape()};
    std::vector<Shape> parts;
    for (auto first = std::ranges::find_if(course, isWanted); first != course.end();) {
        const auto end = std::find_if_not(first, course.end(), isWanted);
        // A point past the edge at each end, so that old and new parts meet.
        Shape& part = parts.emplace_back(placed.shape());
        part.points.assign(first == course.begin() ? first : first - 1, end == course.end() ? end : end + 1);
        part.smooth = false;
        first = std::find_if(end, course.end(), isWanted);
    }
    return parts;
}

ShapeId idOf(const Document& map, const PlacedShape* placed)
{
    return std::find_if(map.shapes().begin(), map.shapes().end(),
                        [&](const SharedShape& each) { return each.get() == placed; })
        .key();
}

ShapeId shapeOfWall(const Document& map, StructureId wall)
{
    if (const Structure* built = map.terrain().structure(wall))
        for (const PlacedShape* placed : map.shapesIn(CellRect::of(built->cells.front())))
            if (placed->shape().wall == wall)
                return idOf(map, placed);
    return ShapeId::None;
}

} // namespace defilade
