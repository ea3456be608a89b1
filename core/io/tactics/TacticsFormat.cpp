#include "core/io/Json.h"
#include "core/io/PartFormat.h"
#include "core/tactics/Check.h"
#include "core/tactics/Positions.h"
#include "core/tactics/RoutePlan.h"

#include <QCoreApplication>

namespace defilade {
namespace {

using namespace json;

struct Text {
    Q_DECLARE_TR_FUNCTIONS(TacticsFormat)
};

/// A type that the catalogue has lost reads as the tank; see `knownType`.
constexpr Whole unitType{0, limits::typeCount - 1};

/// As `[col, row, columns, rows]` rectangles.
struct PlaceOn {
    MapSize size;

    static QJsonValue write(const Place& place)
    {
        QJsonArray parts;
        for (const CellRect part : place.parts())
            parts.append(QJsonArray{part.left, part.top, part.width(), part.height()});
        return parts;
    }

    void read(const QJsonValue& json, Place& place) const
    {
        std::vector<CellRect> parts;
        for (const auto& item : asList(json)) {
            const QJsonArray part = asList(item, 4);
            const Cell first{asWhole(part[0], 0, size.columns - 1), asWhole(part[1], 0, size.rows - 1)};
            parts.push_back({first.col, first.row, first.col + asWhole(part[2], 1, size.columns - first.col),
                             first.row + asWhole(part[3], 1, size.rows - first.row)});
        }
        place = checkedPlace(parts);
    }
};

auto checksForm(MapSize size)
{
    const Record end{[size](auto& field, auto& value) {
        field("cells", value.place, PlaceOn{size});
        field("type", value.type, unitType);
        field.optional("height", value.height, Maybe{Height{}});
    }};
    return ById{Record{[end](auto& field, auto& check) {
        field.optional("name", check.name, Words{});
        field("from", check.from, end);
        field("to", check.to, end);
        field("must", check.must, Choice{mustKeys()});
        field("share", check.share, Number{0, 1});
        field.optional("rules", check.rules, Words{});
    }}};
}

auto planForm(MapSize size)
{
    return Record{[size](auto& field, auto& plan) {
        field.optional("from", plan.from, Maybe{CellOn{size}});
        field.optional("to", plan.to, Maybe{CellOn{size}});
        field.optional("observers", plan.observers, ListOf{CellOn{size}});
        field.optional("avoids_units", plan.avoidsUnits, Flag{});
        field("unit", plan.unit, unitType);
        field("rain", plan.afterRain, Flag{});
        field("caution", plan.caution, Number{0, 1});
    }};
}

auto searchForm(MapSize size)
{
    return Record{[size](auto& field, auto& search) {
        field("threat", search.threat, PlaceOn{size});
        field("area", search.area, PlaceOn{size});
        field("unit", search.unit, unitType);
    }};
}

QJsonValue writeChecks(const Document& map, std::vector<ArchiveMember>&)
{
    return map.part<SavedChecks>() ? checksForm(map.size()).write(SavedChecks::of(map)) : QJsonValue();
}

void readChecks(const QJsonValue& json, const Archive&, Document& map)
{
    if (std::size_t(asList(json).size()) > SavedChecks::most)
        throw Error(Text::tr("there are more than %L1").arg(SavedChecks::most));
    SavedChecks saved;
    checksForm(map.size()).read(json, saved.checks);
    for (const auto& entry : saved.checks)
        concerning(QStringLiteral("#%1").arg(int(entry.first)), [&] { entry.second.checkSize(); });
    map.setPart(std::move(saved));
}

QJsonValue writePlan(const Document& map, std::vector<ArchiveMember>&)
{
    return map.part<RoutePlan>() ? planForm(map.size()).write(*map.part<RoutePlan>()) : QJsonValue();
}

void readPlan(const QJsonValue& json, const Archive&, Document& map)
{
    RoutePlan plan;
    planForm(map.size()).read(json, plan);
    if (plan.observers.size() > RoutePlan::mostObservers)
        throw Error(Text::tr("there are more than %1 observers").arg(RoutePlan::mostObservers));
    map.setPart(std::move(plan));
}

QJsonValue writeSearch(const Document& map, std::vector<ArchiveMember>&)
{
    return map.part<PositionSearch>() ? searchForm(map.size()).write(*map.part<PositionSearch>())
                                      : QJsonValue();
}

void readSearch(const QJsonValue& json, const Archive&, Document& map)
{
    PositionSearch search;
    searchForm(map.size()).read(json, search);
    map.setPart(std::move(search));
}

} // namespace

PartFormats tacticsFormats()
{
    return {{"checks", writeChecks, readChecks},
            {"route", writePlan, readPlan},
            {"position_search", writeSearch, readSearch}};
}

} // namespace defilade
