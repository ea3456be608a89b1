#include "core/edit/tools/MarkerTools.h"

#include <QCoreApplication>

namespace defilade {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(MarkerTools)
};

template <typename Alter>
void amendMarkers(Session& session, const Alter& alter)
{
    session.amend([&](Edit& edit) { edit.alterMarkers(alter); });
}

/// Keeps a marker where it is under the pointer, so that taking hold of it doesn't move it.
class Grip {
public:
    Grip(const Session& session, Cell held, const Pointer& pointer)
        : m_size(session.document().size()), m_offset(centreOf(held) - pointer.at)
    {
    }

    Cell cellFor(const Pointer& pointer) const { return m_size.clamped(cellAt(pointer.at + m_offset)); }

private:
    MapSize m_size;
    MapPoint m_offset;
};

/// Dropped on a unit, an end follows it.
void place(LineEnd& end, const Markers& markers, Cell cell, UnitId unit)
{
    if (unit != UnitId::None && unit != end.unit)
        end = markers.endAt(unit);
    else if (unit == UnitId::None)
        end = {cell, end.type, end.height};
}

std::unique_ptr<Drag> dragEnd(Session& session, const QString& title, LineId id, bool isTarget,
                              const Pointer& start)
{
    session.select(id);
    const SightLine line = session.document().markers().lines.at(id);
    const auto end = isTarget ? &SightLine::to : &SightLine::from;
    return dragThat(title, [&session, id, end, original = line.*end,
                            grip = Grip(session, (line.*end).cell, start), start](const Pointer& pointer) {
        amendMarkers(session, [&](Markers& markers) {
            LineEnd& moved = markers.lines.at(id).*end = original;
            if (pointer.at != start.at)
                place(moved, markers, grip.cellFor(pointer), pointer.over.unit);
        });
    });
}

std::unique_ptr<Drag> dragUnit(Session& session, const QString& title, UnitId id, const Pointer& start)
{
    // The profile turns to a line that is aimed at this unit.
    const auto& lines = session.document().markers().lines;
    for (const auto& [lineId, line] : lines)
        if (line.to.unit == id && lines.at(session.currentLine()).to.unit != id)
            session.select(lineId);
    session.select(id);
    const Grip grip(session, session.document().markers().units.at(id).cell, start);
    return dragThat(title, [&session, id, grip](const Pointer& pointer) {
        amendMarkers(session, [&](Markers& markers) {
            Unit unit = markers.units.at(id);
            unit.cell = grip.cellFor(pointer);
            markers.put(id, unit);
        });
    });
}

std::unique_ptr<Drag> dragRange(Session& session, UnitId id, const Pointer& start)
{
    session.select(id);
    return dragThat(Text::tr("Change range"), [&session, id, start](const Pointer& pointer) {
        if (pointer.at == start.at)
            return;
        amendMarkers(session, [&](Markers& markers) {
            Unit& unit = markers.units.at(id);
            const Metres range = cellSize * std::round(distance(centreOf(unit.cell), pointer.at) / cellSize);
            unit.range = std::clamp(range, shortestArcRange, longestArcRange);
        });
    });
}

class SightTool : public Tool {
public:
    SightTool()
        : Tool({"sight", Text::tr("Sight line"),
                Text::tr("Drag from the viewer to the target, or drag either end. P pins the line, so that "
                         "the next one is added."),
                "L", ToolInfo::GrabsMarkers})
    {
    }

