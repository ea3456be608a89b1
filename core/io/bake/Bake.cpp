#include "core/io/bake/Bake.h"

#include "core/io/Gdal.h"
#include "core/io/bake/FeaturePainting.h"
#include "core/io/bake/GroundBake.h"
#include "core/terrain/Limits.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QLocale>

#include <future>

namespace defilade {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(Bake)
};

QStringList creditsFor(const BakeRecipe& recipe, const std::optional<ElevationSource>& source)
{
    QStringList credits = recipe.credits;
    QStringList names;
    for (const HeightRaster& file : source ? source->files() : std::vector<HeightRaster>()) {
        names << QFileInfo(file.path()).fileName();
        credits << file.copyright();
    }
    if (source)
        credits << Text::tr("Elevation: %1").arg(names.join(", "));
    if (!recipe.featureFiles.isEmpty())
        credits.prepend(QStringLiteral("© OpenStreetMap contributors, ODbL (openstreetmap.org/copyright)"));
    credits.removeAll("");
    credits.removeDuplicates();
    return credits;
}

BakedMap bakeOnto(const BakeRecipe& recipe, const Georeference& grid, Layers layers,
                  const Catalogue& startingCatalogue, Progress& progress)
{
    const MapSize size = layers.ground.size();
    const Catalogue catalogue = recipe.rules.extend(startingCatalogue);
    // The features are read while the ground is sampled, and abandoned if that fails.
    std::future<Harvest> reading = std::async(std::launch::async, [&] {
        return harvestFeatures(
            recipe.featureFiles,
            {.grid = grid, .size = size, .system = recipe.hints.system, .progress = &progress, .share = 0.45},
            recipe.rules, catalogue);
    });
    std::optional<ElevationSource> source;
    std::size_t filledCells = 0;
    try {
        if (!recipe.elevationFiles.isEmpty()) {
            BakedGround baked =
                bakeGround(source.emplace(recipe.elevationFiles, recipe.hints), grid, size, progress);
            layers.ground = std::move(baked.ground);
            filledCells = baked.filledCells;
        }
    } catch (...) {
        progress.cancel();
        throw;
    }
    Harvest harvest = reading.get();
    if (!recipe.featureFiles.isEmpty() && harvest.report.used == 0) {
        const LatLonBox features = featureCoverage(recipe.featureFiles, recipe.hints.system);
        if (features.intersected(boxAround(grid, {}, {double(size.columns), double(size.rows)})).isEmpty())
            throw Error(Text::tr("%1: the features run from %2, which is nowhere on the map")
                            .arg(recipe.featureFiles.join(", "), toText(features)));
    }
    BakedMap baked{Document(std::move(layers), catalogue), filledCells, harvest.report};
    Document& map = baked.document;
    paintFeatures(std::move(harvest), map, catalogue.structureNamed(recipe.rules.usualBuilding),
                  recipe.wadiDepth);
    progress.advance(0.05);
    if (recipe.lowersUnderCover && source)
        lowerGroundUnderCover(map);
    map.setDetails({.credits = creditsFor(recipe, source),
                    .georeference = grid,
                    .contourInterval = suitableContourInterval(map.layers().ground)});
    map.settle();
    return baked;
}

} // namespace

std::vector<std::size_t> BakedMap::cellsByCover() const
{
    std::vector<std::size_t> counts(document.catalogue().covers.size());
    document.size().bounds().forEach([&](Cell cell) { ++counts[int(document.terrain().coverAt(cell))]; });
    return counts;
}

QList<std::pair<QString, int>> BakedMap::commonestUnmatched(int most) const
{
    QList<std::pair<QString, int>> tags(features.unmatchedTags.begin(), features.unmatchedTags.end());
    std::ranges::stable_sort(tags, std::greater(), &std::pair<QString, int>::second);
    return tags.mid(0, most);
}

QStringList BakedMap::report() const
{
    const Catalogue& catalogue = document.catalogue();
    const auto listed = [](const auto& types, const std::vector<std::size_t>& counts) {
        QStringList parts;
        for (std::size_t index = 0; index < counts.size(); ++index)
            if (counts[index] > 0)
                parts << displayName(types[qsizetype(index)].name) + ' ' +
                             QLocale().toString(qulonglong(counts[index]));
        return parts.isEmpty() ? Text::tr("none") : parts.join(", ");
    };
    std::vector<std::size_t> structures(catalogue.structures.size());
    for (const SharedStructure& structure : document.terrain().structures())
        ++structures[int(structure->kind) - 1];
    QStringList tags;
    for (const auto& [tag, count] : commonestUnmatched(8))
        tags << QStringLiteral("%1 (%2)").arg(tag, QString::number(count));
    return {
        Text::tr("Cells by cover: %1").arg(listed(catalogue.covers, cellsByCover())),
        Text::tr("Structures: %1").arg(listed(catalogue.structures, structures)),
        Text::tr("Features used: %L1").arg(features.used),
        Text::tr("Cells of void or sea filled: %L1").arg(filledCells),
        Text::tr("Broken polygons: %L1").arg(features.brokenPolygons),
        Text::tr("Commonest tags with no rule: %1").arg(tags.isEmpty() ? Text::tr("none") : tags.join(", "))};
}

Site chooseSite(const BakeRecipe& recipe, std::optional<LatLon> centre, std::optional<MapSize> size)
{
    if (!recipe.hints.system.isEmpty()) // a wrong code is refused even if no file needs one
        gdal::systemNamed(recipe.hints.system);
    return centre && size
               ? Site{*centre, *size}
               : chooseSite(recipe, ElevationSource(recipe.elevationFiles, recipe.hints), centre, size);
}

Site chooseSite(const BakeRecipe& recipe, const ElevationSource& source, std::optional<LatLon> centre,
                std::optional<MapSize> size)
{
    const LatLonBox ground = source.coverage();
    const LatLonBox features =
        recipe.featureFiles.isEmpty() ? ground : featureCoverage(recipe.featureFiles, recipe.hints.system);
    const LatLonBox both = ground.intersected(features);
    if (both.isEmpty())
        throw Error(Text::tr("%1: the features, from %2, don't meet the elevation data, from %3")
                        .arg(recipe.featureFiles.join(", "), toText(features), toText(ground)));
    Site site{centre.value_or(both.centre())};
    if (size)
        return {site.centre, *size};
    site.size = source.largestAbout(site.centre, both);
    if (std::min(site.size.columns, site.size.rows) < limits::smallestSide)
        throw notCovered(source, site.centre);
    return site;
}

BakedMap bakeMap(const BakeRecipe& recipe, const Site& site, Progress& progress)
{
    concerning(Text::tr("state a smaller size than all that the files cover"),
               [&] { checkedSize(site.size); });
    return bakeOnto(recipe, site.georeference(), Layers::flat(site.size, 0_dm), Catalogue::standard(),
                    progress);
}

BakedMap bakeAgain(const BakeRecipe& recipe, const Document& map, Progress& progress)
{
    const std::optional<Georeference>& grid = map.details().georeference;
    if (!grid || grid->wkt.isEmpty())
        throw Error(Text::tr("this map has no place on the earth, so there is nothing to bake it from"));
    Layers layers = Layers::flat(map.size(), 0_dm);
    layers.ground = map.layers().ground;
    if (recipe.featureFiles.isEmpty())
        layers.cover = map.terrain().cover();
    return bakeOnto(recipe, *grid, std::move(layers), map.catalogue(), progress);
}

} // namespace defilade
