#include "core/io/bake/Bake.h"

#include "core/io/bake/GroundBake.h"

namespace defilade {

BakedMap bakeMap(const ElevationSource& source, const Site& site, Progress& progress)
{
    const Georeference grid = site.georeference();
    const BakedGround baked = bakeGround(source, grid, site.size, progress);
    Layers layers = Layers::flat(site.size, 0_dm);
    layers.ground = baked.ground;
    Document document(std::move(layers));
    document.setDetails({.georeference = grid, .contourInterval = suitableContourInterval(baked.ground)});
    document.settle();
    return {std::move(document), baked.filledCells};
}

} // namespace defilade
