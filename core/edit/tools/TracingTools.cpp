#include "core/edit/tools/TracingTools.h"

#include "core/document/Tracing.h"
#include "core/edit/tools/PathDrag.h"

#include <QCoreApplication>

namespace defilade {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(TracingTools)
};

/// Null, with a word to the user, if there is none or it is locked.
const Tracing* looseTracing(Session& session)
{
    const auto* tracing = session.document().part<Tracing>();
    if (tracing && !tracing->isLocked)
        return tracing;
    Q_EMIT session.noticed(tracing
                               ? Text::tr("The tracing image is locked. Unlock it in the inspector.")
                               : Text::tr("First choose a tracing image in the Map menu, or drop one here."));
    return nullptr;
}

void place(Edit& edit, const Placement& placement)
{
    if (placement.isSensible())
        edit.alterPart<Tracing>([&](Tracing& tracing) { tracing.placement = placement; });
}

/// Inside the picture, so that it is in view whenever the picture is.
MapPoint turnHandleOf(const Placement& placement)
{
    return placement.centre() - placement.down * 0.4;
}

Guides frameOf(const Document& map)
{
    const auto* tracing = map.part<Tracing>();
    if (!tracing)
        return {};
    const Placement& placement = tracing->placement;
    Guides guides{{placement.corners()}};
    guides.lines[0].push_back(placement.corner);
    if (!tracing->isLocked) {
        guides.lines.push_back({placement.centre(), turnHandleOf(placement)});
        guides.handles = placement.corners();
        guides.handles.push_back(turnHandleOf(placement));
        guides.captions = {
            {turnHandleOf(placement), Text::tr("Turn: %L1°").arg(placement.turn().value + 0.0, 0, 'f', 1)}};
    }
    return guides;
}

class PlacingDrag : public Drag {
public:
    PlacingDrag(Session& session, const Placement& before, const Pointer& start)
        : Drag(Text::tr("Place the tracing image")), m_session(session), m_before(before), m_start(start)
    {
    }

    void moveTo(const Pointer& pointer) override
    {
        if (pointer.at != m_start.at)
            m_session.amend([&](Edit& edit) { place(edit, placementFor(pointer.at)); });
    }

    Guides guides() const override { return frameOf(m_session.document()); }

private:
    Placement placementFor(MapPoint at) const
    {
        const auto isHeld = [&](MapPoint handle) {
            return distance(handle, m_start.at) <= m_start.pixel * 10;
        };
        const MapPoint centre = m_before.centre();
        if (isHeld(turnHandleOf(m_before)))
            return m_before.turned(centre, bearingOf(centre, at) - bearingOf(centre, m_start.at));
        for (const MapPoint corner : m_before.corners())
            if (const MapPoint opposite = between(corner, centre, 2); isHeld(corner))
                return m_before.scaled(opposite, distance(opposite, at) / distance(opposite, m_start.at));
        return {m_before.corner + (at - m_start.at), m_before.across, m_before.down};
    }

    Session& m_session;
    Placement m_before;
    Pointer m_start;
};

class PlaceTool : public Tool {
public:
    PlaceTool()
        : Tool({"tracing-place", Text::tr("Place the tracing image"),
                Text::tr("Drag the image to move it, a corner to scale it, or the inner handle to turn it.")})
    {
    }

    std::unique_ptr<Drag> press(ToolContext context, const Pointer& pointer) override
    {
        const Tracing* tracing = looseTracing(context.session);
        return tracing ? std::make_unique<PlacingDrag>(context.session, tracing->placement, pointer)
                       : nullptr;
    }

    Outline preview(ToolContext, const Pointer&) const override { return {}; }

    Guides guides(ToolContext context, const std::optional<Pointer>&) const override
    {
        return frameOf(context.session.document());
    }
};

void alter(Session& session, const QString& title, const std::function<Placement(const Placement&)>& move)
{
    session.apply(title, [&](Edit& edit) { place(edit, move(edit.document().part<Tracing>()->placement)); });
}

/// A scale bar or a frame that is nearly square to the map was meant to be.
void offerToStraighten(Session& session, Degrees askew)
{
    if (std::abs(askew.value) < 0.3 || std::abs(askew.value) > 20)
        return;
    const auto straighten = [&session, askew](double) {
        alter(session, Text::tr("Straighten the tracing image"),
              [&](const Placement& before) { return before.turned(before.centre(), askew * -1); });
    };
    Q_EMIT session.offered({Text::tr("That line is %L1° askew.").arg(std::abs(askew.value), 0, 'f', 1),
                            Text::tr("Straighten"), straighten});
}

/// Takes two points on the image, and then asks how far apart they really are.
class TwoPointDrag : public PathDrag {
public:
    TwoPointDrag(Session& session, const Pointer& start, Polyline& marked)
        : PathDrag({}, start, Dragging::Straight), m_session(session), m_marked(marked)
    {
    }

    bool pressAgain(const Pointer& pointer) override
    {
        PathDrag::pressAgain(pointer);
        return false;
    }

    Guides guides() const override { return {{path()}, path()}; }

private:
    void complete() override
    {
        const Polyline points = path();
        const Metres apart = lengthOf(points);
        if (apart < 1_m)
            return;
        m_marked = points;
        const Degrees askew{std::remainder(bearingOf(points.front(), points.back()).value, 90)};
        const auto scale = [&session = m_session, apart, askew](double metres) {
            alter(session, Text::tr("Scale the tracing image"), [&](const Placement& before) {
                return before.scaled(before.centre(), Metres{metres} / apart);
            });
            offerToStraighten(session, askew);
        };
        Q_EMIT m_session.offered(
            {Text::tr("How far apart are these points on the ground?"), Text::tr("Scale"), scale,
             Knob{"distance", {}, Knob::Kind::Length, std::round(apart.value), 1, 100'000}});
    }

    Session& m_session;
    Polyline& m_marked;
};

class ScaleTool : public Tool {
public:
    ScaleTool()
        : Tool({"tracing-scale", Text::tr("Scale the tracing image"),
                Text::tr("Click two points of the image, such as the ends of its scale bar, and give their "
                         "distance.")})
    {
    }

    std::unique_ptr<Drag> press(ToolContext context, const Pointer& pointer) override
    {
        const Tracing* tracing = looseTracing(context.session);
        m_markedOn = tracing ? tracing->placement : Placement{};
        return tracing ? std::make_unique<TwoPointDrag>(context.session, pointer, m_marked) : nullptr;
    }

    Guides guides(ToolContext context, const std::optional<Pointer>&) const override
    {
        const auto* tracing = context.session.document().part<Tracing>();
        return tracing && tracing->placement == m_markedOn ? Guides{{m_marked}, m_marked} : Guides{};
    }

    Outline preview(ToolContext, const Pointer&) const override { return {}; }

private:
    Polyline m_marked;
    Placement m_markedOn;
};

} // namespace

Tools tracingTools()
{
    return makeTools<PlaceTool, ScaleTool>();
}

} // namespace defilade
