#include "core/io/LayerExport.h"

#include "core/io/Files.h"
#include "core/io/GeoTiff.h"
#include "core/terrain/Error.h"

namespace defilade {

QByteArray encodeLayer(const Document& map, Layer layer)
{
    const Terrain& terrain = map.terrain();
    if (layer == Layer::Elevation)
        return encodeCells(map, {.sample = TiffBand::Sample::Float32, .inMetres = true},
                           [&](Cell cell) { return float(toMetres(terrain.groundAt(cell)).value); });
    TiffBand band;
    if (layer == Layer::Cover) {
        for (const CoverType& type : map.catalogue().covers)
            band.colours.push_back(type.colour);
        return encodeCells(map, band, [&](Cell cell) { return terrain.coverAt(cell); });
    }
    band.colours.push_back(0xffffff);
    for (const StructureType& type : map.catalogue().structures)
        band.colours.push_back(type.colour);
    return encodeCells(map, band, [&](Cell cell) {
        const StructureId id = terrain.structureIds().at(cell);
        return id == StructureId::None ? StructureCode::None : terrain.structure(id)->kind;
    });
}

void exportLayer(const Document& map, Layer layer, const QString& path)
{
    concerning(path, [&] { writeFile(path, encodeLayer(map, layer)); });
}

} // namespace defilade
