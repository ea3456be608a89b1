#include "core/edit/tools/StructureTools.h"

#include "core/edit/tools/Nib.h"

#include <QCoreApplication>

namespace defilade {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(StructureTools)
};

/// Half a kilometre: a slip of the mouse on a zoomed-out map shouldn't raise a building of a million cells.
constexpr int longestBuildingSide = 50;

Structure draggedOut(StructureCode kind, const Catalogue& catalogue, MapPoint from, const Pointer& to)
{
    Structure structure{.kind = kind};
    const Cell start = cellAt(from);
    if (catalogue[kind].form == StructureForm::Building) {
        CellRect::spanning(start, to.cell())
            .intersected(CellRect::of(start).grown(longestBuildingSide - 1))
            .forEach([&](Cell cell) { structure.cells.push_back(cell); });
        return structure;
    }
    structure.cells = cellsBetween(start, cellAt(constrained(from, to)));
    if (catalogue[kind].form == StructureForm::Bridge)
        structure.banks = Banks{structure.cells.front(), structure.cells.back()};
    return structure;
}

bool isWall(const Structure& structure, const Catalogue& catalogue)
{
    return catalogue[structure.kind].form == StructureForm::Wall;
}

class BuildTool : public Tool {
public:
    BuildTool()
        : Tool({"build", Text::tr("Build"),
                Text::tr("Click to place, or drag out a building, a wall, or a bridge from bank to bank."),
                "S", ToolInfo::UsesStructure | ToolInfo::Snaps})
    {
    }

    std::unique_ptr<Drag> press(ToolContext context, const Pointer& start) override
    {
        const StructureCode kind = context.settings.structure;
        const QString title =
            Text::tr("Build %1").arg(displayName(context.session.document().catalogue()[kind].name));
        return dragThat(title, [&session = context.session, kind, from = start.at](const Pointer& pointer) {
            StructureId built{};
            session.amend([&](Edit& edit) {
                edit.revert();
                built = edit.add(draggedOut(kind, edit.document().catalogue(), from, pointer));
            });
            session.select(built);
        });
    }
};

class DemolishTool : public Tool {
public:
    DemolishTool()
        : Tool({"demolish", Text::tr("Demolish"),
                Text::tr("Click or drag to remove buildings and bridges, and walls cell by cell."), "X"})
    {
    }

    std::unique_ptr<Drag> press(ToolContext context, const Pointer& pointer) override
    {
        return demolition(context.session, pointer);
    }

    Outline preview(ToolContext context, const Pointer& pointer) const override
    {
        const Outline structure = demolitionPreview(context.session, pointer);
        return structure.empty() ? Tool::preview(context, pointer) : structure;
    }
};

void demolishAt(Edit& edit, Cell cell, const Raster<StructureId>& before)
{
    const Terrain& terrain = edit.document().terrain();
    const Structure* built = terrain.structureAt(cell);
    if (!built || terrain.structureIds().at(cell) != before.at(cell)) // a wall has closed the gap
        return;
    Structure rest = isWall(*built, terrain.catalogue()) ? *built : Structure{};
    std::erase(rest.cells, cell);
    edit.replace(terrain.structureIds().at(cell), std::move(rest));
}

} // namespace

std::unique_ptr<Drag> demolition(Session& session, const Pointer& start)
{
    return dragThat(Text::tr("Demolish"),
                    [&session, last = start.cell(),
                     before = session.terrain().structureIds()](const Pointer& pointer) mutable {
                        session.amend([&](Edit& edit) {
                            Cell previous = last;
                            for (const Cell cell : cellsBetween(last, pointer.cell())) {
                                // Round the corner too, or a diagonal stroke would slip through a diagonal
                                // wall.
                                for (const Cell step : {Cell{cell.col, previous.row}, cell})
                                    if (edit.document().size().contains(step))
                                        demolishAt(edit, step, before);
                                previous = cell;
                            }
                        });
                        last = pointer.cell();
                    });
}

Outline demolitionPreview(const Session& session, const Pointer& pointer)
{
    const Structure* built = pointer.isOn(session) ? session.terrain().structureAt(pointer.cell()) : nullptr;
    if (!built)
        return {};
    return outlineOf(isWall(*built, session.document().catalogue()) ? CellRect::of(pointer.cell())
                                                                    : built->bounds());
}

Tools structureTools()
{
    return makeTools<BuildTool, DemolishTool>();
}

} // namespace defilade
