#pragma once

#include "core/io/Geography.h"
#include "core/terrain/Footprint.h"
#include "core/terrain/Progress.h"

#include <functional>
#include <string>

namespace defilade {

/// OpenStreetMap's keys and values, or a table's columns standing in for them.
class Tags {
public:
    void add(std::string key, std::string value) { m_pairs.emplace_back(std::move(key), std::move(value)); }

    /// Empty if there is none.
    std::string_view operator[](std::string_view key) const
    {
        const auto found = std::ranges::find(m_pairs, key, &std::pair<std::string, std::string>::first);
        return found == m_pairs.end() ? std::string_view() : found->second;
    }

    /// Geofabrik's tables say `F` for no.
    bool says(std::string_view key) const
    {
        const std::string_view value = (*this)[key];
        return !value.empty() && value != "no" && value != "F" && value != "false" && value != "0";
    }

private:
    std::vector<std::pair<std::string, std::string>> m_pairs;
};

/// Something on the ground, in the map's own coordinates.
struct Feature {
    /// A loop is a closed line that is an area if a rule wants one.
    enum class Form { Point, Line, Loop, Area };

    Tags tags;
    Form form = Form::Line;
    std::vector<Ring> parts; ///< an area is what lies inside an odd number of them
    bool isBroken = false;   ///< the file lacks some of it
};

/// What to read features for.
struct FeatureRequest {
    Georeference grid;
    MapSize size;
    std::vector<std::string> keys; ///< a feature with none of these tags is of no interest
    QString system;                ///< for a file that has none
    std::function<void(Feature)> take;
    Progress* progress = nullptr;
    double share = 0; ///< of `progress` that reading the file is worth

    /// Round the map, with a margin for wide lines, in another grid.
    std::pair<GridPoint, GridPoint> boundsIn(const Georeference& other) const;
};

/// From columns and rows of the map. Absent for a point that has no place there.
std::optional<MapPoint> placeOf(GridPoint point);
/// From a source's coordinates to the map's. A point that has no place there is dropped.
Ring onMap(std::vector<GridPoint> points, const GridTransform& toMap);

/// By its name: OpenStreetMap's formats, GeoJSON, GeoPackage or a shapefile.
bool isFeatureFile(const QString& path);
/// Hands over the features that may touch the map, and a few more.
void readFeatures(const QString& path, const FeatureRequest& request);
LatLonBox featureCoverage(const QStringList& paths, const QString& system);

} // namespace defilade
