#include "core/edit/Rebake.h"

#include "core/document/Contours.h"
#include "core/edit/ShapeParts.h"

#include <QCoreApplication>

namespace defilade {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(Rebake)
};

Region regionFor(const Session& session)
{
    Region region = session.marked();
    if (region.isEmpty())
        region.add({session.document().size().bounds()});
    return region;
}

void addCredits(Edit& edit, const Document& baked)
{
    MapDetails details = edit.document().details();
    details.credits << baked.details().credits;
    details.credits.removeDuplicates();
    edit.setDetails(details);
}

void exchangeStructures(Edit& edit, const Document& baked, const Region& region)
{
    // A wall is cut at the edge. Anything else that crosses it stays as it was, since half a bridge falls.
    const auto partOf = [&](Structure structure, bool inside) {
        const auto isInside = [&](Cell cell) { return region.contains(cell); };
        if (baked.catalogue()[structure.kind].form == StructureForm::Wall)
            std::erase_if(structure.cells, [&](Cell cell) { return isInside(cell) != inside; });
        else if (std::ranges::all_of(structure.cells, isInside) != inside)
            structure.cells.clear();
        return structure;
    };
    for (const auto& [id, structure] : edit.document().terrain().structures().toStdMap())
        if (structure->bounds().intersects(region.bounds()))
            edit.replace(id, partOf(*structure, false));
    for (const SharedStructure& structure : baked.terrain().structures())
        edit.add(partOf(*structure, true));
}

/// Returns a rectangle round all that it disturbed.
CellRect exchangeShapes(Edit& edit, const Document& baked, const Region& region)
{
    const Document& map = edit.document();
    CellRect disturbed = region.bounds();
    for (const auto& [id, placed] : map.shapes().toStdMap()) {
        const std::vector<Shape> parts = partsOf(*placed, region, map.size(), false);
        if (placed->shape().wall != StructureId::None || parts == std::vector{placed->shape()})
            continue;
        disturbed = disturbed.united(placed->bounds());
        edit.remove(id);
        for (const Shape& part : parts)
            edit.putUnderBrushwork(&part == parts.data() ? id : map.unusedShapeId(), part);
    }
    for (const SharedShape& placed : baked.shapes())
        for (const Shape& part : partsOf(*placed, region, map.size(), true)) {
            disturbed = disturbed.united(placed->bounds());
            edit.putUnderBrushwork(map.unusedShapeId(), part);
        }
    return disturbed.intersected(map.size().bounds());
}

} // namespace

bool adoptGround(Session& session, const Document& baked)
{
    const Region region = regionFor(session);
    const bool isWhole = session.marked().isEmpty();
    return session.applyAside(Text::tr("Bake the ground again"), [&](Edit& edit, Progress&) {
        for (const CellRect run : region.runs())
            edit.copy(&Layers::ground, baked.layers(), run);
        if (isWhole) // nothing of their work is left
            edit.removePart<Contours>();
        else if (const auto* contours = edit.document().part<Contours>())
            contours->lifted.intersected(region.bounds()).forEach([&](Cell cell) {
                if (region.contains(cell))
                    edit.setGround(cell, baked.layers().ground.at(cell) + contours->lift.at(cell));
            });
        addCredits(edit, baked);
    });
}

bool adoptFeatures(Session& session, const Document& baked)
{
    const Region region = regionFor(session);
    return session.applyAside(Text::tr("Bake the features again"), [&](Edit& edit, Progress& progress) {
        const Raster<CoverCode> before = edit.document().terrain().cover();
        edit.setCatalogue(baked.catalogue());
        for (const CellRect run : region.runs()) {
            edit.copy(&Layers::cover, baked.layers(), run);
            edit.copy(&Layers::brushwork, baked.layers(), run);
        }
        exchangeStructures(edit, baked, region);
        progress.advance(0.3);
        const CellRect disturbed = exchangeShapes(edit, baked, region);
        addCredits(edit, baked);
        progress.advance(0.3);
        // Cut lines have round ends, and a new order. Touch up, so that not a cell outside is different.
        const Terrain after = edit.outcome();
        disturbed.forEach([&](Cell cell) {
            const CoverCode wanted = region.contains(cell) ? baked.terrain().coverAt(cell) : before.at(cell);
            if (after.coverAt(cell) != wanted)
                edit.paint(CellRect::of(cell), wanted);
        });
    });
}

} // namespace defilade