    std::unique_ptr<Drag> press(ToolContext context, const Pointer& start) override
    {
        Session& session = context.session;
        if (start.over.endOf != LineId::None)
            return dragEnd(session, Text::tr("Move sight line"), start.over.endOf, start.over.isTargetEnd,
                           start);
        if (!start.isOn(session))
            return nullptr;
        session.select(start.over.line);
        return dragThat(Text::tr("Draw sight line"), [&session, start,
                                                      line = likeTheLast(session)](const Pointer& pointer) {
            LineId drawn{};
            session.amend([&](Edit& edit) {
                edit.revert();
                if (pointer.cellOn(session) != start.cell())
                    edit.alterMarkers([&](Markers& markers) {
                        drawn = draw(markers, line, start, pointer.cellOn(session), pointer.over.unit);
                    });
            });
            if (drawn != LineId::None)
                session.select(drawn);
        });
    }

private:
    /// A new line has the heights of the current one.
    static SightLine likeTheLast(const Session& session)
    {
        if (session.currentLine() == LineId::None)
            return {};
        const SightLine& last = session.document().markers().lines.at(session.currentLine());
        return {{{}, last.from.type, last.from.height}, {{}, last.to.type, last.to.height}};
    }

    static LineId draw(Markers& markers, SightLine line, const Pointer& start, Cell end, UnitId endUnit)
    {
        place(line.from, markers, start.cell(), start.over.unit);
        place(line.to, markers, end, endUnit == start.over.unit ? UnitId::None : endUnit);
        std::erase_if(markers.lines, [](const auto& entry) { return !entry.second.pinned; });
        return markers.add(line);
    }
};

class UnitTool : public Tool {
public:
    UnitTool()
        : Tool({"unit", Text::tr("Place unit"),
                Text::tr(
                    "Click to place a tank or other unit. Drag it, or its range ring, and the arcs follow."),
                "T", ToolInfo::UsesUnit | ToolInfo::GrabsMarkers})
    {
    }

    std::unique_ptr<Drag> press(ToolContext context, const Pointer& pointer) override
    {
        Session& session = context.session;
        if (auto drag = grabMarker(session, pointer); drag || !pointer.isOn(session))
            return drag;
        UnitId placed{};
        amendMarkers(session, [&](Markers& markers) {
            placed = markers.add(Unit{context.settings.unit, pointer.cell()});
        });
        return dragUnit(session, Text::tr("Place unit"), placed, pointer);
    }
};

class AttackerTool : public Tool {
public:
    AttackerTool()
        : Tool({"attacker", Text::tr("Attacker"),
                Text::tr("Place a tank first, then click where its attacker stands. It aims at the selected "
                         "tank, or else the nearest."),
                "A", ToolInfo::GrabsMarkers})
    {
    }

    std::unique_ptr<Drag> press(ToolContext context, const Pointer& pointer) override
    {
        Session& session = context.session;
        if (pointer.over.unit != UnitId::None || pointer.over.endOf != LineId::None)
            return grabMarker(session, pointer);
        const UnitId target = targetFor(session, pointer.at);
        if (target == UnitId::None || !pointer.isOn(session))
            return nullptr;
        LineId aimed{};
        amendMarkers(session, [&](Markers& markers) {
            aimed = markers.add(SightLine{{pointer.cell()}, markers.endAt(target), true});
        });
        return dragEnd(session, Text::tr("Aim attacker"), aimed, false, pointer);
    }

private:
    static UnitId targetFor(const Session& session, MapPoint from)
    {
        const auto& units = session.document().markers().units;
        if (units.empty() || session.selected<UnitId>() != UnitId::None)
            return session.selected<UnitId>();
        return std::ranges::min_element(
                   units, {}, [&](const auto& entry) { return distance(centreOf(entry.second.cell), from); })
            ->first;
    }
};

} // namespace

std::unique_ptr<Drag> grabMarker(Session& session, const Pointer& pointer)
{
    const Targets& over = pointer.over;
    if (over.unit != UnitId::None)
        return dragUnit(session, Text::tr("Move unit"), over.unit, pointer);
    if (over.endOf != LineId::None)
        return dragEnd(session, Text::tr("Move sight line"), over.endOf, over.isTargetEnd, pointer);
    if (over.ringOf != UnitId::None)
        return dragRange(session, over.ringOf, pointer);
    return nullptr;
}

Tools markerTools()
{
    return makeTools<SightTool, UnitTool, AttackerTool>();
}

} // namespace defilade
