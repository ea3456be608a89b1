#include "core/io/bake/OsmFile.h"

#include "core/io/Files.h"
#include "core/io/bake/Chains.h"
#include "core/terrain/Error.h"

#include <QCoreApplication>
#include <QFile>
#include <QRegularExpression>

#include <osmium/io/bzip2_compression.hpp>
#include <osmium/io/gzip_compression.hpp>
#include <osmium/io/pbf_input.hpp>
#include <osmium/io/xml_input.hpp>
#include <osmium/osm.hpp>

#include <deque>
#include <unordered_map>

namespace defilade {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(OsmFile)
};

using Id = std::int64_t;
using Kinds = osmium::osm_entity_bits::type;

QString formatOf(const QString& path)
{
    static const QRegularExpression suffix(R"(\.(pbf|osm|osm\.gz|osm\.bz2)$)");
    return suffix.match(path.toLower()).captured(1);
}

template <typename Work>
auto withReader(const QString& path, Kinds kinds, const Work& work)
{
    const osmium::io::File file(QFile::encodeName(readableFile(path)).toStdString(),
                                formatOf(path).toStdString());
    try {
        // XML needs its metadata read, since that is where editors mark what was deleted.
        osmium::io::Reader reader(
            file, kinds, formatOf(path) == "pbf" ? osmium::io::read_meta::no : osmium::io::read_meta::yes);
        return work(reader);
    } catch (const Error&) {
        throw;
    } catch (const Cancelled&) {
        throw;
    } catch (const std::bad_alloc&) {
        throw;
    } catch (const std::exception& error) {
        throw Error(Text::tr("it is damaged, cut short, or not OpenStreetMap data (%1)").arg(error.what()));
    }
}

/// The sides of the map that something lies wholly beyond, a bit for each. With none, it may touch it.
using Sides = std::uint8_t;

/// The sides of every node, or way, of the file. Neighbours in a file are mostly neighbours on the ground,
/// so only the changes are kept. A file that isn't in order of id gets no answers, and is read whole.
class SidesById {
public:
    void add(Id id, Sides sides)
    {
        m_isOrdered = m_isOrdered && id > m_last;
        m_last = id;
        if (m_isOrdered && (m_changes.empty() || Sides(m_changes.back() & 15) != sides))
            m_changes.push_back(id << 4 | sides);
    }

    Sides of(Id id) const
    {
        if (!m_isOrdered || id > m_last || id < 0)
            return 0;
        const auto after = std::upper_bound(m_changes.begin(), m_changes.end(), id << 4 | 15);
        return after == m_changes.begin() ? 0 : Sides(after[-1] & 15);
    }

private:
    std::deque<Id> m_changes;
    Id m_last = -1;
    bool m_isOrdered = true;
};

class OsmReading {
public:
    OsmReading(QString path, const FeatureRequest& request)
        : m_path(std::move(path)), m_request(request), m_toMap(GridTransform::degrees(), request.grid)
    {
        std::tie(m_least, m_most) = request.boundsIn(GridTransform::degrees());
    }

    void read()
    {
        pass(osmium::osm_entity_bits::nwr, [this](const osmium::OSMObject& object) { choose(object); });
        m_nodeSides = m_waySides = {};
        if (m_isOutOfOrder) { // as Overpass writes them: ways were judged before their nodes were known
            m_ways.clear();
            m_areas.clear();
            m_members.clear();
            pass(osmium::osm_entity_bits::way | osmium::osm_entity_bits::relation,
                 [this](const osmium::OSMObject& object) { choose(object); });
        }
        if (!m_members.empty())
            pass(osmium::osm_entity_bits::way, [this](const osmium::OSMObject& way) {
                if (const auto member = m_members.find(way.id()); member != m_members.end())
                    member->second = chainOf(static_cast<const osmium::Way&>(way));
            });
        locateNodes();
        for (Way& way : m_ways)
            handOver(way);
        for (Multipolygon& area : m_areas)
            handOver(area);
    }

private:
    struct Way {
        Tags tags;
        NodeChain nodes;
    };
    struct Multipolygon {
        Tags tags;
        std::array<std::vector<Id>, 2> members; ///< outer, and inner
    };

