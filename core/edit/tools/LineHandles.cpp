#include "core/edit/tools/LineHandles.h"

#include "core/edit/Bridging.h"
#include "core/edit/Contouring.h"
#include "core/edit/ShapeParts.h"
#include "core/edit/tools/LineTools.h"
#include "core/edit/tools/Rehearsal.h"
#include "core/terrain/Footprint.h"
#include "core/terrain/Limits.h"
#include "core/terrain/Polyline.h"

#include <QCoreApplication>

namespace defilade {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(LineHandles)
};

constexpr double handlePixels = 8;
constexpr double linePixels = 5;

/// A shape or a contour, as far as editing its points goes.
struct Line {
    Selection id;
    Polyline points;
    Polyline course;

    bool isRing() const { return points.size() > 3 && points.front() == points.back(); }
};

std::optional<Line> lineOf(const Document& map, Selection selection)
{
    if (const auto* wall = std::get_if<StructureId>(&selection))
        selection = shapeOfWall(map, *wall);
    if (const auto* id = std::get_if<ShapeId>(&selection); id && map.shapes().contains(*id))
        return Line{selection, map.shapes()[*id]->shape().points, map.shapes()[*id]->course()};
    if (const auto* id = std::get_if<ContourId>(&selection); id && contourOf(map, *id))
        return Line{selection, contourOf(map, *id)->points, contourOf(map, *id)->course()};
    return {};
}

/// Of the point that ends the stretch on which `place` lies.
std::size_t pointAfter(const Line& line, MapPoint place)
{
    std::pair best(Metres{1e9}, std::size_t{1});
    for (std::size_t index = 1, point = 1; index < line.course.size(); ++index) {
        best = std::min(best, {distanceToSegment(place, line.course[index - 1], line.course[index]), point});
        if (point + 1 < line.points.size() && distance(line.course[index], line.points[point]) < Metres{1e-6})
            ++point;
    }
    return best.second;
}

class PointDrag : public Drag {
public:
    /// Moves one of `points` or, without an index, all of them.
    PointDrag(Session& session, const Line& line, Polyline points, std::optional<std::size_t> index,
              const Pointer& start)
        : Drag(Text::tr("Reshape line")),
          m_session(session),
          m_rehearsal(session),
          m_line{line.id, std::move(points)},
          m_index(index),
          m_start(start.at)
    {
        const Document& map = session.document();
        if (const auto* id = std::get_if<ShapeId>(&line.id)) {
            m_shape = map.shapes()[*id]->shape();
            m_fords = unbridgedCrossings(map, m_shape).size();
        } else {
            m_contour = *contourOf(map, std::get<ContourId>(line.id));
        }
    }

    void moveTo(const Pointer& pointer) override
    {
        m_hasLeft |= distance(pointer.at, m_start) > pointer.pixel * 3;
        if (!m_hasLeft)
            return;
        Polyline points = m_line.points;
        for (std::size_t index = 0; index < points.size(); ++index)
            if (!m_index || index == m_index ||
                (m_line.isRing() && m_index == 0 && index + 1 == points.size()))
                points[index] = points[index] + (pointer.at - m_start);
        if (std::ranges::all_of(points, [](MapPoint point) {
                return std::max(std::abs(point.x), std::abs(point.y)) <= 2 * limits::farthestDrawn.value;
            }))
            show(points);
    }

    void show(const Polyline& points)
    {
        if (const auto* id = std::get_if<ShapeId>(&m_line.id)) {
            m_shape.points = points;
            m_rehearsal.show({}, [this, id = *id](Edit& edit, Progress&) { reshape(edit, id, m_shape); });
            return;
        }
        m_contour.points = points;
        m_rehearsal.show(contourReach(m_session.document(), m_contour),
                         [this](Edit& edit, Progress& progress) {
                             putContour(edit, std::get<ContourId>(m_line.id), m_contour, progress);
                         });
    }

    void finish() override
    {
        m_rehearsal.finish(title());
        if (!m_shape.points.empty() && unbridgedCrossings(m_session.document(), m_shape).size() > m_fords)
            offerBridges(m_session, m_shape);
    }

    Guides guides() const override
    {
        if (m_contour.points.empty())
            return guidesFor(m_session.document(), m_line.id, true);
        return {{m_contour.course()}, m_contour.points};
    }

private:
    Session& m_session;
    Rehearsal m_rehearsal;
    Line m_line;
    std::optional<std::size_t> m_index;
    MapPoint m_start;
    bool m_hasLeft = false;
    Shape m_shape;
    std::size_t m_fords = 0;
    Contour m_contour;
};

std::unique_ptr<Drag> withoutPoint(Session& session, const Line& line, std::size_t index,
                                   const Pointer& pointer)
{
    Polyline points = line.points;
    const bool removes = points.size() > (line.isRing() ? 4 : 2);
    if (removes)
        points.erase(points.begin() + std::ptrdiff_t(index));
    if (line.isRing())
        points.back() = points.front();
    auto drag = std::make_unique<PointDrag>(session, line, points, points.size(), pointer);
    if (removes)
        drag->show(points);
    return drag;
}

} // namespace

Selection lineAt(const Document& map, const Pointer& pointer)
{
    Selection nearest;
    Metres reach = pointer.pixel * linePixels;
    const auto offer = [&](Metres away, const auto& id) {
        if (away <= reach)
            std::tie(nearest, reach) = std::pair(id(), away);
    };
    for (const PlacedShape* placed :
         map.shapesIn(CellRect::of(pointer.cell()).grown(int(reach / cellSize) + 1)))
        offer(std::max(0_m, distanceToLine(pointer.at, placed->course()) - placed->shape().width * 0.5), [&] {
            const StructureId wall = placed->shape().wall;
            return wall == StructureId::None ? Selection(idOf(map, placed)) : Selection(wall);
        });
    if (const auto* contours = map.part<Contours>())
        for (const auto& entry : contours->all)
            offer(distanceToLine(pointer.at, entry.second.course()) * (entry.second.isSpot() ? 0.5 : 1),
                  [&] { return Selection(entry.first); });
    return nearest;
}

Guides guidesFor(const Document& map, Selection selection, bool withHandles)
{
    const std::optional<Line> line = lineOf(map, selection);
    return line ? Guides{{line->course}, withHandles || line->points.size() == 1 ? line->points : Polyline{}}
                : Guides{};
}

std::unique_ptr<Drag> grabSelectedLine(Session& session, const Pointer& pointer)
{
    const std::optional<Line> line = lineOf(session.document(), session.selection());
    if (!line || session.selectedStructures().size() > 1)
        return nullptr;
    const auto nearest = std::ranges::min_element(
        line->points, {}, [&](MapPoint point) { return distance(point, pointer.at); });
    auto index = std::size_t(nearest - line->points.begin());
    const bool isOnHandle = distance(*nearest, pointer.at) <= pointer.pixel * handlePixels;
    if (!isOnHandle && distanceToLine(pointer.at, line->course) > pointer.pixel * linePixels)
        return nullptr;
    if (pointer.modifiers.testFlag(Qt::ShiftModifier))
        return std::make_unique<PointDrag>(session, *line, line->points, std::nullopt, pointer);
    if (isOnHandle && pointer.modifiers.testFlag(Qt::ControlModifier))
        return withoutPoint(session, *line, index, pointer);
    Polyline points = line->points;
    if (!isOnHandle) {
        index = pointAfter(*line, pointer.at);
        points.insert(points.begin() + std::ptrdiff_t(index), pointer.at);
    }
    return std::make_unique<PointDrag>(session, *line, points, index, pointer);
}

} // namespace defilade
