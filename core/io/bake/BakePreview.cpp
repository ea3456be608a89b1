#include "core/io/bake/BakePreview.h"

#include "core/io/bake/FeaturePainting.h"

namespace defilade {
namespace {

constexpr int cellsAcross = 560;
constexpr int usualSide = 400;

/// Only what helps to find a place: woods, water, settlements and roads, the small ones only from near.
BakeRules rulesFor(double shrinkage)
{
    BakeRules all = BakeRules::detailed();
    all.rules.removeIf([&](const BakeRule& rule) {
        const bool isMinor = rule.width < 8_m || rule.values.contains("stream");
        return rule.role >= BakeRule::Role::Building || rule.paints == "hedge" ||
               rule.paints == "cultivated" || (rule.role == BakeRule::Role::Line && isMinor && shrinkage > 4);
    });
    for (BakeRule& rule : all.rules) {
        rule.role = rule.role == BakeRule::Role::Settlement ? BakeRule::Role::Area : rule.role;
        rule.width = rule.key == "waterway" ? rule.width * (1 / shrinkage) : rule.width;
    }
    return all;
}

} // namespace

BakePreview previewOf(const BakeRecipe& recipe, Progress& progress)
{
    const ElevationSource source(recipe.elevationFiles, recipe.hints);
    const Site whole = chooseSite(recipe, source, {}, {});
    // Tiles laid out in an L cover more than the largest map that fits.
    const MapSize reach = recipe.featureFiles.isEmpty() ? source.coverage().extent() : whole.size;
    const double shrinkage = std::max(0.1, 1.08 * std::max(reach.columns, reach.rows) / cellsAcross);
    const MapSize size{std::max(2, int(1.08 * reach.columns / shrinkage)),
                       std::max(2, int(1.08 * reach.rows / shrinkage))};
    Georeference grid = localGeoreference(whole.centre, size);
    for (double& term : grid.transform)
        term *= shrinkage;

    const ElevationSource::Samples samples = source.sample(grid, size, progress);
    Layers layers = Layers::flat(size, 0_dm);
    std::vector<CellRect> unknown;
    auto height = samples.decimetres.begin();
    Decimetres last;
    size.bounds().forEach([&](Cell cell) {
        if (std::abs(*height) < 1e6)
            last = {int(*height / shrinkage)};
        else
            unknown.push_back(CellRect::of(cell));
        layers.ground.set(cell, last);
        ++height;
    });

    const BakeRules rules = rulesFor(shrinkage);
    BakePreview preview{
        Document(layers, rules.extend(Catalogue::standard())),
        grid,
        shrinkage,
        Region(size),
        {whole.centre, {std::min(whole.size.columns, usualSide), std::min(whole.size.rows, usualSide)}}};
    preview.unknown.add(unknown);
    preview.map.setDetails({.contourInterval = 0_dm});
    const FeatureRequest request{
        .grid = grid, .size = size, .system = recipe.hints.system, .progress = &progress, .share = 0.5};
    Harvest harvest = harvestFeatures(recipe.featureFiles, request, rules, preview.map.catalogue());
    for (Harvest::Line& line : harvest.lines)
        line.isBridge = false;
    paintFeatures(std::move(harvest), preview.map, StructureCode::Stone, 0_dm);
    return preview;
}

} // namespace defilade
