#include "core/edit/tools/NoteTools.h"

#include "core/document/Labels.h"
#include "core/edit/tools/PathDrag.h"
#include "core/terrain/Footprint.h"

#include <QCoreApplication>

namespace defilade {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(NoteTools)
};

Guides measured(const Polyline& line, const Terrain& terrain)
{
    if (line.size() < 2)
        return {{}, line};
    const Metres rise = terrain.groundAt(line.back()) - terrain.groundAt(line.front());
    const QString climb = (rise > Metres{0.05} ? "+" : "") + heightText(rise);
    const QString text =
        line.size() == 2 ? Text::tr("%1 on %2°, %3")
                               .arg(distanceText(lengthOf(line)),
                                    QString::number(qRound(bearingOf(line[0], line[1]).value) % 360), climb)
                         : Text::tr("%1 in all, %2").arg(distanceText(lengthOf(line)), climb);
    return {{line}, line.size() > 30 ? Polyline{line.front(), line.back()} : line, {{line.back(), text}}};
}

class RulerTool : public Tool {
public:
    RulerTool()
        : Tool({"ruler", Text::tr("Ruler"),
                Text::tr("Drag for distance, bearing and rise. Or click along a route; Enter finishes."),
                "Ctrl+L", ToolInfo::Snaps})
    {
    }

    std::unique_ptr<Drag> press(ToolContext context, const Pointer& pointer) override
    {
        return std::make_unique<Measuring>(context.session.terrain(), pointer, m_line);
    }

    Guides guides(ToolContext context, const std::optional<Pointer>&) const override
    {
        return measured(m_line, context.session.terrain());
    }

private:
    class Measuring : public PathDrag {
    public:
        Measuring(const Terrain& terrain, const Pointer& start, Polyline& line)
            : PathDrag({}, start, Dragging::Straight), m_terrain(terrain), m_line(line)
        {
        }

        Guides guides() const override { return measured(m_line, m_terrain); }
        void cancel() override { m_line.clear(); }

    private:
        void show() override { m_line = path(); }

        const Terrain& m_terrain;
        Polyline& m_line;
    };

    Polyline m_line;
};

std::unique_ptr<Drag> dragLabel(Session& session, const QString& title, LabelId id, const Pointer& start)
{
    session.select(id);
    return dragThat(title, [&session, id, start,
                            from = session.document().part<Labels>()->all.at(id).at](const Pointer& pointer) {
        const MapPoint to = from + (pointer.at - start.at);
        if (session.document().size().contains(cellAt(to)))
            session.amend([&](Edit& edit) {
                edit.alterPart<Labels>([&](Labels& labels) { labels.all.at(id).at = to; });
            });
    });
}

class LabelTool : public Tool {
public:
    LabelTool()
        : Tool({"label", Text::tr("Place name"),
                Text::tr("Click, type the name, and press Enter. Drag a name to move it."), "Ctrl+K"})
    {
    }

    std::unique_ptr<Drag> press(ToolContext context, const Pointer& pointer) override
    {
        Session& session = context.session;
        if (auto drag = grabLabel(session, pointer); drag || !pointer.isOn(session))
            return drag;
        // Legible at this zoom, unless there is a name to be like.
        Label label{.size = std::clamp(Metres{std::round(pointer.pixel.value * 3) * 5}, Label::smallest,
                                       Label::largest)};
        if (const auto* labels = session.document().part<Labels>(); labels && !labels->all.empty())
            label.size = labels->all.rbegin()->second.size;
        label.text = Text::tr("Name");
        label.at = pointer.at;
        LabelId added{};
        session.apply(Text::tr("Add a place name"), [&](Edit& edit) {
            edit.alterPart<Labels>([&](Labels& labels) { added = labels.add(label); });
        });
        session.select(added);
        Q_EMIT session.wantsName();
        return nullptr;
    }

    Outline preview(ToolContext, const Pointer&) const override { return {}; }
};

} // namespace

Tools noteTools()
{
    return makeTools<RulerTool, LabelTool>();
}

std::unique_ptr<Drag> grabLabel(Session& session, const Pointer& pointer)
{
    if (const auto* labels = session.document().part<Labels>())
        for (const auto& [id, label] : labels->all)
            if (isInside(pointer.at, label.outline()))
                return dragLabel(session, Text::tr("Move a place name"), id, pointer);
    return nullptr;
}

} // namespace defilade
