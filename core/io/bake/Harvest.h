#pragma once

#include "core/io/bake/BakeRules.h"

namespace defilade {

/// What became of the features, besides the map itself.
struct FeatureReport {
    int used = 0;
    int brokenPolygons = 0;
    std::map<QString, int> unmatchedTags; ///< `key=value`, and how many features
};

/// The features on a map, sorted out by the rules and cut down to what painting needs.
struct Harvest {
    struct Area {
        std::vector<CellRect> runs;
        double squareMetres;
        CoverCode cover;
        bool isSettlement;
    };
    struct Line {
        int rule;
        Shape shape;
        bool isBridge;
        bool isWatercourse;
    };
    struct Building {
        Structure structure; ///< with no cells, if it holds no centre
        MapPoint middle;
    };

    std::vector<Area> areas;
    std::vector<Line> lines;
    std::vector<Building> buildings;
    std::vector<Structure> walls;
    FeatureReport report;
};

/// `catalogue` has the rules' covers. It advances the request's progress by its share.
Harvest harvestFeatures(const QStringList& paths, FeatureRequest request, const BakeRules& rules,
                        const Catalogue& catalogue);

} // namespace defilade
