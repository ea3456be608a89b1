#include "core/edit/tools/LineTools.h"

#include "core/edit/Bridging.h"
#include "core/edit/tools/Knobs.h"
#include "core/edit/tools/PathDrag.h"
#include "core/terrain/Footprint.h"

#include <QCoreApplication>

#include <ranges>

namespace defilade {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(LineTools)
};

Knob widthKnob(const QString& tool, Metres usual)
{
    return {tool + "-width", Text::tr("Width"), Knob::Kind::Length, usual.value, 1, 500};
}

Knob depthKnob()
{
    return {"wadi-depth", Text::tr("Depth"), Knob::Kind::Height, 3, 0, 100};
}

Knob curvedWallKnob()
{
    return {"wall-smooth", knobs::smooth().label};
}

class LineDrag : public PathDrag {
public:
    /// `shape` has no points yet. For a wall it has no cover either.
    LineDrag(const QString& title, Session& session, const Pointer& start, Shape shape,
             StructureCode wall = {})
        : PathDrag(title, start),
          m_session(session),
          m_shape(std::move(shape)),
          m_wall(wall),
          m_id(session.document().unusedShapeId())
    {
    }

private:
    void show() override
    {
        const Polyline points = path();
        m_session.amend([&](Edit& edit) {
            edit.revert();
            m_shape.points = points;
            const PlacedShape placed(m_shape);
            std::vector<CellRect> runs =
                points.size() > 1 ? placed.runsIn(edit.document().size().bounds()) : std::vector<CellRect>();
            if (runs.empty())
                return;
            if (m_wall != StructureCode::None) {
                m_shape.wall = edit.add({.kind = m_wall, .cells = cellsAlong(placed.course())});
                if (m_shape.wall == StructureId::None)
                    return;
            }
            edit.put(m_id, m_shape);
        });
    }

    void complete() override
    {
        if (!m_session.document().shapes().contains(m_id))
            return;
        m_session.select(m_wall == StructureCode::None ? Selection(m_id) : Selection(m_shape.wall));
        offerBridges(m_session, m_shape);
    }

    /// An end put down near another line of its sort meets it, so that no gap is left between them.
    MapPoint joined(MapPoint end, Metres reach) const override
    {
        const Document& map = m_session.document();
        const auto sortOf = [&](CoverCode cover) {
            return cover != CoverCode::None && map.catalogue()[cover].isWay() ? CoverCode::Road : cover;
        };
        MapPoint nearest = end;
        for (const PlacedShape* other :
             map.shapesIn(CellRect::of(cellAt(end)).grown(int(reach / cellSize) + 1))) {
            if (other == map.shapes().value(m_id).get() ||
                sortOf(other->shape().cover) != sortOf(m_shape.cover))
                continue;
            const Polyline& course = other->course();
            for (const auto& [from, to] : std::views::pairwise(course)) {
                const MapPoint foot = between(from, to, nearestShare(end, from, to));
                if (distance(foot, end) < reach)
                    std::tie(nearest, reach) = std::pair(foot, distance(foot, end));
            }
        }
        return nearest;
    }

    Session& m_session;
    Shape m_shape;
    StructureCode m_wall;
    ShapeId m_id;
};

class CourseTool : public Tool {
public:
    CourseTool(CoverCode cover, const QString& id, const QString& name, const QString& hint,
               const QString& shortcut, const QList<Knob>& settings)
        : Tool({id, name, PathDrag::withHowTo(hint), shortcut, ToolInfo::Snaps, nullptr,
                settings + QList{knobs::smooth()}}),
          m_cover(cover)
    {
    }

    std::unique_ptr<Drag> press(ToolContext context, const Pointer& pointer) override
    {
        const ToolSettings& settings = context.settings;
        const Shape shape{.smooth = settings[knobs::smooth()] != 0,
                          .width = {settings[info().knobs.first()]},
                          .depth = m_cover == CoverCode::Wadi ? toDecimetres({settings[depthKnob()]}) : 0_dm,
                          .cover = m_cover};
        return std::make_unique<LineDrag>(info().name, context.session, pointer, shape);
    }

    Outline preview(ToolContext context, const Pointer& pointer) const override
    {
        return outlineOf(pointer.at, {context.settings[info().knobs.first()] / 2});
    }

private:
    CoverCode m_cover;
};

struct RoadTool : CourseTool {
    RoadTool()
        : CourseTool(CoverCode::Road, "road", Text::tr("Road"), Text::tr("Draw a road."), "K",
                     {widthKnob("road", 10_m)})
    {
    }
};

struct TrackTool : CourseTool {
    TrackTool()
        : CourseTool(CoverCode::Track, "track", Text::tr("Track"), Text::tr("Draw a track."), {},
                     {widthKnob("track", 6_m)})
    {
    }
};

struct WadiTool : CourseTool {
    WadiTool()
        : CourseTool(CoverCode::Wadi, "wadi", Text::tr("Wadi"), Text::tr("Draw a wadi."), "J",
                     {widthKnob("wadi", 30_m), depthKnob()})
    {
    }
};

class WallTool : public Tool {
public:
    WallTool()
        : Tool({"wall",
                Text::tr("Wall"),
                PathDrag::withHowTo(Text::tr("Draw a wall.")),
                {},
                ToolInfo::Snaps,
                nullptr,
                {widthKnob("wall", 1_m), curvedWallKnob()}})
    {
    }

    std::unique_ptr<Drag> press(ToolContext context, const Pointer& pointer) override
    {
        const ToolSettings& settings = context.settings;
        const bool hasWall =
            context.session.document().catalogue()[settings.structure].form == StructureForm::Wall;
        const Shape shape{.smooth = settings[curvedWallKnob()] != 0,
                          .width = {settings[info().knobs.first()]}};
        return std::make_unique<LineDrag>(info().name, context.session, pointer, shape,
                                          hasWall ? settings.structure : StructureCode::Wall);
    }
};

} // namespace

Tools lineTools()
{
    return makeTools<RoadTool, TrackTool, WadiTool, WallTool>();
}

bool offerBridges(Session& session, const Shape& shape)
{
    const std::vector<Crossing> crossings = unbridgedCrossings(session.document(), shape);
    if (crossings.empty())
        return false;
    const auto build = [&session, crossings](double) {
        session.apply(Text::tr("Build a bridge"), [&](Edit& edit) {
            for (const Crossing& crossing : crossings)
                bridge(edit, crossing);
        });
    };
    const int count = int(crossings.size());
    Q_EMIT session.offered({Text::tr("That makes %n ford(s).", nullptr, count),
                            Text::tr("Build %n Bridge(s)", nullptr, count), build});
    return true;
}

} // namespace defilade
