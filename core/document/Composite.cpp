#include "core/document/Composite.h"

#include "core/terrain/Footprint.h"
#include "core/terrain/Limits.h"

#include <cstring>

namespace defilade {
namespace {

/// A road or track that ran over a bridge has gone down with it.
void liftWaysOffFallenBridges(const Layers& layers, const std::vector<const PlacedShape*>& shapes,
                              CellRect area, Terrain& terrain)
{
    const Catalogue& catalogue = terrain.catalogue();
    const auto isGround = [&](CoverCode cover) {
        return cover != CoverCode::None && !catalogue[cover].isWay();
    };
    area.forEach([&](Cell cell) {
        const Structure* built = terrain.structureAt(cell);
        if (!built || !built->banks || built->standsAt(cell, catalogue) || isGround(terrain.coverAt(cell)))
            return;
        CoverCode under = layers.cover.at(cell);
        for (const PlacedShape* placed : shapes)
            if (isGround(placed->shape().cover) && !placed->runsIn(CellRect::of(cell)).empty())
                under = placed->shape().cover;
        terrain.writableCover().set(cell, under);
    });
}

} // namespace

void compositeTile(const Layers& layers, const std::vector<const PlacedShape*>& shapes, int tile,
                   Terrain& terrain)
{
    Raster<Decimetres>& ground = terrain.writableGround();
    Raster<CoverCode>& cover = terrain.writableCover();
    ground.setTile(tile, layers.ground.tile(tile));
    cover.setTile(tile, layers.cover.tile(tile));
    const CellRect area = ground.tiling().cellsOf(tile);

    std::vector<Decimetres> cuts;
    for (const PlacedShape* placed : shapes) {
        if (placed->shape().cover != CoverCode::None)
            for (const CellRect run : placed->runsIn(area))
                cover.fill(run, placed->shape().cover);
        if (placed->shape().depth > 0_dm) {
            cuts.resize(std::size_t(area.width()) * area.height());
            placed->deepen(area, cuts);
        }
    }
    if (!cuts.empty()) {
        auto cut = cuts.begin();
        area.forEach(
            [&](Cell cell) { ground.set(cell, std::max(limits::lowestGround, ground.at(cell) - *cut++)); });
    }

    static const auto unpainted = Raster<CoverCode>::uniformTile(CoverCode::None);
    const auto& brushwork = layers.brushwork.tile(tile)->cells;
    if (std::memcmp(brushwork.data(), unpainted->cells.data(), tileArea) != 0) {
        CoverCode* shown = cover.writableFrom({area.left, area.top});
        std::transform(
            brushwork.begin(), brushwork.end(), shown, shown,
            [](CoverCode painted, CoverCode under) { return painted == CoverCode::None ? under : painted; });
    }
    static const std::array<StructureId, tileArea> unbuilt{};
    if (std::memcmp(terrain.structureIds().tile(tile)->cells.data(), unbuilt.data(), sizeof unbuilt) != 0)
        liftWaysOffFallenBridges(layers, shapes, area, terrain);
}

void layDeck(const Structure& bridge, Terrain& terrain)
{
    const auto [first, second] = *bridge.banks;
    const Metres start = toMetres(terrain.groundAt(first));
    const Metres rise = toMetres(terrain.groundAt(second)) - start;
    for (const Cell cell : bridge.cells) {
        const Metres deck = start + rise * nearestShare(centreOf(cell), centreOf(first), centreOf(second));
        // A bridge dragged across a hump doesn't dig a trench through it.
        if (bridge.standsAt(cell, terrain.catalogue()))
            terrain.writableGround().set(cell, std::max(terrain.groundAt(cell), toDecimetres(deck)));
    }
}

} // namespace defilade
