#include "core/io/export/StructureFacts.h"

namespace defilade {

QJsonObject factsOf(const Terrain& terrain, StructureId id)
{
    const Structure& structure = *terrain.structure(id);
    const Catalogue& catalogue = terrain.catalogue();
    const StructureType& type = catalogue[structure.kind];
    Decimetres ground = terrain.groundAt(structure.cells.front());
    int standing = 0;
    for (const Cell cell : structure.cells) {
        ground = std::min(ground, terrain.groundAt(cell));
        standing += structure.standsAt(cell, catalogue);
    }
    return {{"structure", int(id)},
            {"name", structure.name},
            {"kind", type.name},
            {"form", formKeys().at(int(type.form))},
            {"height_m", toMetres(structure.heightIn(catalogue)).value},
            {"ground_m", toMetres(ground).value},
            {"destroyed", standing == 0}};
}

} // namespace defilade
