#include "core/io/bake/Harvest.h"

#include "core/terrain/Limits.h"

#include <QRegularExpression>

#include <ranges>

namespace defilade {
namespace {

using Role = BakeRule::Role;
using Form = Feature::Form;

/// Tags that say what a thing is, in the order in which one is picked to report it by.
constexpr std::array tellingKeys{"highway", "waterway", "railway", "barrier",  "landuse",  "natural",
                                 "leisure", "military", "aeroway", "man_made", "building", "fclass"};

QString toText(std::string_view text)
{
    return QString::fromUtf8(text.data(), qsizetype(text.size()));
}

/// A rule, ready to be tried on many features.
struct Matcher {
    const BakeRule* rule;
    std::string key;
    std::vector<std::string> values;

    bool fits(const Feature& feature) const
    {
        const bool wantsLine = rule->role == Role::Line;
        const bool formFits = feature.form == Form::Point
                                  ? rule->role == Role::Building && !rule->paints.isEmpty()
                              : wantsLine ? feature.form != Form::Area
                                          : rule->role == Role::Wall || feature.form != Form::Line;
        if (!formFits)
            return false;
        // Geofabrik keeps the value and drops the key; for a building it keeps the key.
        const std::string_view fclass = feature.tags["fclass"];
        if (values.empty())
            return feature.tags.says(key) || fclass == key;
        const std::string_view value = !feature.tags[key].empty()          ? feature.tags[key]
                                       : fclass.starts_with("track_grade") ? "track"
                                                                           : fclass;
        return std::ranges::contains(values, value);
    }
};

std::optional<StructureCode> kindByMaterial(const Tags& tags)
{
    static const QRegularExpression timber("wood|timber|log|bamboo|reed");
    static const QRegularExpression mud("mud|adobe|clay|earth|loam|cob");
    static const QRegularExpression stone("stone|brick|concrete|cement|masonry|granite|marble|block");
    const QString material =
        toText(tags.says("building:material") ? tags["building:material"] : tags["material"]).toLower();
    for (const auto& [pattern, kind] : {std::pair{&mud, StructureCode::MudBrick},
                                        {&timber, StructureCode::Timber},
                                        {&stone, StructureCode::Stone}})
        if (!material.isEmpty() && material.contains(*pattern))
            return kind;
    return {};
}

/// From `height`, in metres or feet, or else at 3 m a storey and 1 m for the roof.
std::optional<Decimetres> heightByTags(const Tags& tags)
{
    static const QRegularExpression length(R"(^\s*(\d+(?:[.,]\d+)?)\s*(m|ft|feet|')?)");
    const auto numberIn = [&](const char* key) {
        const QRegularExpressionMatch match =
            tags.says(key) ? length.match(toText(tags[key])) : QRegularExpressionMatch();
        return match.captured(1).replace(',', '.').toDouble() *
               (match.captured(2).isEmpty() || match.captured(2) == "m" ? 1 : 0.3048);
    };
    const double storeys = std::max(numberIn("building:levels"), numberIn("building_levels"));
    for (const Metres height : {Metres{numberIn("height")}, Metres{storeys > 0 ? 3 * storeys + 1 : 0}})
        if (height > 0_m && height <= toMetres(limits::greatestHeight))
            return toDecimetres(height);
    return {};
}

class Harvester {
public:
    Harvester(MapSize size, const BakeRules& rules, const Catalogue& catalogue)
        : m_size(size), m_catalogue(catalogue), m_usualBuilding(catalogue.structureNamed(rules.usualBuilding))
    {
        for (const BakeRule& rule : rules.rules) {
            Matcher& matcher = m_matchers.emplace_back(Matcher{&rule, rule.key.trimmed().toStdString()});
            for (const QString& value : rule.values)
                matcher.values.push_back(value.trimmed().toStdString());
        }
    }

    std::vector<std::string> keys() const
    {
        std::vector<std::string> keys(tellingKeys.begin(), tellingKeys.end());
        for (const Matcher& matcher : m_matchers)
            if (!std::ranges::contains(keys, matcher.key))
                keys.push_back(matcher.key);
        return keys;
    }

    Harvest take() { return std::move(m_harvest); }

