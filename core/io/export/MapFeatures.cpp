#include "core/io/export/MapFeatures.h"

#include "core/document/Labels.h"
#include "core/document/Readings.h"
#include "core/io/export/StructureFacts.h"
#include "core/tactics/RoutePlan.h"

namespace defilade {
namespace {

using Features = std::vector<MapFeature>;

void addStructures(Features& features, const Document& map, Progress& progress)
{
    for (const StructureId id : map.terrain().structures().keys()) {
        features.push_back({outlinesOf(map.terrain().structure(id)->cells), factsOf(map.terrain(), id)});
        progress.stopIfCancelled();
    }
}

void addUnits(Features& features, const Document& map, Progress&)
{
    for (const auto& [id, unit] : map.markers().units) {
        const UnitType& type = map.catalogue()[unit.type];
        features.push_back({centreOf(unit.cell),
                            {{"name", unit.name},
                             {"kind", type.name},
                             {"col", unit.cell.col},
                             {"row", unit.cell.row},
                             {"ground_m", toMetres(map.terrain().groundAt(unit.cell)).value},
                             {"height_m", toMetres(type.top).value},
                             {"eye_m", toMetres(type.eye).value}}});
    }
}

void addLines(Features& features, const Document& map, Progress&)
{
    for (const auto& [id, line] : map.markers().lines) {
        const LineReading reading = readLine(map.terrain(), line);
        const std::optional<Blocker>& blocker = reading.ray.blocker;
        features.push_back(
            {Ring{centreOf(reading.eye.cell), centreOf(reading.targetCell)},
             {{"eye_m", toMetres(reading.eye.height).value},
              {"target_m", toMetres(reading.target.top).value},
              {"distance_m", reading.ray.length.value},
              {"visible", reading.ray.isClear()},
              {"state", keyOf(reading.exposure)},
              {"blocker", blocker ? QJsonValue(blockerName(map.terrain(), *blocker)) : QJsonValue()}}});
    }
}

void addRoutes(Features& features, const Document& map, Progress& progress)
{
    const std::optional<Route> route = plannedRoute(map, &progress);
    if (!route || !route->isFound())
        return;
    const auto lineOf = [&](std::size_t first, std::size_t last) {
        const auto at = [&](std::size_t index) { return centreOf(route->cells[index]); };
        Ring line{between(at(first), at(first - (first > 0)), 0.5)};
        for (std::size_t index = first + (first == 0); index <= last; ++index)
            line.push_back(at(index));
        if (last + 1 < route->cells.size() || line.size() == 1)
            line.push_back(between(at(last), at(std::min(last + 1, route->cells.size() - 1)), 0.5));
        return line;
    };
    features.push_back({lineOf(0, route->cells.size() - 1),
                        {{"kind", "route"},
                         {"distance_m", route->length.value},
                         {"seconds", route->seconds},
                         {"bog_chance", route->bogChance},
                         {"exposed_m", route->exposedLength().value}}});
    for (const Route::Stretch& stretch : route->exposed)
        features.push_back(
            {lineOf(stretch.first, stretch.last),
             {{"kind", "exposed"}, {"distance_m", stretch.length.value}, {"seconds", stretch.seconds}}});
}

void addWays(Features& features, const Document& map, Progress&)
{
    for (const SharedShape& placed : map.shapes())
        if (const Shape& shape = placed->shape(); shape.cover != CoverCode::None)
            features.push_back(
                {placed->course(),
                 {{"kind", map.catalogue()[shape.cover].name}, {"width_m", shape.width.value}}});
}

void addNames(Features& features, const Document& map, Progress&)
{
    if (const auto* labels = map.part<Labels>())
        for (const auto& [id, label] : labels->all)
            features.push_back({label.at,
                                {{"name", label.text},
                                 {"kind", labelStyleKeys().at(int(label.style))},
                                 {"height_m", label.size.value},
                                 {"turn", label.turn.value}}});
}

} // namespace

QStringList vectorLayerKeys()
{
    return {"structures", "units", "lines", "routes", "ways", "names"};
}

QList<VectorLayer> allVectorLayers()
{
    QList<VectorLayer> layers;
    while (layers.size() < vectorLayerKeys().size())
        layers << VectorLayer(layers.size());
    return layers;
}

std::vector<MapFeature> featuresOf(const Document& map, const QList<VectorLayer>& layers, Progress& progress)
{
    Features features;
    for (const VectorLayer layer : layers) {
        const std::size_t first = features.size();
        std::array{addStructures, addUnits, addLines, addRoutes, addWays, addNames}[int(layer)](features, map,
                                                                                                progress);
        for (MapFeature& feature : std::span(features).subspan(first))
            feature.facts.insert("layer", vectorLayerKeys().at(int(layer)));
    }
    return features;
}

} // namespace defilade
