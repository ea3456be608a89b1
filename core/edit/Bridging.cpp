#include "core/edit/Bridging.h"

#include "core/terrain/Polyline.h"

namespace defilade {
namespace {

/// A way that stays wet for longer runs along the bed, rather than across it.
constexpr int longestSpan = 25;

bool isWay(const Shape& shape, const Catalogue& catalogue)
{
    return shape.cover != CoverCode::None && catalogue[shape.cover].isWay();
}

bool isBed(CoverCode cover, const Catalogue& catalogue)
{
    return cover != CoverCode::None && catalogue[cover].pattern == Pattern::Stipple;
}

/// The wadi's cover, if the cell lies in one or on its cut banks; otherwise `None`.
CoverCode bedAt(const Document& map, Cell cell)
{
    for (const PlacedShape* placed : map.shapesIn(CellRect::of(cell))) {
        const Shape& shape = placed->shape();
        if (!isBed(shape.cover, map.catalogue()))
            continue;
        std::vector<Decimetres> cut(1);
        placed->deepen(CellRect::of(cell), cut);
        if (cut[0] > 0_dm || !placed->runsIn(CellRect::of(cell)).empty())
            return shape.cover;
    }
    const CoverCode under = map.layers().cover.at(cell);
    return isBed(under, map.catalogue()) ? under : CoverCode::None;
}

void addCrossingsAlong(const Document& map, const PlacedShape& way, std::vector<Crossing>& crossings)
{
    std::vector<Cell> cells = cellsAlong(way.course());
    std::optional<Crossing> open;
    std::optional<Cell> lastDry;
    for (const Cell cell : cells) {
        if (!map.size().contains(cell)) {
            open.reset();
            lastDry.reset();
        } else if (const CoverCode bed = bedAt(map, cell); bed == CoverCode::None) {
            if (open && int(open->cells.size()) <= longestSpan) {
                open->cells.push_back(cell);
                crossings.push_back(*open);
            }
            open.reset();
            lastDry = cell;
        } else if (lastDry) {
            (open ? *open : open.emplace(Crossing{{*lastDry}, bed})).cells.push_back(cell);
        }
    }
}

std::vector<Crossing> crossingsOf(const Document& map, const Shape& shape)
{
    std::vector<Crossing> crossings;
    const PlacedShape placed(shape);
    if (isWay(shape, map.catalogue())) {
        addCrossingsAlong(map, placed, crossings);
    } else if (isBed(shape.cover, map.catalogue())) {
        for (const PlacedShape* other : map.shapesIn(placed.bounds()))
            if (isWay(other->shape(), map.catalogue()))
                addCrossingsAlong(map, *other, crossings);
        std::erase_if(crossings, [&](const Crossing& crossing) {
            return distanceToLine(centreOf(crossing.cells[crossing.cells.size() / 2]), placed.course()) >
                   shape.width * 0.5 + cellSize;
        });
    }
    return crossings;
}

StructureId bridgeOver(const Terrain& terrain, const Crossing& crossing)
{
    for (const Cell cell : crossing.cells)
        if (const Structure* built = terrain.structureAt(cell);
            built && terrain.catalogue()[built->kind].form == StructureForm::Bridge)
            return terrain.structureIds().at(cell);
    return StructureId::None;
}

bool isClear(const Terrain& terrain, const Crossing& crossing)
{
    return std::ranges::none_of(crossing.cells, [&](Cell cell) { return terrain.structureAt(cell); });
}

struct TakenDown {
    Crossing crossing;
    Structure bridge;
};

std::vector<TakenDown> takeDownBridges(Edit& edit, const std::vector<Crossing>& crossings)
{
    std::vector<TakenDown> taken;
    const Document& map = edit.document();
    for (const Crossing& crossing : crossings)
        if (const StructureId id = bridgeOver(map.terrain(), crossing); id != StructureId::None) {
            taken.push_back({crossing, *map.terrain().structure(id)});
            edit.remove(id);
            for (const Cell cell : taken.back().bridge.cells)
                if (map.layers().brushwork.at(cell) == crossing.bed)
                    edit.paint(CellRect::of(cell), CoverCode::None);
        }
    return taken;
}

} // namespace

std::vector<Crossing> unbridgedCrossings(const Document& map, const Shape& shape)
{
    std::vector<Crossing> crossings = crossingsOf(map, shape);
    std::erase_if(crossings, [&](const Crossing& crossing) { return !isClear(map.terrain(), crossing); });
    return crossings;
}

void bridge(Edit& edit, const Crossing& crossing, Structure model)
{
    model.cells = crossing.cells;
    model.banks = Banks{crossing.cells.front(), crossing.cells.back()};
    edit.add(std::move(model));
    for (std::size_t index = 1; index + 1 < crossing.cells.size(); ++index)
        edit.paint(CellRect::of(crossing.cells[index]), crossing.bed);
}

void reshape(Edit& edit, ShapeId id, const Shape& shape)
{
    const Document& map = edit.document();
    const std::vector<Crossing> before = crossingsOf(map, map.shapes().value(id)->shape());
    const std::vector<TakenDown> bridges = takeDownBridges(edit, before);
    edit.put(id, shape);
    std::vector<Crossing> after = unbridgedCrossings(map, shape);
    // A ford that hasn't moved stays a ford.
    std::erase_if(after, [&](const Crossing& crossing) {
        return std::ranges::count(before, crossing) >
               std::ranges::count(bridges, crossing, &TakenDown::crossing);
    });
    for (const TakenDown& old : bridges) {
        const auto nearest = std::ranges::min_element(after, {}, [&](const Crossing& crossing) {
            return distance(crossing.cells.front(), old.crossing.cells.front());
        });
        if (nearest == after.end())
            return;
        bridge(edit, *nearest, old.bridge);
        after.erase(nearest);
    }
}

void removeWithBridges(Edit& edit, ShapeId id)
{
    takeDownBridges(edit, crossingsOf(edit.document(), edit.document().shapes().value(id)->shape()));
    edit.remove(id);
}

} // namespace defilade