    template <typename Visit>
    void pass(Kinds kinds, const Visit& visit)
    {
        withReader(m_path, kinds, [&](osmium::io::Reader& reader) {
            std::size_t done = 0;
            while (const osmium::memory::Buffer buffer = reader.read()) {
                for (const osmium::OSMObject& object : buffer.select<osmium::OSMObject>())
                    if (object.visible())
                        visit(object);
                const std::size_t offset = reader.offset();
                m_request.progress->advance(m_request.share / 3 *
                                            double(offset - std::exchange(done, offset)) /
                                            double(std::max<std::size_t>(reader.file_size(), 1)));
            }
            reader.close();
        });
    }

    bool isOfInterest(const osmium::OSMObject& object) const
    {
        return std::ranges::any_of(object.tags(), [&](const osmium::Tag& tag) {
            return std::ranges::contains(m_request.keys, tag.key());
        });
    }

    static Tags tagsOf(const osmium::OSMObject& object)
    {
        Tags tags;
        for (const osmium::Tag& tag : object.tags())
            tags.add(tag.key(), tag.value());
        return tags;
    }

    static NodeChain chainOf(const osmium::Way& way)
    {
        NodeChain chain;
        for (const osmium::NodeRef& node : way.nodes())
            chain.push_back(node.ref());
        return chain;
    }

    void choose(const osmium::OSMObject& object)
    {
        m_isOutOfOrder = m_isOutOfOrder || object.type() < m_lastType;
        m_lastType = object.type();
        if (object.type() == osmium::item_type::node) {
            const osmium::Location at = static_cast<const osmium::Node&>(object).location();
            const GridPoint point{at.lon_without_check(), at.lat_without_check()};
            const auto sides = Sides((point.x < m_least.x) | (point.x > m_most.x) << 1 |
                                     (point.y < m_least.y) << 2 | (point.y > m_most.y) << 3);
            m_nodeSides.add(object.id(), sides);
            if (sides == 0 && isOfInterest(object))
                m_request.take({tagsOf(object), Feature::Form::Point, {onMap({point}, m_toMap)}});
        } else if (object.type() == osmium::item_type::way) {
            const auto& way = static_cast<const osmium::Way&>(object);
            Sides sides = 15;
            for (const auto* node = way.nodes().begin(); node != way.nodes().end() && sides != 0; ++node)
                sides &= m_nodeSides.of(node->ref());
            m_waySides.add(way.id(), sides);
            if (sides == 0 && isOfInterest(way))
                m_ways.push_back({tagsOf(way), chainOf(way)});
        } else if (object.tags().has_tag("type", "multipolygon") && isOfInterest(object)) {
            chooseArea(static_cast<const osmium::Relation&>(object));
        }
    }

    void chooseArea(const osmium::Relation& relation)
    {
        Multipolygon area;
        Sides sides = 15;
        for (const osmium::RelationMember& member : relation.members())
            if (member.type() == osmium::item_type::way) {
                area.members[std::string_view(member.role()) == "inner"].push_back(member.ref());
                sides &= m_waySides.of(member.ref());
            }
        if (sides != 0)
            return;
        area.tags = tagsOf(relation);
        for (std::vector<Id>& ids : area.members) {
            std::ranges::sort(ids); // a way listed twice would cancel itself out
            ids.erase(std::unique(ids.begin(), ids.end()), ids.end());
            for (const Id id : ids)
                m_members.try_emplace(id);
        }
        m_areas.push_back(std::move(area));
    }

    void locateNodes()
    {
        for (const Way& way : m_ways)
            m_nodeIds.append_range(way.nodes);
        for (const auto& [id, nodes] : m_members)
            m_nodeIds.append_range(nodes);
        std::ranges::sort(m_nodeIds);
        m_nodeIds.erase(std::unique(m_nodeIds.begin(), m_nodeIds.end()), m_nodeIds.end());
        m_nodePlaces.assign(m_nodeIds.size(), {qQNaN(), qQNaN()});
        pass(osmium::osm_entity_bits::node, [this](const osmium::OSMObject& node) {
            const auto found = std::ranges::lower_bound(m_nodeIds, node.id());
            if (const osmium::Location at = static_cast<const osmium::Node&>(node).location();
                found != m_nodeIds.end() && *found == node.id() && at.valid())
                m_nodePlaces[found - m_nodeIds.begin()] = {at.lon(), at.lat()};
        });
        m_toMap.apply(m_nodePlaces);
    }

