#include "core/io/MapJson.h"

#include "core/io/Gdal.h"
#include "core/io/JsonPoint.h"
#include "core/terrain/Footprint.h"
#include "core/terrain/Polyline.h"

#include <QCoreApplication>

namespace defilade {
namespace {

using namespace json;

struct Text {
    Q_DECLARE_TR_FUNCTIONS(MapJson)
};

struct Contents {
    MapDetails details;
    bool curvature = false;
    std::map<StructureId, Structure> structures;
    std::map<ShapeId, Shape> shapes;
    Markers markers;
};

/// Sorted cells, as `[col, row, length]` runs along rows.
struct Runs {
    MapSize size;
    std::size_t* cellsLeft; ///< structures don't overlap, which bounds what a file can make us allocate

    static QJsonValue write(const std::vector<Cell>& cells)
    {
        QJsonArray runs;
        for (const CellRect run : runsOf(cells))
            runs.append(QJsonArray{run.left, run.top, run.width()});
        return runs;
    }

    void read(const QJsonValue& json, std::vector<Cell>& cells) const
    {
        for (const auto& item : asList(json)) {
            const QJsonArray run = asList(item, 3);
            const Cell first{asWhole(run[0], 0, size.columns - 1), asWhole(run[1], 0, size.rows - 1)};
            const int length = asWhole(run[2], 1, size.columns - first.col);
            if ((!cells.empty() && first <= cells.back()) || std::size_t(length) > *cellsLeft)
                throw Error(Text::tr("they overlap, or are out of order"));
            *cellsLeft -= length;
            for (int step = 0; step < length; ++step)
                cells.push_back(first + Cell{step, 0});
        }
        if (cells.empty())
            throw Error(Text::tr("there are none"));
    }
};

struct WallHits {
    MapSize size;

    static QJsonValue write(const std::map<Cell, int>& hits)
    {
        QJsonArray list;
        for (const auto& [cell, count] : hits)
            list.append(QJsonArray{CellOn::write(cell), count});
        return list;
    }

    void read(const QJsonValue& json, std::map<Cell, int>& hits) const
    {
        for (const auto& item : asList(json)) {
            Cell cell;
            CellOn{size}.read(asList(item, 2).at(0), cell);
            Whole{}.read(asList(item).at(1), hits[cell]);
        }
    }
};

struct Transform {
    static QJsonValue write(const std::array<double, 6>& terms) { return ListOf{Number{}}.write(terms); }

