#pragma once

#include "core/io/bake/ElevationSource.h"
#include "core/io/bake/Harvest.h"

namespace defilade {

class ElevationSource;

/// What a map is baked from, and how.
struct BakeRecipe {
    QStringList elevationFiles;
    QStringList featureFiles;
    RasterHints hints;
    BakeRules rules = BakeRules::standard();
    bool lowersUnderCover = false;
    Decimetres wadiDepth;
    QStringList credits; ///< besides those that the files give
};

struct BakedMap {
    Document document;
    std::size_t filledCells = 0;
    FeatureReport features;

    /// By code.
    std::vector<std::size_t> cellsByCover() const;
    /// The most frequent first.
    QList<std::pair<QString, int>> commonestUnmatched(int most) const;
    /// For people, a line for each finding.
    QStringList report() const;
};

/// Without a centre it is the middle of what all the files cover, and without a size it is as much as
/// they do.
Site chooseSite(const BakeRecipe& recipe, std::optional<LatLon> centre, std::optional<MapSize> size);
/// With its elevation files already open.
Site chooseSite(const BakeRecipe& recipe, const ElevationSource& source, std::optional<LatLon> centre,
                std::optional<MapSize> size);

BakedMap bakeMap(const BakeRecipe& recipe, const Site& site, Progress& progress);

/// The recipe again on the grid of `map` and with its catalogue, to take ground or features from. Without
/// elevation files it has the map's ground, and without feature files its cover.
BakedMap bakeAgain(const BakeRecipe& recipe, const Document& map, Progress& progress);

} // namespace defilade