    /// The stretches between missing nodes.
    std::vector<Ring> stretchesOf(const NodeChain& nodes) const
    {
        std::vector<Ring> stretches(1);
        for (const Id id : nodes) {
            if (const auto place =
                    placeOf(m_nodePlaces[std::ranges::lower_bound(m_nodeIds, id) - m_nodeIds.begin()]))
                stretches.back().push_back(*place);
            else
                stretches.emplace_back();
        }
        return stretches;
    }

    void handOver(Way& way) const
    {
        const bool isClosed = way.nodes.size() > 3 && way.nodes.front() == way.nodes.back();
        const std::string_view area = way.tags["area"];
        const auto form = !isClosed || area == "no" ? Feature::Form::Line
                          : area == "yes"           ? Feature::Form::Area
                                                    : Feature::Form::Loop;
        std::vector<Ring> parts = stretchesOf(way.nodes);
        const bool isBroken = parts.size() > 1;
        if (isBroken && form == Feature::Form::Area)
            parts = {joined(parts)};
        m_request.take({std::move(way.tags), form, std::move(parts), isBroken});
    }

    void handOver(Multipolygon& area) const
    {
        Feature feature{std::move(area.tags), Feature::Form::Area};
        std::array<std::vector<Ring>, 2> rings;
        for (const bool isInner : {false, true}) {
            std::vector<const NodeChain*> ways;
            for (const Id id : area.members[isInner]) {
                ways.push_back(&m_members.at(id));
                feature.isBroken |= ways.back()->empty();
            }
            const JoinedChains chains = joinChains(ways);
            feature.isBroken |= !chains.open.empty();
            for (const NodeChain& chain : chains.closed) {
                const std::vector<Ring> stretches = stretchesOf(chain);
                feature.isBroken |= stretches.size() > 1;
                rings[isInner].push_back(joined(stretches));
            }
        }
        feature.parts = rings[0];
        // Without its outer ring, a clearing would be painted as the forest.
        for (Ring& hole : rings[1])
            if (!feature.isBroken || (!hole.empty() && std::ranges::any_of(rings[0], [&](const Ring& outer) {
                    return isInside(hole.front(), outer);
                })))
                feature.parts.push_back(std::move(hole));
        m_request.take(std::move(feature));
    }

    QString m_path;
    const FeatureRequest& m_request;
    GridTransform m_toMap;
    GridPoint m_least; ///< longitude and latitude
    GridPoint m_most;
    osmium::item_type m_lastType = osmium::item_type::node;
    bool m_isOutOfOrder = false;
    SidesById m_nodeSides;
    SidesById m_waySides;
    std::vector<Way> m_ways;
    std::vector<Multipolygon> m_areas;
    std::unordered_map<Id, NodeChain> m_members;
    std::vector<Id> m_nodeIds;
    std::vector<GridPoint> m_nodePlaces;
};

} // namespace

bool isOsmFile(const QString& path)
{
    return !formatOf(path).isEmpty();
}

void readOsmFile(const QString& path, const FeatureRequest& request)
{
    OsmReading(path, request).read();
}

LatLonBox osmCoverage(const QString& path)
{
    const osmium::Box box = withReader(path, osmium::osm_entity_bits::node, [](osmium::io::Reader& reader) {
        // An extract's own box is the truer one, since whole ways reach far outside it.
        osmium::Box found = reader.header().joined_boxes();
        for (const bool isStated = found.valid(); !isStated && !reader.eof();)
            if (const osmium::memory::Buffer buffer = reader.read())
                for (const osmium::Node& node : buffer.select<osmium::Node>())
                    found.extend(node.location());
        return found;
    });
    if (!box.valid())
        throw Error(Text::tr("it holds no features"));
    return {{{box.bottom_left().lat()}, {box.bottom_left().lon()}},
            {{box.top_right().lat()}, {box.top_right().lon()}}};
}

} // namespace defilade