    /// A feature can be several things at once, such as a walled orchard, but only one of each.
    void add(const Feature& feature)
    {
        const bool isUnderground = feature.tags.says("tunnel") || feature.tags["location"] == "underground";
        if (isUnderground || !touchesMap(feature))
            return;
        std::array<bool, 5> isPlayed{};
        for (std::size_t index = 0; index < m_matchers.size(); ++index) {
            const BakeRule& rule = *m_matchers[index].rule;
            bool& played = isPlayed[int(rule.role == Role::Settlement ? Role::Area : rule.role)];
            if (played || !m_matchers[index].fits(feature))
                continue;
            played = true;
            if (rule.role == Role::Line)
                addLine(feature, rule, int(index));
            else if (rule.role == Role::Wall)
                addWall(feature, rule);
            else if (rule.role == Role::Building)
                addBuilding(feature, rule);
            else
                addArea(feature, rule);
        }
        FeatureReport& report = m_harvest.report;
        const auto* telling =
            std::ranges::find_if(tellingKeys, [&](const char* key) { return feature.tags.says(key); });
        if (std::ranges::contains(isPlayed, true))
            ++report.used;
        else if (telling != tellingKeys.end() && feature.form != Form::Point)
            ++report.unmatchedTags[QString(*telling) + '=' + toText(feature.tags[*telling])];
        report.brokenPolygons +=
            feature.isBroken && (isPlayed[int(Role::Area)] || isPlayed[int(Role::Building)]);
    }

private:
    bool touchesMap(const Feature& feature) const
    {
        CellRect bounds;
        for (const Ring& part : feature.parts)
            for (const MapPoint point : part)
                bounds = bounds.united(CellRect::of(cellAt(point)));
        // There is no telling where the lost part of a broken area lay.
        return (bounds.isEmpty() && feature.form == Form::Area && feature.isBroken) ||
               bounds.intersects(m_size.bounds().grown(feature.form == Form::Line ? 50 : 0));
    }

    static std::vector<Ring> ringsOf(const Feature& feature)
    {
        return feature.form == Form::Loop ? std::vector<Ring>{joined(feature.parts)} : feature.parts;
    }

    void addArea(const Feature& feature, const BakeRule& rule)
    {
        const std::vector<Ring> rings = ringsOf(feature);
        double largest = 0;
        for (const Ring& ring : rings)
            largest = std::max(largest, squareMetresIn(ring));
        m_harvest.areas.push_back({runsInside(rings, m_size.bounds()), largest,
                                   m_catalogue.coverNamed(rule.paints), rule.role == Role::Settlement});
    }

    void addLine(const Feature& feature, const BakeRule& rule, int index)
    {
        const CoverCode cover = m_catalogue.coverNamed(rule.paints);
        const bool isBridge = feature.tags.says("bridge") && m_catalogue[cover].isWay();
        for (const Ring& part : feature.parts)
            for (Ring& stretch :
                 stretchesWithin(part, m_size.bounds().grown(int(rule.width / cellSize) / 2 + 2))) {
                for (MapPoint& point : stretch) // centimetres are plenty, and keep the file short
                    point = {std::round(point.x * 100) / 100, std::round(point.y * 100) / 100};
                m_harvest.lines.push_back({index,
                                           {std::move(stretch), false, rule.width, {}, cover},
                                           isBridge,
                                           rule.key == "waterway"});
            }
    }

    void addWall(const Feature& feature, const BakeRule& rule)
    {
        Structure wall{.kind = m_catalogue.structureNamed(rule.paints),
                       .height = heightByTags(feature.form == Form::Line ? feature.tags : Tags())};
        for (const Ring& part : feature.parts)
            for (const Ring& stretch : stretchesWithin(part, m_size.bounds().grown(1)))
                for (const auto& [from, to] : std::views::pairwise(stretch))
                    wall.cells.append_range(cellsBetween(cellAt(from), cellAt(to)));
        m_harvest.walls.push_back(std::move(wall));
    }

    void addBuilding(const Feature& feature, const BakeRule& rule)
    {
        const std::vector<Ring> rings = ringsOf(feature);
        if (rings.empty() || rings.front().empty())
            return;
        Harvest::Building building{{.kind = rule.paints.isEmpty()
                                                ? kindByMaterial(feature.tags).value_or(m_usualBuilding)
                                                : m_catalogue.structureNamed(rule.paints),
                                    .name = toText(feature.tags["name"]),
                                    .height = heightByTags(feature.tags)}};
        for (const CellRect run : runsInside(rings, m_size.bounds()))
            run.forEach([&](Cell cell) { building.structure.cells.push_back(cell); });
        const auto [west, east] = std::ranges::minmax(rings.front(), {}, &MapPoint::x);
        const auto [north, south] = std::ranges::minmax(rings.front(), {}, &MapPoint::y);
        building.middle = {(west.x + east.x) / 2, (north.y + south.y) / 2};
        m_harvest.buildings.push_back(std::move(building));
    }

    MapSize m_size;
    const Catalogue& m_catalogue;
    StructureCode m_usualBuilding;
    std::vector<Matcher> m_matchers;
    Harvest m_harvest;
};

} // namespace

Harvest harvestFeatures(const QStringList& paths, FeatureRequest request, const BakeRules& rules,
                        const Catalogue& catalogue)
{
    Harvester harvester(request.size, rules, catalogue);
    request.keys = harvester.keys();
    request.take = [&](const Feature& feature) { harvester.add(feature); };
    request.share /= double(std::max<qsizetype>(paths.size(), 1));
    for (const QString& path : paths)
        readFeatures(path, request);
    return harvester.take();
}

} // namespace defilade
