#include "core/document/Composite.h"

#include "core/terrain/Footprint.h"
#include "core/terrain/Limits.h"

#include <cstring>

namespace defilade {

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
    if (std::memcmp(brushwork.data(), unpainted->cells.data(), tileArea) == 0)
        return;
    CoverCode* shown = cover.writableFrom({area.left, area.top});
    std::transform(brushwork.begin(), brushwork.end(), shown, shown, [](CoverCode painted, CoverCode under) {
        return painted == CoverCode::None ? under : painted;
    });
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
