#include "core/edit/tools/ContourTools.h"

#include "core/edit/Contouring.h"
#include "core/edit/tools/Knobs.h"
#include "core/edit/tools/PathDrag.h"

#include <QCoreApplication>

namespace defilade {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(ContourTools)
};

void add(Session& session, const QString& title, const Contour& contour)
{
    const ContourId id = unusedContourId(session.document());
    if (contourReach(session.document(), contour).isEmpty())
        return;
    session.applyAside(title,
                       [&](Edit& edit, Progress& progress) { putContour(edit, id, contour, progress); });
    session.select(id);
}

Decimetres levelOf(ToolContext context)
{
    return toDecimetres({context.settings[knobs::level()]});
}

class ContourDrag : public PathDrag {
public:
    ContourDrag(ToolContext context, const Pointer& start) : PathDrag({}, start), m_context(context) {}

    Guides guides() const override
    {
        Guides guides = PathDrag::guides();
        guides.lines = {Contour{path()}.course()};
        guides.captions = {{path().front(), heightText(toMetres(levelOf(m_context)))}};
        return guides;
    }

private:
    void complete() override
    {
        if (path().size() > 1)
            add(m_context.session, Text::tr("Draw a contour"), {path(), levelOf(m_context)});
    }

    /// One that stops just short of the map's edge was meant to leave it.
    MapPoint joined(MapPoint end, Metres reach) const override
    {
        const MapSize size = m_context.session.document().size();
        const auto toEdge = [near = reach.value * 2](double at, Metres side) {
            return at < near ? std::min(at, 0.0) : at > side.value - near ? std::max(at, side.value) : at;
        };
        return {toEdge(end.x, size.width()), toEdge(end.y, size.height())};
    }

    ToolContext m_context;
};

class ContourTool : public Tool {
public:
    ContourTool()
        : Tool({"contour",
                Text::tr("Contour"),
                PathDrag::withHowTo(Text::tr("Draw a contour; [ and ] step its height.")),
                "C",
                {},
                nullptr,
                {knobs::level()}})
    {
    }

    std::unique_ptr<Drag> press(ToolContext context, const Pointer& pointer) override
    {
        return std::make_unique<ContourDrag>(context, pointer);
    }

    Guides guides(ToolContext context, const std::optional<Pointer>& pointer) const override
    {
        return pointer ? Guides{{}, {}, {{pointer->at, heightText(toMetres(levelOf(context)))}}} : Guides{};
    }
};

class SpotTool : public Tool {
public:
    SpotTool()
        : Tool({"spot", Text::tr("Spot height"),
                Text::tr("Click a summit, a saddle or a hollow, type its height, and press Enter."), "H",
                ToolInfo::Snaps})
    {
    }

    std::unique_ptr<Drag> press(ToolContext context, const Pointer& pointer) override
    {
        Session& session = context.session;
        if (!pointer.isOn(session))
            return nullptr;
        add(session, Text::tr("Add a spot height"),
            {{pointer.at}, session.document().layers().ground.at(pointer.cell())});
        Q_EMIT session.wantsName();
        return nullptr;
    }
};

} // namespace

Tools contourTools()
{
    return makeTools<ContourTool, SpotTool>();
}

} // namespace defilade
