#include "core/edit/Edit.h"

#include "core/edit/ShapeParts.h"
#include "core/terrain/Limits.h"

#include <utility>

namespace defilade {
namespace {

/// A wall that ran through a structure takes over the cells that it has left, so that it never leaks.
void mendWalls(Edit& edit, const Structure& old)
{
    const Document& map = edit.document();
    const auto isLeft = [&](CellRect run) {
        bool found = false;
        run.forEach([&](Cell cell) {
            found |= !map.terrain().structureAt(cell) && std::ranges::binary_search(old.cells, cell);
        });
        return found;
    };
    std::vector<ShapeId> leaking;
    for (const PlacedShape* placed : map.shapesIn(old.bounds()))
        if (map.terrain().structure(placed->shape().wall) &&
            std::ranges::any_of(placed->runsIn(old.bounds()), isLeft))
            leaking.push_back(idOf(map, placed));
    for (const ShapeId id : leaking)
        edit.put(id, Shape(map.shapes().value(id)->shape()));
}

} // namespace

Terrain Edit::outcome() const
{
    Document copy = m_document;
    copy.settle();
    return copy.terrain();
}

void Edit::paint(CellRect area, CoverCode cover)
{
    m_brushwork.keep(m_document.layers().brushwork, area);
    m_document.layersIn(area, false).brushwork.fill(area, cover);
}

void Edit::paintUnder(Cell cell, CoverCode cover)
{
    m_cover.keep(m_document.layers().cover, CellRect::of(cell));
    m_document.layersIn(CellRect::of(cell), false).cover.set(cell, cover);
}

void Edit::erase(Cell cell)
{
    const Raster<CoverCode>& brushwork = m_document.layers().brushwork;
    const CoverCode painted = m_brushwork.before(brushwork, cell);
    if (brushwork.at(cell) != painted || m_document.terrain().coverAt(cell) == CoverCode::Open)
        return;
    // Lifting paint off the same cover underneath would look as if the eraser had missed.
    const bool lifts = painted != CoverCode::None && painted != m_document.layers().cover.at(cell);
    paint(CellRect::of(cell), lifts ? CoverCode::None : CoverCode::Open);
}

void Edit::setGround(Cell cell, Decimetres elevation)
{
    elevation = std::clamp(elevation, limits::lowestGround, limits::highestGround);
    if (m_document.layers().ground.at(cell) == elevation)
        return;
    m_ground.keep(m_document.layers().ground, CellRect::of(cell));
    m_document.layersIn(CellRect::of(cell), true).ground.set(cell, elevation);
}

StructureId Edit::add(Structure structure)
{
    const StructureId id = m_document.terrain().unusedStructureId();
    return occupy(id, std::move(structure)) ? id : StructureId::None;
}

bool Edit::occupy(StructureId id, Structure structure)
{
    std::vector<Cell>& cells = structure.cells;
    std::erase_if(cells, [&](Cell cell) {
        if (!m_document.size().contains(cell))
            return true;
        const StructureId occupant = m_document.terrain().structureIds().at(cell);
        return occupant != StructureId::None && occupant != id;
    });
    if (cells.empty())
        return false;
    structure.tidy();
    putStructure(id, std::make_shared<const Structure>(std::move(structure)));
    return true;
}

void Edit::replace(StructureId id, Structure structure)
{
    const SharedStructure old = m_document.terrain().structures().value(id);
    const bool hasMoved = structure.cells != old->cells;
    // A wall with a gap made in it, or one that has become something else, no longer follows its line.
    if (hasMoved || m_document.catalogue()[structure.kind].form != StructureForm::Wall)
        if (const ShapeId line = shapeOfWall(m_document, id); line != ShapeId::None)
            putShape(line, nullptr);
    if (!occupy(id, std::move(structure)))
        putStructure(id, nullptr);
    if (hasMoved)
        mendWalls(*this, *old);
}

void Edit::remove(StructureId id)
{
    replace(id, {});
}

void Edit::put(ShapeId id, const Shape& shape)
{
    const auto placed = std::make_shared<const PlacedShape>(shape);
    std::vector<Cell> cells;
    for (const CellRect run : placed->runsIn(m_document.size().bounds()))
        run.forEach([&](Cell cell) { cells.push_back(cell); });
    if (shape.cover != CoverCode::None)
        for (const Cell cell : cells)
            sinkBrushwork(cell);
    const SharedStructure wall = m_document.terrain().structures().value(shape.wall);
    if (wall) {
        Structure moved = *wall;
        moved.cells = std::move(cells);
        if (!occupy(shape.wall, std::move(moved))) // it would vanish, so it stays where it was
            return;
    }
    putShape(id, placed);
    if (wall)
        mendWalls(*this, *wall);
}

void Edit::remove(ShapeId id)
{
    const StructureId wall = m_document.shapes().value(id)->shape().wall;
    putShape(id, nullptr);
    if (wall != StructureId::None)
        remove(wall);
}

void Edit::sinkBrushwork(Cell cell)
{
    const CoverCode painted = m_document.layers().brushwork.at(cell);
    if (painted == CoverCode::None)
        return;
    m_cover.keep(m_document.layers().cover, CellRect::of(cell));
    m_document.layersIn(CellRect::of(cell), false).cover.set(cell, painted);
    paint(CellRect::of(cell), CoverCode::None);
}

void Edit::putStructure(StructureId id, const SharedStructure& structure)
{
    m_patch.structures.try_emplace(id, m_document.terrain().structures().value(id));
    m_document.putStructure(id, structure);
}

void Edit::putShape(ShapeId id, const SharedShape& shape)
{
    m_patch.shapes.try_emplace(id, m_document.shapes().value(id));
    m_document.putShape(id, shape);
}

void Edit::setCatalogue(const Catalogue& catalogue)
{
    m_patch.catalogue = m_patch.catalogue.value_or(m_document.catalogue());
    m_document.setCatalogue(catalogue);
}

void Edit::setCurvature(bool on)
{
    m_patch.curvature = m_patch.curvature.value_or(m_document.terrain().hasCurvature());
    m_document.setCurvature(on);
}

void Edit::setMarkers(const Markers& markers)
{
    if (!m_patch.markers)
        m_patch.markers = m_document.markers();
    m_document.setMarkers(markers);
}

void Edit::setDetails(const MapDetails& details)
{
    m_patch.details = m_patch.details.value_or(m_document.details());
    m_document.setDetails(details);
}

void Edit::putPart(std::type_index type, const SharedPart& part)
{
    m_patch.parts.try_emplace(type, m_document.part(type));
    m_document.putPart(type, part);
}

void Edit::replaceMap(Document map)
{
    Q_ASSERT(m_patch.isEmpty() && m_ground.tiles.empty() && m_cover.tiles.empty() &&
             m_brushwork.tiles.empty());
    m_patch.wholeMap = std::make_shared<Document>(m_document.exchangeFor(std::move(map)));
}

Patch Edit::takePatch()
{
    m_ground.moveInto(m_patch.ground, m_document.layers().ground);
    m_cover.moveInto(m_patch.cover, m_document.layers().cover);
    m_brushwork.moveInto(m_patch.brushwork, m_document.layers().brushwork);
    m_patch.dropUnchanged(m_document);
    return std::exchange(m_patch, {});
}

} // namespace defilade
