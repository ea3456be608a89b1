#include "core/edit/Piece.h"

#include "core/document/Labels.h"
#include "core/document/Reframing.h"
#include "core/document/SmoothField.h"
#include "core/document/Stencil.h"
#include "core/edit/ShapeParts.h"
#include "core/terrain/Footprint.h"
#include "core/terrain/Limits.h"
#include "core/terrain/Polyline.h"

namespace defilade {
namespace {

bool isMostlyIn(const Structure& structure, const Region& region)
{
    return 2 * std::ranges::count_if(structure.cells, [&](Cell cell) { return region.contains(cell); }) >
           std::ssize(structure.cells);
}

bool isWhollyIn(const PlacedShape& placed, const Region& region, MapSize size)
{
    return std::ranges::all_of(placed.course(),
                               [&](MapPoint point) { return region.contains(size.clamped(cellAt(point))); });
}

Reframe framing(MapSize map, CellRect area)
{
    area.right = std::max(area.right, area.left + limits::smallestSide);
    area.bottom = std::max(area.bottom, area.top + limits::smallestSide);
    return Reframe::cropping(map, area);
}

void addShape(Document& piece, const Shape& shape, const Reframe& reframe)
{
    piece.putShape(piece.unusedShapeId(), std::make_shared<const PlacedShape>(reframed(shape, reframe)));
}

void addStructure(Document& piece, const Document& map, StructureId id, const Reframe& reframe)
{
    piece.putStructure(id,
                       std::make_shared<const Structure>(reframed(*map.terrain().structure(id), reframe)));
    if (const SharedShape line = map.shapes().value(shapeOfWall(map, id)))
        addShape(piece, line->shape(), reframe);
}

/// The ground's rise above a sheet stretched over the region's rim, which is what can be set down on other
/// ground without leaving a step.
void addRelief(Raster<Decimetres>& relief, const Document& map, const Region& region, const Reframe& reframe,
               Progress& progress)
{
    const Raster<Decimetres>& ground = map.layers().ground;
    const Decimetres datum = ground.at({region.bounds().left, region.bounds().top});
    const auto isOnRim = [&](Cell cell) {
        return std::ranges::any_of(std::array<Cell, 4>{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}},
                                   [&](Cell step) { return !region.contains(cell + step); });
    };
    std::vector<HeightPin> rim;
    for (const CellRect run : region.runs())
        run.forEach([&](Cell cell) {
            if (isOnRim(cell))
                rim.push_back({centreOf(reframe(cell)), toMetres(ground.at(cell) - datum)});
        });
    const CellRect area = reframe(region.bounds());
    sheetThrough(area, rim, {}, progress).forEachCell(reframe.to, area, [&](Cell cell, Metres sheet) {
        if (const Cell source = cell - reframe.offset; region.contains(source) && !isOnRim(source))
            relief.set(cell, std::clamp(ground.at(source) - datum - toDecimetres(sheet), limits::lowestGround,
                                        limits::highestGround));
    });
}

} // namespace

std::vector<CellRect> stencilOf(const Document& piece)
{
    const auto* stencil = piece.part<Stencil>();
    return stencil ? stencil->runs : std::vector{piece.size().bounds()};
}

std::set<StructureId> structuresIn(const Terrain& terrain, const std::vector<CellRect>& runs)
{
    std::set<StructureId> found;
    for (const CellRect run : runs)
        run.forEach([&](Cell cell) {
            if (const StructureId id = terrain.structureIds().at(cell); id != StructureId::None)
                found.insert(id);
        });
    return found;
}

Piece Piece::turned(int quarterTurns, bool flips) const
{
    Progress unwatched;
    const Reframe turn = Reframe::turning(map.size(), quarterTurns, flips);
    const Cell shift{(turn.from.columns - turn.to.columns) / 2, (turn.from.rows - turn.to.rows) / 2};
    return {reframed(map, turn, unwatched), origin + shift};
}

std::vector<CellRect> Piece::runsAt(Cell corner) const
{
    std::vector<CellRect> runs = stencilOf(map);
    std::ranges::transform(runs, runs.begin(), Reframe{map.size(), {}, false, 0, corner});
    return runs;
}

