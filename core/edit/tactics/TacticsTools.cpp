#include "core/edit/tactics/TacticsTools.h"

#include "core/edit/tactics/Aim.h"
#include "core/edit/tactics/LiveChecks.h"
#include "core/edit/tactics/PlacePicker.h"
#include "core/tactics/Positions.h"
#include "core/tactics/RoutePlan.h"
#include "core/tactics/Shelling.h"

#include <QCoreApplication>

namespace defilade {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(TacticsTools)
};

bool isWithinGrasp(Cell cell, const Pointer& pointer)
{
    return cell == pointer.cell() || distance(centreOf(cell), pointer.at) <= pointer.pixel * 12;
}

/// Two places in turn: the viewer's, and then the target's.
class CheckDrag : public Drag {
public:
    CheckDrag(Session& session, const Pointer& start)
        : Drag(Text::tr("Add check")),
          m_session(session),
          m_at(start.at),
          m_picker(std::make_unique<PlacePicker>(session, start))
    {
    }

    void moveTo(const Pointer& pointer) override
    {
        m_at = pointer.at;
        if (m_picker)
            m_picker->moveTo(pointer);
    }

    bool lift() override
    {
        if (!m_viewer.isEmpty())
            return !m_picker;
        m_viewer = m_picker->place();
        m_picker.reset();
        return true;
    }

    bool pressAgain(const Pointer& pointer) override
    {
        if (m_picker && !lift()) // from the keyboard, which has no button to let go of
            return false;
        m_picker = std::make_unique<PlacePicker>(m_session, pointer);
        return true;
    }

    bool dropPoint() override { return false; }

    void finish() override
    {
        if (m_viewer.isEmpty() || !m_picker || m_picker->place() == m_viewer)
            return;
        Check check{.from = {m_viewer}, .to = {m_picker->place()}};
        if (check.isLine()) {
            check.must =
                mustOf(readLine(m_session.terrain(), check.line(m_viewer.middle(), check.to.place.middle(),
                                                                m_session.document().catalogue()))
                           .exposure);
        } else if (m_viewer.isPoint()) {
            check.share = 0.5;
        } else {
            check.must = Check::Must::NotSee;
        }
        if (check.must == Check::Must::NotSee)
            check.share = 0;
        LiveChecks::of(m_session).add(check);
    }

    Guides guides() const override
    {
        Guides guides;
        for (const Place& place : {m_viewer, m_picker ? m_picker->place() : Place()})
            std::ranges::move(place.outlines(), std::back_inserter(guides.lines));
        if (!m_viewer.isEmpty())
            guides.lines.push_back(
                {centreOf(m_viewer.middle()), m_picker ? centreOf(m_picker->place().middle()) : m_at});
        if (!m_picker)
            guides.captions.emplace_back(m_at,
                                         Text::tr("Now the target: click a cell, or drag an area or a road"));
        return guides;
    }

private:
    Session& m_session;
    MapPoint m_at;
    Place m_viewer;
    std::unique_ptr<PlacePicker> m_picker;
};

class CheckTool : public Tool {
public:
    CheckTool()
        : Tool({"check", Text::tr("Sight check"),
                Text::tr("Pick the viewer, then the target: click a cell or the marked area, or drag a "
                         "rectangle or along a road."),
                "Shift+C"})
    {
    }

    std::unique_ptr<Drag> press(ToolContext context, const Pointer& start) override
    {
        Session& session = context.session;
        const LiveChecks& live = LiveChecks::of(session);
        const CheckId id = live.selected();
        for (const auto end : {&Check::to, &Check::from})
            if (id != CheckId::None && (live.checks().at(id).*end).place.isPoint() &&
                isWithinGrasp((live.checks().at(id).*end).place.middle(), start))
                return dragThat(Text::tr("Move check"), [&session, id, end, start](const Pointer& pointer) {
                    if (pointer.at != start.at)
                        session.amend([&](Edit& edit) {
                            edit.alterPart<SavedChecks>([&](SavedChecks& saved) {
                                (saved.checks.at(id).*end).place = Place(pointer.cellOn(session));
                            });
                        });
                });
        return start.isOn(session) ? std::make_unique<CheckDrag>(session, start) : nullptr;
    }
};

