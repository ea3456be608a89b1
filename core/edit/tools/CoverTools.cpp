#include "core/edit/tools/CoverTools.h"

#include "core/edit/tools/Nib.h"
#include "core/edit/tools/StructureTools.h"

#include <QCoreApplication>

namespace defilade {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(CoverTools)
};

QString paintTitle(ToolContext context)
{
    return Text::tr("Paint %1")
        .arg(displayName(context.session.document().catalogue()[context.settings.cover].name));
}

/// A tool that is drawn freehand. Shift+click carries on straight from where the last stroke ended.
class StrokeTool : public Tool {
public:
    using Tool::Tool;

    Outline preview(ToolContext context, const Pointer& pointer) const override
    {
        return Nib{context.settings.brushCells}.outline(pointer.at);
    }

protected:
    template <typename Mark>
    std::unique_ptr<Drag> stroke(const QString& title, ToolContext context, const Pointer& start, Mark mark)
    {
        if (!m_last || !start.modifiers.testFlag(Qt::ShiftModifier))
            m_last = start.at;
        return dragThat(title, [this, context, mark](const Pointer& pointer) {
            context.session.amend([&](Edit& edit) {
                for (const CellRect run :
                     Nib{context.settings.brushCells}.runs(*m_last, pointer.at, edit.document().size()))
                    mark(edit, run);
            });
            m_last = pointer.at;
        });
    }

private:
    std::optional<MapPoint> m_last;
};

class BrushTool : public StrokeTool {
public:
    BrushTool()
        : StrokeTool({"brush", Text::tr("Brush"),
                      Text::tr("Drag to paint. Shift+click draws straight on; [ and ] change the size."), "B",
                      ToolInfo::UsesCover | ToolInfo::Snaps, &ToolSettings::brushCells})
    {
    }

    std::unique_ptr<Drag> press(ToolContext context, const Pointer& pointer) override
    {
        return stroke(paintTitle(context), context, pointer,
                      [cover = context.settings.cover](Edit& edit, CellRect run) { edit.paint(run, cover); });
    }
};

class EraserTool : public StrokeTool {
public:
    EraserTool()
        : StrokeTool({"eraser",
                      Text::tr("Eraser"),
                      Text::tr("Drag to erase cover. Start on a structure to erase structures instead."),
                      "E",
                      {},
                      &ToolSettings::brushCells})
    {
    }

    std::unique_ptr<Drag> press(ToolContext context, const Pointer& pointer) override
    {
        if (!demolitionPreview(context.session, pointer).empty())
            return demolition(context.session, pointer);
        return stroke(Text::tr("Erase"), context, pointer,
                      [](Edit& edit, CellRect run) { run.forEach([&](Cell cell) { edit.erase(cell); }); });
    }

    Outline preview(ToolContext context, const Pointer& pointer) const override
    {
        const Outline structure = demolitionPreview(context.session, pointer);
        return structure.empty() ? StrokeTool::preview(context, pointer) : structure;
    }
};

class FillTool : public Tool {
public:
    FillTool()
        : Tool({"fill", Text::tr("Fill"),
                Text::tr("Click to repaint a patch of one cover. Walls hold the paint in."), "F",
                ToolInfo::UsesCover})
    {
    }

    std::unique_ptr<Drag> press(ToolContext context, const Pointer& pointer) override
    {
        if (!pointer.isOn(context.session) ||
            context.session.terrain().coverAt(pointer.cell()) == context.settings.cover)
            return nullptr;
        context.session.amend([&](Edit& edit) { flood(edit, pointer.cell(), context.settings.cover); });
        return dragThat(paintTitle(context), [](const Pointer&) {});
    }

private:
    /// Spreads across edges only, so a diagonal road or wall holds it.
    static void flood(Edit& edit, Cell seed, CoverCode cover)
    {
        const Terrain& terrain = edit.document().terrain();
        const CoverCode old = terrain.coverAt(seed);
        const auto takesPaint = [&](Cell cell) {
            const Structure* built = terrain.structureAt(cell);
            return terrain.coverAt(cell) == old &&
                   (!built || terrain.catalogue()[built->kind].form != StructureForm::Wall);
        };
        for (const CellRect run : patchAround(seed, terrain.size(), Touching::Edges, takesPaint))
            edit.paint(run, cover);
    }
};

class PickTool : public Tool {
public:
    PickTool()
        : Tool({"pick", Text::tr("Pick"),
                Text::tr("Click to take up the cover, and any structure, under the cursor."), "I"})
    {
    }

    std::unique_ptr<Drag> press(ToolContext context, const Pointer& pointer) override
    {
        if (pointer.isOn(context.session)) {
            context.settings.cover = context.session.terrain().coverAt(pointer.cell());
            if (const Structure* built = context.session.terrain().structureAt(pointer.cell()))
                context.settings.structure = built->kind;
        }
        return nullptr;
    }
};

class LineTool : public Tool {
public:
    LineTool()
        : Tool({"line", Text::tr("Line"),
                Text::tr("Drag a straight band of cover. Shift holds it to 45° steps."), "N",
                ToolInfo::UsesCover | ToolInfo::Snaps, &ToolSettings::lineCells})
    {
    }

    std::unique_ptr<Drag> press(ToolContext context, const Pointer& start) override
    {
        return dragThat(paintTitle(context), [context, from = start.at](const Pointer& pointer) {
            context.session.amend([&](Edit& edit) {
                edit.revert();
                for (const CellRect run : Nib{context.settings.lineCells}.runs(
                         from, constrained(from, pointer), edit.document().size()))
                    edit.paint(run, context.settings.cover);
            });
        });
    }

    Outline preview(ToolContext context, const Pointer& pointer) const override
    {
        return Nib{context.settings.lineCells}.outline(pointer.at);
    }
};

class RectangleTool : public Tool {
public:
    RectangleTool()
        : Tool({"rectangle", Text::tr("Rectangle"), Text::tr("Drag a block of cover from corner to corner."),
                "R", ToolInfo::UsesCover | ToolInfo::Snaps})
    {
    }

    std::unique_ptr<Drag> press(ToolContext context, const Pointer& start) override
    {
        return dragThat(paintTitle(context), [context, corner = start.cell()](const Pointer& pointer) {
            context.session.amend([&](Edit& edit) {
                edit.revert();
                edit.paint(CellRect::spanning(corner, pointer.cell()), context.settings.cover);
            });
        });
    }
};

} // namespace

Tools coverTools()
{
    return makeTools<BrushTool, EraserTool, FillTool, PickTool, LineTool, RectangleTool>();
}

} // namespace defilade
