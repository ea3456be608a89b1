#include "core/document/Shape.h"

#include "core/terrain/Footprint.h"

#include <ranges>

namespace defilade {
namespace {

constexpr Metres segmentLength{15};

/// The direction through a point, for a curve that neither loops nor overshoots where its points are
/// unevenly spaced: the mean of the two unit directions that meet there.
MapPoint headingAt(const Shape& shape, std::size_t index)
{
    const std::vector<MapPoint>& points = shape.points;
    const auto unit = [&](std::size_t from, std::size_t to) {
        const double length = distance(points[from], points[to]).value;
        return length > 0 ? (points[to] - points[from]) * (1 / length) : MapPoint{};
    };
    const std::size_t last = points.size() - 1;
    // A wall or a contour that ends where it starts is a ring. A road that does so has a junction there.
    if ((index == 0 || index == last) && shape.cover == CoverCode::None && points.front() == points.back())
        return between(unit(last - 1, last), unit(0, 1), 0.5);
    if (index == 0 || index == last)
        return index == 0 ? unit(0, 1) : unit(last - 1, last);
    return between(unit(index - 1, index), unit(index, index + 1), 0.5);
}

std::vector<MapPoint> courseOf(const Shape& shape)
{
    std::vector<MapPoint> course{shape.points.front()};
    for (std::size_t index = 1; index < shape.points.size(); ++index) {
        const MapPoint from = shape.points[index - 1];
        const MapPoint to = shape.points[index];
        const Metres length = distance(from, to);
        const MapPoint leaving = from + headingAt(shape, index - 1) * (length.value / 3);
        const MapPoint arriving = to - headingAt(shape, index) * (length.value / 3);
        const int segments = int(length / segmentLength) + 1;
        for (int segment = 1; segment <= segments; ++segment) {
            const double t = double(segment) / segments;
            const MapPoint middle = between(leaving, arriving, t);
            const MapPoint onCurve = between(between(between(from, leaving, t), middle, t),
                                             between(middle, between(arriving, to, t), t), t);
            course.push_back(shape.smooth ? onCurve : between(from, to, t));
        }
    }
    return course;
}

/// A cut's banks reach half a cell past the cover, so that even a narrow one lowers its cells.
Metres cutRadius(const Shape& shape)
{
    return (shape.width + cellSize) * 0.5;
}

CellRect reachOf(MapPoint from, MapPoint to, const Shape& shape)
{
    return CellRect::spanning(cellAt(from), cellAt(to)).grown(int(cutRadius(shape) / cellSize) + 1);
}

} // namespace

PlacedShape::PlacedShape(Shape shape) : m_shape(std::move(shape)), m_course(courseOf(m_shape))
{
    for (const MapPoint point : m_course)
        m_bounds = m_bounds.united(reachOf(point, point, m_shape));
}

std::vector<CellRect> PlacedShape::runsIn(CellRect clip) const
{
    std::vector<CellRect> runs;
    for (const auto& [from, to] : std::views::pairwise(m_course))
        runs.append_range(runsAlong(from, to, m_shape.width, clip));
    return runs;
}

void PlacedShape::deepen(CellRect clip, std::vector<Decimetres>& cuts) const
{
    for (const auto& [from, to] : std::views::pairwise(m_course)) {
        reachOf(from, to, m_shape).intersected(clip).forEach([&](Cell cell) {
            const double out = distanceToSegment(centreOf(cell), from, to) / cutRadius(m_shape);
            Decimetres& cut = cuts[(cell.row - clip.top) * clip.width() + cell.col - clip.left];
            cut = std::max(cut, toDecimetres(toMetres(m_shape.depth) * (1 - out * out)));
        });
    }
}

} // namespace defilade
