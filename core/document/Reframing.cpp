#include "core/document/Reframing.h"

#include <tbb/parallel_invoke.h>

namespace defilade {
namespace {

Markers reframed(Markers markers, const Reframe& reframe)
{
    for (auto& [id, line] : markers.lines)
        for (LineEnd* end : {&line.from, &line.to})
            end->cell = reframe(end->cell);
    for (auto& [id, unit] : markers.units) {
        unit.cell = reframe(unit.cell);
        if (unit.scope != Scope{})
            unit.scope.facing = reframe(unit.scope.facing);
    }
    std::erase_if(markers.lines, [&](const auto& entry) {
        return !reframe.to.contains(entry.second.from.cell) || !reframe.to.contains(entry.second.to.cell);
    });
    std::erase_if(markers.units, [&](const auto& entry) { return !reframe.to.contains(entry.second.cell); });
    return markers;
}

/// Every cell keeps its place on the earth.
Georeference reframed(Georeference georeference, const Reframe& reframe)
{
    const Reframe back = reframe.inverse();
    const MapPoint origin = back(MapPoint{}) * (1 / cellSize.value);
    const Cell across = back(Cell{1, 0}) - back(Cell{});
    const Cell down = back(Cell{0, 1}) - back(Cell{});
    for (double* terms : {georeference.transform.data(), georeference.transform.data() + 3}) {
        const double perCol = terms[1];
        const double perRow = terms[2];
        terms[0] += origin.x * perCol + origin.y * perRow;
        terms[1] = across.col * perCol + across.row * perRow;
        terms[2] = down.col * perCol + down.row * perRow;
    }
    return georeference;
}

/// A line that runs exactly between cells may fall to its other side when it is mirrored.
void touchUp(Document& moved, const Document& map, const Reframe& reframe)
{
    const Reframe back = reframe.inverse();
    const Tiling& tiling = moved.layers().cover.tiling();
    tiling.split(reframe(map.size().bounds()), [&](int, CellRect part) {
        if (moved.shapesIn(part).empty())
            return;
        part.forEach([&](Cell cell) {
            if (const CoverCode cover = map.terrain().coverAt(back(cell));
                cover != moved.terrain().coverAt(cell))
                moved.layersIn(CellRect::of(cell), false).brushwork.set(cell, cover);
        });
    });
    moved.settle();
}

} // namespace

Structure reframed(Structure structure, const Reframe& reframe)
{
    for (Cell& cell : structure.cells)
        cell = reframe(cell);
    std::erase_if(structure.cells, [&](Cell cell) { return !reframe.to.contains(cell); });
    std::map<Cell, int> wallHits;
    for (const auto& [cell, hits] : structure.wallHits)
        wallHits[reframe(cell)] = hits;
    structure.wallHits = std::move(wallHits);
    if (structure.banks)
        structure.banks = Banks{reframe(structure.banks->first), reframe(structure.banks->second)};
    if (!structure.cells.empty())
        structure.tidy();
    return structure;
}

Shape reframed(Shape shape, const Reframe& reframe)
{
    for (MapPoint& point : shape.points) {
        const Cell cell = reframe(cellAt(point));
        point = reframe(point);
        if (cellAt(point) != cell) // it lay on the cell's edge
            point = between(point, centreOf(cell), 1e-7);
    }
    return shape;
}

Document reframed(const Document& map, const Reframe& reframe, Progress& progress)
{
    Layers layers;
    tbb::parallel_invoke([&] { layers.ground = reframe(map.layers().ground, std::nullopt); },
                         [&] { layers.cover = reframe(map.layers().cover, CoverCode::Open); },
                         [&] { layers.brushwork = reframe(map.layers().brushwork, CoverCode::None); });
    progress.advance(0.5);
    Document moved(std::move(layers), map.catalogue());
    for (const auto& [id, structure] : map.terrain().structures().toStdMap())
        if (Structure rest = reframed(*structure, reframe); !rest.cells.empty())
            moved.putStructure(id, std::make_shared<const Structure>(std::move(rest)));
    for (const auto& [id, placed] : map.shapes().toStdMap()) {
        const StructureId wall = placed->shape().wall;
        if (reframe(placed->bounds()).intersects(reframe.to.bounds()) &&
            (wall == StructureId::None || moved.terrain().structure(wall)))
            moved.putShape(id, std::make_shared<const PlacedShape>(reframed(placed->shape(), reframe)));
    }
    progress.advance(0.1);
    MapDetails details = map.details();
    if (details.georeference)
        details.georeference = reframed(*details.georeference, reframe);
    moved.setDetails(details);
    moved.setCurvature(map.terrain().hasCurvature());
    moved.setMarkers(reframed(map.markers(), reframe));
    for (const auto& [type, part] : map.parts())
        moved.putPart(type, part->reframed(reframe));
    moved.settle();
    progress.advance(0.2);
    touchUp(moved, map, reframe);
    return moved;
}

} // namespace defilade
