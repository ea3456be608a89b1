#include "core/edit/tools/SelectTool.h"

#include "core/edit/tools/LineHandles.h"
#include "core/edit/tools/MarkerTools.h"
#include "core/edit/tools/Nib.h"
#include "core/edit/tools/NoteTools.h"
#include "core/edit/tools/PasteTools.h"

#include <QCoreApplication>

#include <set>

namespace defilade {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(SelectTool)
};

/// Selects the structures that a rectangle touches, as well as `kept`.
class BandDrag : public Drag {
public:
    BandDrag(Session& session, const Pointer& start, std::vector<StructureId> kept)
        : Drag({}), m_session(session), m_start(start), m_kept(std::move(kept))
    {
    }

    void moveTo(const Pointer& pointer) override
    {
        if (m_band.isEmpty() && distance(pointer.at, m_start.at) <= pointer.pixel * 4)
            return;
        m_band = CellRect::spanning(m_start.cell(), pointer.cell());
        const Terrain& terrain = m_session.terrain();
        std::set<StructureId> found(std::from_range, m_kept);
        m_band.intersected(terrain.size().bounds()).forEach([&](Cell cell) {
            if (const StructureId id = terrain.structureIds().at(cell); id != StructureId::None)
                found.insert(id);
        });
        m_session.selectStructures({found.begin(), found.end()});
    }

    Guides guides() const override { return m_band.isEmpty() ? Guides{} : Guides{{ringRound(m_band)}}; }

private:
    Session& m_session;
    Pointer m_start;
    std::vector<StructureId> m_kept;
    CellRect m_band;
};

class SelectTool : public Tool {
public:
    SelectTool()
        : Tool({"select", Text::tr("Select and move"),
                Text::tr(
                    "Click or drag anything; Shift adds a structure. On a selected line, drag to bend it, "
                    "Ctrl+click a point to drop it, or Shift+drag it whole."),
                "V", ToolInfo::GrabsMarkers})
    {
    }

    std::unique_ptr<Drag> press(ToolContext context, const Pointer& pointer) override
    {
        Session& session = context.session;
        for (const auto grab : {grabSelectedLine, grabMarker, grabLabel})
            if (auto drag = grab(session, pointer))
                return drag;
        const bool adds = pointer.modifiers & (Qt::ShiftModifier | Qt::ControlModifier);
        std::vector<StructureId> selected = adds ? session.selectedStructures() : std::vector<StructureId>();
        const StructureId structure = structureAt(session, pointer);
        if (structure == StructureId::None) {
            if (!adds)
                session.select(pointer.over.line != LineId::None ? pointer.over.line
                                                                 : lineAt(session.document(), pointer));
            return std::make_unique<BandDrag>(session, pointer, selected);
        }
        if (adds) {
            if (std::erase(selected, structure) == 0)
                selected.push_back(structure);
            session.selectStructures(selected);
            return nullptr;
        }
        if (!std::ranges::contains(session.selectedStructures(), structure))
            session.select(structure);
        return session.marked().isEmpty() ? dragChosen(context, pointer) : nullptr;
    }

    Guides guides(ToolContext context, const std::optional<Pointer>& pointer) const override
    {
        const Session& session = context.session;
        Guides guides = session.selectedStructures().size() > 1
                            ? Guides{}
                            : guidesFor(session.document(), session.selection(), true);
        if (pointer && !pointer->over.isDraggable() && structureAt(session, *pointer) == StructureId::None)
            for (const auto& course :
                 guidesFor(session.document(), lineAt(session.document(), *pointer), false).lines)
                guides.lines.push_back(course);
        return guides;
    }

private:
    static StructureId structureAt(const Session& session, const Pointer& pointer)
    {
        return pointer.isOn(session) ? session.terrain().structureIds().at(pointer.cell())
                                     : StructureId::None;
    }
};

} // namespace

Tools selectTools()
{
    return makeTools<SelectTool>();
}

} // namespace defilade
