#include "core/io/LayerExport.h"

#include "core/io/Files.h"
#include "core/io/GeoTiff.h"
#include "core/terrain/Error.h"

namespace defilade {

QByteArray encodeLayer(const Document& map, Layer layer, Progress* progress)
{
    const Terrain& terrain = map.terrain();
    if (layer == Layer::Elevation)
        return encodeCells(
            map, {.sample = TiffBand::Sample::Float32, .inMetres = true},
            [&](Cell cell) { return float(toMetres(terrain.groundAt(cell)).value); }, progress);
    TiffBand band;
    if (layer == Layer::Cover) {
        for (const CoverType& type : map.catalogue().covers)
            band.colours.push_back(type.colour);
        return encodeCells(map, band, [&](Cell cell) { return terrain.coverAt(cell); }, progress);
    }
    band.colours.push_back(0xffffff);
    for (const StructureType& type : map.catalogue().structures)
        band.colours.push_back(type.colour);
    return encodeCells(
        map, band,
        [&](Cell cell) {
            const StructureId id = terrain.structureIds().at(cell);
            return id == StructureId::None ? StructureCode::None : terrain.structure(id)->kind;
        },
        progress);
}

void exportLayer(const Document& map, Layer layer, const QString& path, Progress* progress)
{
    concerning(path, [&] { writeFile(path, encodeLayer(map, layer, progress)); });
}

} // namespace defilade
