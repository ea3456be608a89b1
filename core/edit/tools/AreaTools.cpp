#include "core/edit/tools/AreaTools.h"

#include "core/terrain/Footprint.h"

#include <QCoreApplication>

namespace defilade {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(AreaTools)
};

/// Marks what `cellsFor` gives at each move: alone, added with Shift, or taken away with Ctrl.
class Marking : public Drag {
public:
    using CellsFor = std::function<std::optional<std::vector<CellRect>>(const Pointer&)>;

    Marking(Session& session, Qt::KeyboardModifiers modifiers, CellsFor cellsFor)
        : Drag({}),
          m_session(session),
          m_before(session.marked()),
          m_modifiers(modifiers),
          m_cellsFor(std::move(cellsFor))
    {
        session.select({}); // so that Delete doesn't reach something outside the area
    }

    void moveTo(const Pointer& pointer) override
    {
        const auto cells = m_cellsFor(pointer);
        if (!cells)
            return;
        Region marked = m_modifiers & (Qt::ShiftModifier | Qt::ControlModifier)
                            ? m_before
                            : Region(m_session.document().size());
        m_modifiers.testFlag(Qt::ControlModifier) ? marked.subtract(*cells) : marked.add(*cells);
        m_session.mark(marked);
    }

    void cancel() override { m_session.mark(m_before); }

private:
    Session& m_session;
    Region m_before;
    Qt::KeyboardModifiers m_modifiers;
    CellsFor m_cellsFor;
};

QString withModifiers(const QString& hint)
{
    return hint + ' ' + Text::tr("Shift adds, Ctrl subtracts, and Esc clears.");
}

class MarkTool : public Tool {
public:
    MarkTool()
        : Tool({"mark", Text::tr("Mark rectangle"), withModifiers(Text::tr("Drag to mark an area.")), "M"})
    {
    }

    std::unique_ptr<Drag> press(ToolContext context, const Pointer& start) override
    {
        return std::make_unique<Marking>(context.session, start.modifiers, [start](const Pointer& pointer) {
            return pointer.at == start.at ? std::vector<CellRect>()
                                          : std::vector{CellRect::spanning(start.cell(), pointer.cell())};
        });
    }
};

class LassoTool : public Tool {
public:
    LassoTool()
        : Tool({"lasso", Text::tr("Mark by lasso"), withModifiers(Text::tr("Drag round an area to mark it.")),
                "Q"})
    {
    }

    std::unique_ptr<Drag> press(ToolContext context, const Pointer& start) override
    {
        return std::make_unique<Marking>(
            context.session, start.modifiers,
            [map = context.session.document().size(), ring = Ring()](const Pointer& pointer) mutable {
                ring.push_back(pointer.at);
                return runsInside({ring}, map.bounds());
            });
    }
};

class WandTool : public Tool {
public:
    WandTool()
        : Tool({"wand", Text::tr("Mark by cover"),
                withModifiers(Text::tr("Click to mark a patch of one cover, or a road.")), "W"})
    {
    }

    std::unique_ptr<Drag> press(ToolContext context, const Pointer& start) override
    {
        if (!start.isOn(context.session))
            return nullptr;
        const Terrain& terrain = context.session.terrain();
        const CoverCode cover = terrain.coverAt(start.cell());
        // A road runs on round corners; open ground mustn't leak between a road's diagonal cells.
        const Touching touching =
            terrain.catalogue()[cover].isWay() ? Touching::EdgesAndCorners : Touching::Edges;
        std::optional patch = patchAround(start.cell(), terrain.size(), touching,
                                          [&](Cell cell) { return terrain.coverAt(cell) == cover; });
        return std::make_unique<Marking>(context.session, start.modifiers, [patch](const Pointer&) mutable {
            return std::exchange(patch, {});
        });
    }
};

} // namespace

Tools areaTools()
{
    return makeTools<MarkTool, LassoTool, WandTool>();
}

} // namespace defilade
