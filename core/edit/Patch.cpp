#include "core/edit/Patch.h"

#include <utility>

namespace defilade {

void Patch::exchange(Document& document)
{
    if (wholeMap)
        wholeMap = std::make_shared<Document>(document.exchangeFor(*wholeMap));
    for (auto& [type, part] : parts)
        document.putPart(type, std::exchange(part, document.part(type)));
    ground.exchange(document, &Layers::ground);
    cover.exchange(document, &Layers::cover);
    brushwork.exchange(document, &Layers::brushwork);
    for (auto& [id, structure] : structures)
        document.putStructure(id, std::exchange(structure, document.terrain().structures().value(id)));
    for (auto& [id, shape] : shapes)
        document.putShape(id, std::exchange(shape, document.shapes().value(id)));
    if (catalogue)
        document.setCatalogue(std::exchange(*catalogue, document.catalogue()));
    if (curvature)
        document.setCurvature(std::exchange(*curvature, document.terrain().hasCurvature()));
    if (markers)
        document.setMarkers(std::exchange(*markers, document.markers()));
    if (details)
        document.setDetails(std::exchange(*details, document.details()));
}

void Patch::dropUnchanged(const Document& document)
{
    std::erase_if(structures, [&](const auto& entry) {
        const Structure* now = document.terrain().structure(entry.first);
        return now && entry.second ? *now == *entry.second : now == entry.second.get();
    });
    std::erase_if(shapes, [&](const auto& entry) {
        const SharedShape now = document.shapes().value(entry.first);
        return now && entry.second ? now->shape() == entry.second->shape() : now == entry.second;
    });
    std::erase_if(parts, [&](const auto& entry) {
        return AnyPart::areEqual(entry.second, document.part(entry.first));
    });
    const auto drop = [](auto& kept, const auto& now) {
        if (kept == now)
            kept.reset();
    };
    drop(catalogue, document.catalogue());
    drop(curvature, document.terrain().hasCurvature());
    drop(markers, document.markers());
    drop(details, document.details());
}

bool Patch::isEmpty() const
{
    return ground.isEmpty() && cover.isEmpty() && brushwork.isEmpty() && structures.empty() &&
           shapes.empty() && !catalogue && !curvature && !markers && !details && parts.empty() && !wholeMap;
}

std::size_t Patch::bytes() const
{
    std::size_t total = sizeof(Patch) + ground.bytes() + cover.bytes() + brushwork.bytes();
    for (const auto& [id, structure] : structures)
        total += sizeof(Structure) + (structure ? structure->cells.size() * sizeof(Cell) : 0);
    for (const auto& [id, shape] : shapes)
        total += sizeof(PlacedShape) + (shape ? shape->course().size() * sizeof(MapPoint) : 0);
    for (const auto& [type, part] : parts)
        total += part ? part->bytes() : 0;
    if (markers)
        total += markers->units.size() * sizeof(Unit) + markers->lines.size() * sizeof(SightLine);
    constexpr std::size_t mostBytesPerCell = 16;
    return total + (wholeMap ? wholeMap->size().cellCount() * mostBytesPerCell : 0);
}

} // namespace defilade
