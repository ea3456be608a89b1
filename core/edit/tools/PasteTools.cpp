#include "core/edit/tools/PasteTools.h"

#include "core/edit/Moving.h"
#include "core/edit/tools/Knobs.h"
#include "core/edit/tools/Nib.h"
#include "core/edit/tools/Rehearsal.h"

#include <QCoreApplication>

#include <utility>

namespace defilade {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(PasteTools)
};

CellRect areaAt(const Document& piece, Cell corner)
{
    return CellRect::spanning(corner, corner + Cell{piece.size().columns - 1, piece.size().rows - 1});
}

class StampDrag : public Drag {
public:
    StampDrag(ToolContext context, Document piece)
        : Drag(Text::tr("Paste")),
          m_rehearsal(context.session),
          m_piece(std::move(piece)),
          m_carrying(carryingOf(context.settings))
    {
    }

    void moveTo(const Pointer& pointer) override
    {
        const Cell corner = StampTool::cornerFor(m_piece, pointer);
        if (std::exchange(m_corner, corner) != corner)
            m_rehearsal.show(areaAt(m_piece, corner), [this, corner](Edit& edit, Progress&) {
                paste(edit, m_piece, corner, m_carrying);
            });
    }

    void finish() override { m_rehearsal.finish(title()); }

private:
    Rehearsal m_rehearsal;
    Document m_piece;
    Carrying m_carrying;
    std::optional<Cell> m_corner;
};

class MoveDrag : public Drag {
public:
    MoveDrag(ToolContext context, const Pointer& start)
        : Drag(Text::tr("Move")),
          m_session(context.session),
          m_rehearsal(m_session),
          m_chosen(m_session),
          m_carrying(carryingOf(context.settings)),
          m_start(start),
          m_marked(m_session.marked()),
          m_selected(m_session.selectedStructures()),
          m_before(m_session.terrain())
    {
        std::ranges::sort(m_selected);
        m_bounds = m_marked.bounds();
        for (const StructureId id : m_chosen.isArea() ? std::vector<StructureId>() : m_selected)
            m_bounds = m_bounds.united(m_before.structure(id)->bounds());
    }

    void moveTo(const Pointer& pointer) override
    {
        m_hasLeft |= distance(pointer.at, m_start.at) > pointer.pixel * 4;
        // It stops at the map's edge, so that nothing is dragged off and lost.
        const Cell wanted = cellAt(pointer.at - m_start.at + centreOf({}));
        const Cell shift{std::clamp(wanted.col, -m_bounds.left, m_before.size().columns - m_bounds.right),
                         std::clamp(wanted.row, -m_bounds.top, m_before.size().rows - m_bounds.bottom)};
        if (!m_hasLeft || shift == m_shift || (!m_chosen.isArea() && collides(shift)))
            return;
        m_shift = shift;
        m_built = m_selected;
        m_rehearsal.show(m_bounds, [this](Edit& edit, Progress& progress) {
            if (!m_piece)
                m_piece = m_chosen.piece(edit.document(), m_carrying, progress);
            if (m_shift != Cell{})
                m_built = m_chosen.move(edit, *m_piece, m_piece->map, m_piece->origin + m_shift, m_carrying);
        });
        follow();
    }

    void finish() override
    {
        if (m_rehearsal.finish(title()))
            follow();
    }

    void cancel() override
    {
        m_session.abandon();
        m_session.mark(m_marked);
        m_session.selectStructures(m_selected);
    }

    Guides guides() const override
    {
        if (m_piece || m_shift == Cell{})
            return {};
        return {{ringRound(Reframe{{}, {}, false, 0, m_shift}(m_bounds))}};
    }

private:
    void follow()
    {
        if (m_piece)
            m_chosen.follow(m_session, *m_piece, m_piece->origin + m_shift, m_built);
    }

    /// Dragged structures wait outside another, rather than crush it.
    bool collides(Cell shift) const
    {
        return std::ranges::any_of(m_selected, [&](StructureId id) {
            return std::ranges::any_of(m_before.structure(id)->cells, [&](Cell cell) {
                const StructureId other = m_before.structureIds().at(cell + shift);
                return other != StructureId::None && !std::ranges::binary_search(m_selected, other);
            });
        });
    }

    Session& m_session;
    Rehearsal m_rehearsal;
    Chosen m_chosen;
    Carrying m_carrying;
    Pointer m_start;
    Region m_marked;
    std::vector<StructureId> m_selected;
    Terrain m_before;
    CellRect m_bounds;
    bool m_hasLeft = false;
    Cell m_shift;
    std::optional<Piece> m_piece;
    std::vector<StructureId> m_built;
};

class MoveTool : public Tool {
public:
    MoveTool()
        : Tool({"move",
                Text::tr("Move marked area"),
                Text::tr(
                    "Mark an area or select structures, then drag to move them. Ctrl+R turns, Ctrl+F flips."),
                "Ctrl+M",
                {},
                nullptr,
                {knobs::withGround(), knobs::withOpenGround()}})
    {
    }

    std::unique_ptr<Drag> press(ToolContext context, const Pointer& pointer) override
    {
        auto drag = dragChosen(context, pointer);
        if (!drag)
            Q_EMIT context.session.noticed(Text::tr("First mark an area, or select structures."));
        return drag;
    }

    Outline preview(ToolContext, const Pointer&) const override { return {}; }
};

} // namespace

StampTool::StampTool()
    : Tool({"stamp",
            Text::tr("Stamp"),
            Text::tr("Click to put down what you copied, as often as you like. Ctrl+R turns, Ctrl+F flips."),
            {},
            ToolInfo::Snaps,
            nullptr,
            {knobs::withGround(), knobs::withOpenGround()}})
{
}

Cell StampTool::cornerFor(const Document& piece, const Pointer& pointer)
{
    return pointer.cell() - Cell{piece.size().columns / 2, piece.size().rows / 2};
}

StampTool& StampTool::in(const Toolbox& toolbox)
{
    for (const Tools& group : toolbox.groups())
        for (const auto& tool : group)
            if (auto* stamp = dynamic_cast<StampTool*>(tool.get()))
                return *stamp;
    std::unreachable();
}

std::unique_ptr<Drag> StampTool::press(ToolContext context, const Pointer&)
{
    if (m_piece)
        return std::make_unique<StampDrag>(context, m_piece->map);
    Q_EMIT context.session.noticed(Text::tr("First copy something, or choose a stamp in the Edit menu."));
    return nullptr;
}

Outline StampTool::preview(ToolContext, const Pointer& pointer) const
{
    return m_piece ? outlineOf(areaAt(m_piece->map, cornerFor(m_piece->map, pointer))) : Outline{};
}

Tools pasteTools()
{
    return makeTools<MoveTool, StampTool>();
}

Carrying carryingOf(const ToolSettings& settings)
{
    return {settings[knobs::withGround()] != 0, settings[knobs::withOpenGround()] != 0};
}

std::unique_ptr<Drag> dragChosen(ToolContext context, const Pointer& start)
{
    return Chosen(context.session).isEmpty() ? nullptr : std::make_unique<MoveDrag>(context, start);
}

} // namespace defilade
