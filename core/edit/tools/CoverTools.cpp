#include "core/edit/tools/CoverTools.h"

#include "core/edit/tools/Knobs.h"
#include "core/edit/tools/Nib.h"
#include "core/edit/tools/Paintbox.h"
#include "core/edit/tools/Rehearsal.h"
#include "core/edit/tools/StructureTools.h"

#include <QCoreApplication>

namespace defilade {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(CoverTools)
};

/// A tool that is drawn freehand. Shift+click carries on straight from where the last stroke ended.
class StrokeTool : public Tool {
public:
    using Tool::Tool;

    Outline preview(ToolContext context, const Pointer& pointer) const override
    {
        return Nib{context.settings.*info().size}.outline(pointer.at);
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
                     Nib{context.settings.*info().size}.runs(*m_last, pointer.at, edit.document().size()))
                    mark(edit, run);
            });
            m_last = pointer.at;
        });
    }

    std::unique_ptr<Drag> paint(ToolContext context, const Pointer& start, const Paintbox& paintbox)
    {
        return stroke(paintbox.title(), context, start,
                      [paintbox](Edit& edit, CellRect run) { paintbox.paint(edit, run); });
    }

private:
    std::optional<MapPoint> m_last;
};

class BrushTool : public StrokeTool {
public:
    BrushTool()
        : StrokeTool({"brush",
                      Text::tr("Brush"),
                      Text::tr("Drag to paint. Shift+click draws straight on; [ and ] change the size."),
                      "B",
                      ToolInfo::UsesCover | ToolInfo::Snaps,
                      &ToolSettings::brushCells,
                      {knobs::onlyOver()}})
    {
    }

    std::unique_ptr<Drag> press(ToolContext context, const Pointer& pointer) override
    {
        return paint(context, pointer, Paintbox(context));
    }
};

class ScatterTool : public StrokeTool {
public:
    ScatterTool()
        : StrokeTool({"scatter",
                      Text::tr("Scatter"),
                      Text::tr("Drag to strew cover. The same seed always picks the same cells."),
                      {},
                      ToolInfo::UsesCover,
                      &ToolSettings::sculptCells,
                      {knobs::onlyOver(), knobs::density(), knobs::seed()}})
    {
    }

    std::unique_ptr<Drag> press(ToolContext context, const Pointer& pointer) override
    {
        return paint(context, pointer, Paintbox::underLines(context, context.settings[knobs::density()]));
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
                      &ToolSettings::brushCells,
                      {knobs::onlyOver()}})
    {
    }

    std::unique_ptr<Drag> press(ToolContext context, const Pointer& pointer) override
    {
        if (!demolitionPreview(context.session, pointer).empty())
            return demolition(context.session, pointer);
        return stroke(Text::tr("Erase"), context, pointer,
                      [paintbox = Paintbox(context)](Edit& edit, CellRect run) {
                          run.forEach([&](Cell cell) {
                              if (paintbox.allows(cell))
                                  edit.erase(cell);
                          });
                      });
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
        context.session.applyAside(Paintbox(context).title(), [&](Edit& edit, Progress&) {
            flood(edit, pointer.cell(), context.settings.cover);
        });
        return nullptr;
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
        : Tool({"line",
                Text::tr("Line"),
                Text::tr("Drag a straight band of cover. Shift holds it to 45° steps."),
                "N",
                ToolInfo::UsesCover | ToolInfo::Snaps,
                &ToolSettings::lineCells,
                {knobs::onlyOver()}})
    {
    }

    std::unique_ptr<Drag> press(ToolContext context, const Pointer& start) override
    {
        const Paintbox paintbox(context);
        return dragThat(paintbox.title(), [context, paintbox, from = start.at](const Pointer& pointer) {
            context.session.amend([&](Edit& edit) {
                edit.revert();
                for (const CellRect run : Nib{context.settings.lineCells}.runs(
                         from, constrained(from, pointer), edit.document().size()))
                    paintbox.paint(edit, run);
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
        : Tool({"rectangle",
                Text::tr("Rectangle"),
                Text::tr("Drag a block of cover from corner to corner."),
                "R",
                ToolInfo::UsesCover | ToolInfo::Snaps,
                nullptr,
                {knobs::onlyOver()}})
    {
    }

    std::unique_ptr<Drag> press(ToolContext context, const Pointer& start) override
    {
        return std::make_unique<Block>(context, start.cell());
    }

private:
    class Block : public Drag {
    public:
        Block(ToolContext context, Cell corner)
            : Drag(Paintbox(context).title()),
              m_paintbox(context),
              m_rehearsal(context.session),
              m_corner(corner)
        {
        }

        void moveTo(const Pointer& pointer) override
        {
            m_area = CellRect::spanning(m_corner, pointer.cell());
            m_rehearsal.show(m_area, [this](Edit& edit, Progress&) { m_paintbox.paint(edit, m_area); });
        }

        void finish() override { m_rehearsal.finish(title()); }
        Guides guides() const override { return {{ringRound(m_area)}}; }

    private:
        Paintbox m_paintbox;
        Rehearsal m_rehearsal;
        Cell m_corner;
        CellRect m_area;
    };
};

} // namespace

Tools coverTools()
{
    return makeTools<BrushTool, EraserTool, FillTool, PickTool, LineTool, RectangleTool, ScatterTool>();
}

} // namespace defilade