class SearchTool : public Tool {
public:
    SearchTool(ToolInfo info, Place PositionSearch::* part) : Tool(std::move(info)), m_part(part) {}

    std::unique_ptr<Drag> press(ToolContext context, const Pointer& start) override
    {
        Session& session = context.session;
        if (!start.isOn(session))
            return nullptr;
        return dragThat(info().name, [&session, part = m_part,
                                      picker = PlacePicker(session, start)](Pointer pointer) mutable {
            if (part == &PositionSearch::area) // nobody searches a road
                pointer.modifiers |= Qt::ShiftModifier;
            picker.moveTo(pointer);
            if (picker.place().cellCount() > Place::mostCells)
                Q_EMIT session.noticed(
                    Text::tr("An area can have no more than %L1 cells.").arg(Place::mostCells));
            else
                session.amend([&](Edit& edit) {
                    edit.alterPart<PositionSearch>(
                        [&](PositionSearch& search) { search.*part = picker.place(); });
                });
        });
    }

private:
    Place PositionSearch::* m_part;
};

template <typename Alter>
void amendPlan(Session& session, const Alter& alter)
{
    session.amend([&](Edit& edit) { edit.alterPart<RoutePlan>(alter); });
}

/// Null unless the pointer is on an end of the route or on an observer.
std::unique_ptr<Drag> grabFromPlan(Session& session, const Pointer& start)
{
    const auto dragOf = [&](const QString& title, const auto& cellIn) {
        return dragThat(title, [&session, start, cellIn](const Pointer& pointer) {
            if (pointer.at != start.at)
                amendPlan(session, [&](RoutePlan& plan) { cellIn(plan) = pointer.cellOn(session); });
        });
    };
    const RoutePlan now = RoutePlan::of(session.document());
    for (const auto end : {&RoutePlan::to, &RoutePlan::from})
        if (now.*end && isWithinGrasp(*(now.*end), start))
            return dragOf(Text::tr("Move route"), [end](RoutePlan& plan) -> Cell& { return *(plan.*end); });
    for (std::size_t index = 0; index < now.observers.size(); ++index)
        if (isWithinGrasp(now.observers[index], start))
            return dragOf(Text::tr("Move enemy observer"),
                          [index](RoutePlan& plan) -> Cell& { return plan.observers[index]; });
    return nullptr;
}

class RouteTool : public Tool {
public:
    RouteTool()
        : Tool({"route", Text::tr("Route"),
                Text::tr("Drag from the start to the goal, or drag either end. A click sets only a start, "
                         "for the ground within reach."),
                "Shift+R"})
    {
    }

    std::unique_ptr<Drag> press(ToolContext context, const Pointer& start) override
    {
        Session& session = context.session;
        if (auto drag = grabFromPlan(session, start); drag || !start.isOn(session))
            return drag;
        return dragThat(Text::tr("Plan route"), [&session, from = start.cell()](const Pointer& pointer) {
            amendPlan(session, [&](RoutePlan& plan) {
                plan.from = from;
                plan.to =
                    pointer.cellOn(session) == from ? std::nullopt : std::optional(pointer.cellOn(session));
            });
        });
    }
};

class ObserverTool : public Tool {
public:
    ObserverTool()
        : Tool({"observer", Text::tr("Enemy observer"),
                Text::tr("Click to mark an enemy whom the route should hide from. Drag one to move it; "
                         "Ctrl+click removes it."),
                "Shift+E"})
    {
    }