    static void read(const QJsonValue& json, std::array<double, 6>& terms)
    {
        std::ranges::transform(asList(json, 6).toVariantList(), terms.begin(), [](const QVariant& term) {
            return checkedRange(asNumber(QJsonValue::fromVariant(term)), -1e9, 1e9);
        });
    }
};

/// A map could be opened with one that can't be read, but never saved again.
struct System : Words {
    static void read(const QJsonValue& json, QString& wkt)
    {
        wkt = asText(json);
        if (!wkt.isEmpty())
            gdal::systemFromWkt(wkt);
    }
};

void contentFields(auto& field, auto& contents, const Document& map)
{
    const Catalogue& catalogue = map.catalogue();
    const CellOn onMap{map.size()};
    const Whole unitType{0, int(catalogue.units.size()) - 1};
    std::size_t cellsLeft = map.size().cellCount();

    field.optional("title", contents.details.title, Words{});
    field.optional("credits", contents.details.credits, ListOf{Words{}});
    field.optional("georeference", contents.details.georeference,
                   Maybe{Record{[](auto& part, auto& georeference) {
                       part("wkt", georeference.wkt, System{});
                       part("transform", georeference.transform, Transform{});
                   }}});
    field("contour_interval", contents.details.contourInterval, Height{});
    field("curvature", contents.curvature, Flag{});

    field("structures", contents.structures, ById{Record{[&](auto& part, auto& structure) {
              part("kind", structure.kind, Whole{1, int(catalogue.structures.size())});
              part("cells", structure.cells, Runs{map.size(), &cellsLeft});
              part.optional("name", structure.name, Words{});
              part.optional("height", structure.height, Maybe{Height{}});
              part.optional("banks", structure.banks, Maybe{Record{[&](auto& bank, auto& banks) {
                                bank("first", banks.first, onMap);
                                bank("second", banks.second, onMap);
                            }}});
              part.optional("hits", structure.hits, Whole{});
              part.optional("wall_hits", structure.wallHits, WallHits{map.size()});
              part.optional("teams", structure.teams, ListOf{Record{[](auto& fact, auto& team) {
                                fact.optional("name", team.name, Words{});
                                fact("strength", team.strength, Number{0, 1});
                                fact("suppression", team.suppression, Number{0, 1});
                            }}});
          }}});

    field("shapes", contents.shapes, ById{Record{[&](auto& part, auto& shape) {
              part("points", shape.points, ListOf{Point{}});
              part("smooth", shape.smooth, Flag{});
              part("width", shape.width, Number{0, 1000});
              part.optional("depth", shape.depth, Height{});
              part("cover", shape.cover, Whole{0, int(CoverCode::None)});
              part.optional("wall", shape.wall, Whole{});
          }}});

    field("units", contents.markers.units, ById{Record{[&](auto& part, auto& unit) {
              part("type", unit.type, unitType);
              part("cell", unit.cell, onMap);
              part("range", unit.range, Number{shortestArcRange.value, longestArcRange.value});
              part.optional("name", unit.name, Words{});
              part.optional("scope", unit.scope, Record{[](auto& limit, auto& scope) {
                                limit.optional("range", scope.range,
                                               Maybe{Number{cellSize.value, longestArcRange.value}});
                                limit("facing", scope.facing, Number{0, 360});
                                limit("width", scope.width, Number{1, 360});
                            }});
          }}});

    const Record lineEnd{[&](auto& part, auto& end) {
        part("cell", end.cell, onMap);
        part("type", end.type, unitType);
        part.optional("height", end.height, Maybe{Height{}});
        part.optional("unit", end.unit, Whole{});
    }};
    field("sight_lines", contents.markers.lines, ById{Record{[&](auto& part, auto& line) {
              part("from", line.from, lineEnd);
              part("to", line.to, lineEnd);
              part("pinned", line.pinned, Flag{});
          }}});
}

void addStructure(Document& document, StructureId id, Structure structure)
{
    const auto isTaken = [&](Cell cell) {
        return document.terrain().structureIds().at(cell) != StructureId::None;
    };
    const auto isOwn = [&](Cell cell) { return std::ranges::binary_search(structure.cells, cell); };
    if (std::ranges::any_of(structure.cells, isTaken))
        throw Error(Text::tr("structure %1 overlaps another").arg(int(id)));
    if (structure.banks && !(isOwn(structure.banks->first) && isOwn(structure.banks->second)))
        throw Error(Text::tr("the banks of structure %1 are not among its cells").arg(int(id)));
    document.putStructure(id, std::make_shared<const Structure>(std::move(structure)));
}

void checkLengthOf(const std::map<ShapeId, Shape>& shapes)
{
    Metres length;
    for (const auto& [id, shape] : shapes)
        length = length + lengthOf(shape.points);
    if (length > Metres{100'000'000})
        throw Error(Text::tr("its shapes are longer than the limit of 100,000 km in all"));
}

void addShapes(Document& document, const std::map<ShapeId, Shape>& shapes)
{
    checkLengthOf(shapes);
    for (const auto& [id, shape] : shapes) {
        if (shape.points.size() < 2 ||
            (shape.cover != CoverCode::None && !document.catalogue().has(shape.cover)) ||
            (shape.wall != StructureId::None && !document.terrain().structure(shape.wall)))
            throw Error(Text::tr("shape %1 lacks its points, its cover or its wall").arg(int(id)));
        document.putShape(id, std::make_shared<const PlacedShape>(shape));
    }
}

} // namespace

QJsonObject contentsToJson(const Document& document)
{
    Contents contents{document.details(), document.terrain().hasCurvature(), {}, {}, document.markers()};
    for (const auto& [id, structure] : document.terrain().structures().toStdMap())
        contents.structures.emplace(id, *structure);
    for (const auto& [id, placed] : document.shapes().toStdMap())
        contents.shapes.emplace(id, placed->shape());
    checkLengthOf(contents.shapes);
    Writer writer;
    contentFields(writer, std::as_const(contents), document);
    return writer.object;
}

void readContents(const QJsonObject& json, Document& document)
{
    Contents contents;
    Reader reader{json};
    contentFields(reader, contents, document);

    for (auto& [id, structure] : contents.structures)
        addStructure(document, id, std::move(structure));
    addShapes(document, contents.shapes);
    for (const auto& [id, line] : contents.markers.lines)
        for (const LineEnd& end : {line.from, line.to})
            if (end.unit != UnitId::None && !contents.markers.units.contains(end.unit))
                throw Error(Text::tr("sight line %1 follows a unit that isn't there").arg(int(id)));
    document.setMarkers(contents.markers);
    document.setDetails(contents.details);
    document.setCurvature(contents.curvature);
    document.settle();
}

} // namespace defilade
