#include "widgets/input/Targets.h"

#include "core/terrain/Footprint.h"
#include "widgets/view/Sketch.h"

namespace defilade {
namespace {

/// Keeps the nearest of the things offered, if it is within reach.
class Nearest {
public:
    Nearest(QPointF screen, const Viewpoint& view, double reach)
        : m_screen{screen.x(), screen.y()}, m_view(view), m_reach(reach)
    {
    }

    /// `favour` wins ties, for what is selected.
    bool offer(const Spot& from, const Spot& to, bool favour = false)
    {
        const auto a = m_view.toScreen(from);
        const auto b = m_view.toScreen(to);
        if (!a || !b)
            return false;
        const double away =
            distanceToSegment(m_screen, {a->x(), a->y()}, {b->x(), b->y()}).value - (favour ? 0.5 : 0);
        if (away >= m_reach)
            return false;
        m_reach = away;
        return true;
    }

private:
    MapPoint m_screen;
    const Viewpoint& m_view;
    double m_reach;
};

} // namespace

Targets targetsAt(QPointF screen, const Session& session, const Viewpoint& view)
{
    const Terrain& terrain = session.terrain();
    Targets targets;
    Nearest end(screen, view, 12);
    Nearest line(screen, view, 6);
    for (const auto& [id, reading] : session.readings().lines()) {
        const std::array ends{spotOf(terrain, reading.eye),
                              spotOf(terrain, {reading.targetCell, reading.target.top})};
        for (const bool isTarget : {true, false})
            if (end.offer(ends[isTarget], ends[isTarget], id == session.currentLine()))
                std::tie(targets.endOf, targets.isTargetEnd) = std::pair(id, isTarget);
        if (!view.isAtEyeLevel() && line.offer(ends[0], ends[1]))
            targets.line = id;
    }
    Nearest unit(screen, view, 14);
    Nearest ring(screen, view, 6);
    for (const auto& [id, arcs] : session.readings().arcs()) {
        const Spot centre = spotOn(terrain, centreOf(arcs.unit.cell));
        if (unit.offer(centre, centre, id == session.selected<UnitId>()))
            targets.unit = id;
        const auto onRing = [&, range = arcs.unit.range](int bearing) {
            return spotOn(terrain, along(centre.at, {double(bearing)}, range));
        };
        for (int bearing = 0; bearing < 360 && showsRing(session, id) && !view.isAtEyeLevel(); bearing += 3)
            if (ring.offer(onRing(bearing), onRing(bearing + 3)))
                targets.ringOf = id;
    }
    return targets;
}

} // namespace defilade