    std::unique_ptr<Drag> press(ToolContext context, const Pointer& start) override
    {
        Session& session = context.session;
        const std::vector<Cell> observers = RoutePlan::of(session.document()).observers;
        if (start.modifiers.testFlag(Qt::ControlModifier)) {
            const auto found =
                std::ranges::find_if(observers, [&](Cell cell) { return isWithinGrasp(cell, start); });
            if (found != observers.end())
                session.apply(Text::tr("Remove enemy observer"), [&](Edit& edit) {
                    edit.alterPart<RoutePlan>([&](RoutePlan& plan) { std::erase(plan.observers, *found); });
                });
            return nullptr;
        }
        if (auto drag = grabFromPlan(session, start); drag || !start.isOn(session))
            return drag;
        if (observers.size() >= RoutePlan::mostObservers) {
            Q_EMIT session.noticed(
                Text::tr("There can be no more than %1 observers.").arg(RoutePlan::mostObservers));
            return nullptr;
        }
        return dragThat(Text::tr("Add enemy observer"), [&session, observers](const Pointer& pointer) {
            amendPlan(session, [&](RoutePlan& plan) {
                (plan.observers = observers).push_back(pointer.cellOn(session));
            });
        });
    }
};

class ShellTool : public Tool {
public:
    ShellTool()
        : Tool({"shell", Text::tr("Fire HE"),
                Text::tr("Click a building, wall or bridge to fire one round. Shift+click puts a team in it, "
                         "and Ctrl+click repairs it."),
                "Shift+H"})
    {
    }

    std::unique_ptr<Drag> press(ToolContext context, const Pointer& pointer) override
    {
        const std::optional<Cell> cell = builtNear(context.session.terrain(), pointer);
        if (!cell)
            return nullptr;
        Aim& aim = Aim::of(context.session);
        aim.setCell(*cell);
        if (pointer.modifiers.testFlag(Qt::ShiftModifier))
            aim.addTeam();
        else if (pointer.modifiers.testFlag(Qt::ControlModifier))
            aim.repair();
        else
            aim.fire();
        return nullptr;
    }

    Outline preview(ToolContext context, const Pointer& pointer) const override
    {
        return builtNear(context.session.terrain(), pointer) ? Outline() : Tool::preview(context, pointer);
    }

    Guides guides(ToolContext context, const std::optional<Pointer>& pointer) const override
    {
        const Terrain& terrain = context.session.terrain();
        const std::optional<Cell> cell = pointer ? builtNear(terrain, *pointer) : std::nullopt;
        if (!cell)
            return {};
        const Structure& built = *terrain.structureAt(*cell);
        const bool isWall = terrain.catalogue()[built.kind].form == StructureForm::Wall;
        return {{outlineOf(isWall ? CellRect::of(*cell) : built.bounds())},
                {},
                {{centreOf(*cell), damageText(built, *cell, terrain.catalogue())}}};
    }

private:
    static std::optional<Cell> builtNear(const Terrain& terrain, const Pointer& pointer)
    {
        return cellNear(pointer, terrain.size(),
                        [&](Cell cell) { return terrain.structureAt(cell) != nullptr; });
    }
};

} // namespace

Tools tacticsTools()
{
    Tools tools = makeTools<CheckTool, RouteTool, ObserverTool>();
    tools.push_back(std::make_unique<SearchTool>(
        ToolInfo{
            "threat", Text::tr("Mark threat"),
            Text::tr(
                "Where is the enemy? Click a cell or the marked area, or drag a rectangle or along a road."),
            "Shift+T"},
        &PositionSearch::threat));
    tools.push_back(std::make_unique<SearchTool>(
        ToolInfo{
            "search-area", Text::tr("Mark search area"),
            Text::tr("Drag a rectangle, or click the marked area, to search it for hull-down positions."),
            "Shift+A"},
        &PositionSearch::area));
    tools.push_back(std::make_unique<ShellTool>());
    return tools;
}

} // namespace defilade