Piece pieceOf(const Document& map, const Region& region, Carrying carrying, Progress& progress)
{
    const Terrain& terrain = map.terrain();
    const std::vector<CellRect> runs = region.runs();
    const std::set<StructureId> touched = structuresIn(terrain, runs);
    CellRect bounds = region.bounds();
    for (const StructureId id : touched)
        if (isMostlyIn(*terrain.structure(id), region))
            bounds = bounds.united(terrain.structure(id)->bounds());
    const Reframe reframe = framing(map.size(), bounds);

    // Its brushwork is only what was painted over a line. The rest is pasted under any lines that it meets.
    Region lines(map.size());
    for (const PlacedShape* placed : map.shapesIn(region.bounds()))
        if (placed->shape().cover != CoverCode::None)
            lines.add(placed->runsIn(region.bounds()));
    Layers layers = Layers::flat(reframe.to, 0_dm);
    for (const CellRect run : runs)
        run.forEach([&](Cell cell) {
            layers.cover.set(cell + reframe.offset, map.layers().cover.at(cell));
            if (const CoverCode painted = map.layers().brushwork.at(cell); painted != CoverCode::None)
                (lines.contains(cell) ? layers.brushwork : layers.cover).set(cell + reframe.offset, painted);
        });
    if (carrying.ground)
        addRelief(layers.ground, map, region, reframe, progress);
    Document piece(std::move(layers), map.catalogue());
    piece.setPart(Stencil{runs}.reframed(reframe));

    for (const PlacedShape* placed : map.shapesIn(region.bounds())) {
        if (placed->shape().wall != StructureId::None)
            continue;
        if (isWhollyIn(*placed, region, map.size()))
            addShape(piece, placed->shape(), reframe);
        else if (carrying.fragments)
            for (Shape part : partsOf(*placed, region, map.size(), true)) {
                part.points = simplified(part.points, 1_m);
                part.smooth = placed->shape().smooth;
                addShape(piece, part, reframe);
            }
    }
    for (const StructureId id : touched) {
        Structure part = *terrain.structure(id);
        if (isMostlyIn(part, region)) {
            addStructure(piece, map, id, reframe);
        } else if (carrying.fragments && map.catalogue()[part.kind].form == StructureForm::Wall) {
            std::erase_if(part.cells, [&](Cell cell) { return !region.contains(cell); });
            piece.putStructure(id, std::make_shared<const Structure>(reframed(std::move(part), reframe)));
        }
    }
    if (const auto* present = map.part<Labels>()) {
        Labels labels = *present;
        std::erase_if(labels.all,
                      [&](const auto& entry) { return !region.contains(cellAt(entry.second.at)); });
        piece.setPart(labels.reframed(reframe));
    }
    piece.settle();
    return {std::move(piece), Cell{} - reframe.offset};
}

Piece pieceOf(const Document& map, const std::vector<StructureId>& structures)
{
    CellRect bounds;
    for (const StructureId id : structures)
        bounds = bounds.united(map.terrain().structure(id)->bounds());
    const Reframe reframe = framing(map.size(), bounds);
    Document piece(Layers::flat(reframe.to, 0_dm), map.catalogue());
    Stencil stencil;
    for (const StructureId id : structures) {
        addStructure(piece, map, id, reframe);
        stencil.runs.append_range(runsOf(piece.terrain().structure(id)->cells));
    }
    piece.setPart(std::move(stencil));
    piece.settle();
    return {std::move(piece), Cell{} - reframe.offset};
}

void clear(Edit& edit, const Region& region)
{
    const Document& map = edit.document();
    const std::vector<CellRect> runs = region.runs();
    std::vector<ShapeId> lines;
    for (const auto& [id, placed] : map.shapes().toStdMap())
        if (placed->shape().wall == StructureId::None && isWhollyIn(*placed, region, map.size()))
            lines.push_back(id);
    for (const ShapeId line : lines)
        edit.remove(line);
    for (const StructureId id : structuresIn(map.terrain(), runs))
        if (isMostlyIn(*map.terrain().structure(id), region))
            edit.remove(id);
    const Layers blank{{}, {map.size(), CoverCode::Open}};
    for (const CellRect run : runs) {
        edit.copy(&Layers::cover, blank, run);
        edit.paint(run, CoverCode::None);
    }
    if (map.part<Labels>())
        edit.alterPart<Labels>([&](Labels& labels) {
            std::erase_if(labels.all,
                          [&](const auto& entry) { return region.contains(cellAt(entry.second.at)); });
        });
}

} // namespace defilade
