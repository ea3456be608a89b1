#include "app/cli/Command.h"
#include "core/document/Readings.h"
#include "core/io/MapFile.h"
#include "core/io/Typed.h"
#include "core/io/tactics/CheckTable.h"
#include "core/tactics/HistoricalTanks.h"
#include "core/tactics/Positions.h"
#include "core/tactics/RoutePlan.h"
#include "core/tactics/Shelling.h"

#include <QElapsedTimer>

namespace defilade::cli {
namespace {

UnitType vehicleFrom(const Arguments& arguments, const Document& map)
{
    if (!arguments.has("unit"))
        return vehicleType(UnitCode::Tank, map.catalogue());
    return arguments.get("unit", [&](const QString& name) {
        UnitType type = unitTypeNamed(name, map.catalogue());
        if (!type.vehicle)
            throw Error(Text::tr("“%1” is not a vehicle").arg(name));
        return type;
    });
}

Report reportOn(const Route& route)
{
    QJsonArray cells;
    for (const Cell cell : route.cells)
        cells.append(toJson(cell));
    QJsonArray stretches;
    for (const Route::Stretch& stretch : route.exposed)
        stretches.append(QJsonObject{{"from", toJson(route.cells[stretch.first])},
                                     {"to", toJson(route.cells[stretch.last])},
                                     {"length_m", stretch.length.value},
                                     {"seconds", stretch.seconds}});
    const auto figure = [&](double value) { return route.isFound() ? QJsonValue(value) : QJsonValue(); };
    return {{{"found", route.isFound()},
             {"cells", cells},
             {"length_m", figure(route.length.value)},
             {"seconds", figure(route.seconds)},
             {"bog_chance", figure(route.bogChance)},
             {"exposed_m", figure(route.exposedLength().value)},
             {"exposed_seconds", figure(route.exposedSeconds())},
             {"exposed", stretches}},
            summaryOf(route)};
}

Report runRoute(const Arguments& arguments)
{
    for (const char* option : {"caution", "eye"})
        if (arguments.has(option) && !arguments.has("avoid"))
            throw Error(Text::tr("--%1 needs --avoid").arg(option));
    const Document map = arguments.map();
    const UnitType unit = vehicleFrom(arguments, map);
    RouteQuestion question{arguments.cell("from", map), arguments.cell("to", map), arguments.has("rain"),
                           nullptr, arguments.number("caution", 0, 1, 1)};
    std::vector<Cell> observers;
    for (const QString& typed : arguments.all("avoid"))
        observers.push_back(concerning("--avoid", [&] { return parseCell(typed, map.size()); }));
    const auto index = observers.empty() ? std::nullopt : std::optional<SightIndex>(map.terrain());

    QElapsedTimer timer;
    timer.start();
    const Viewshed watched = index ? watchedBy(observers, arguments.eye(map), unit, *index) : Viewshed();
    question.watched = index ? &watched : nullptr;
    const Route route = findRoute(Going(map.terrain(), *unit.vehicle), question);
    const double time = double(timer.nsecsElapsed()) / 1e6;

    Report report = reportOn(route);
    report.json.insert("compute_ms", time);
    if (index && route.isFound())
        report.text += '\n' + exposureText(route);
    for (const Route::Stretch& stretch : route.exposed)
        report.text +=
            "\n  " + Text::tr("%1 to %2: %3, %4")
                         .arg(cellText(route.cells[stretch.first]), cellText(route.cells[stretch.last]),
                              distanceText(stretch.length), durationText(stretch.seconds));
    return report;
}

Report runShell(const Arguments& arguments)
{
    const bool needsRounds = arguments.has("rounds") || !(arguments.has("repair") || arguments.has("team"));
    const int rounds = needsRounds ? arguments.whole("rounds", 0, 1'000'000) : 0;
    Document map = arguments.map();
    const Catalogue& catalogue = map.catalogue();
    const Cell at = arguments.cell("at", map);
    if (!map.terrain().structureAt(at))
        throw Error(Text::tr("--at: there is no structure at %1").arg(cellText(at)));
    Structure structure = *map.terrain().structureAt(at);
    if (arguments.has("repair"))
        repair(structure);
    for (const QString& name : arguments.all("team"))
        concerning("--team", [&] { addTeam(structure, name, catalogue); });
    for (int round = 0; round < rounds; ++round)
        shell(structure, at, catalogue);
    map.putStructure(map.terrain().structureIds().at(at), std::make_shared<const Structure>(structure));
    map.settle();
    saveMap(map, arguments.changedMapPath());

    QJsonArray teams;
    QStringList lines{Text::tr("%1: %2").arg(structure.name.isEmpty() ? kindName(structure.kind, catalogue)
                                                                      : structure.name,
                                             damageText(structure, at, catalogue))};
    for (const Team& team : structure.teams) {
        teams.append(
            QJsonObject{{"name", team.name}, {"strength", team.strength}, {"suppression", team.suppression}});
        lines << "  " + Text::tr("%1: strength %2%, suppression %3%")
                            .arg(team.name, QString::number(qRound(100 * team.strength)),
                                 QString::number(qRound(100 * team.suppression)));
    }
    return {{{"kind", catalogue[structure.kind].name},
             {"name", structure.name},
             {"destroyed", !structure.standsAt(at, catalogue)},
             {"rounds_left", roundsLeft(structure, at, catalogue)},
             {"occupant_cover", occupantCoverAt(structure, at, catalogue)},
             {"teams", teams}},
            lines.join('\n')};
}

Place placeFrom(const Arguments& arguments, const QString& option, const Document& map)
{
    if (!arguments.has(option))
        throw Error(Text::tr("--%1 is required").arg(option));
    return concerning("--" + option, [&] { return parsePlace(arguments.all(option).join(' '), map.size()); });
}

Report runPositions(const Arguments& arguments)
{
    const Document map = arguments.map();
    const UnitType unit = vehicleFrom(arguments, map);
    const Place area = placeFrom(arguments, "area", map);
    Place threat = placeFrom(arguments, "threat", map);
    if (arguments.has("on-roads")) {
        threat = waysIn(threat, map.terrain());
        if (threat.isEmpty())
            throw Error(Text::tr("--on-roads: there is no road or track in --threat"));
    }
    const auto count = std::size_t(arguments.whole("count", 1, 1000, 10));
    const Decimetres eye = arguments.eye(map);
    Positions found;
    withProgress([&](Progress& progress) {
        found = findPositions(SightIndex(map.terrain()), threat, eye, area, unit, count, progress);
    });

    QJsonArray positions;
    QStringList lines;
    for (const Position& position : found.best) {
        positions.append(QJsonObject{
            {"cell", toJson(position.cell)},
            {"hull_down_share", position.hullDown},
            {"exposed_share", position.exposed},
            {"can_fire_share", position.share(Laying::CanFire)},
            {"masked_share", position.share(Laying::Masked)},
            {"cannot_depress_share", position.share(Laying::CantDepress)},
            {"cannot_elevate_share", position.share(Laying::CantElevate)},
            {"reverse_to", position.reverseTo ? QJsonValue(toJson(*position.reverseTo)) : QJsonValue()}});
        lines << cellText(position.cell).leftJustified(11) +
                     QStringList{shareText(position), gunText(position), reverseText(position)}.join(' ');
    }
    return {{{"positions", positions}, {"threat_cells", qint64(found.threats)}},
            lines.isEmpty() ? Text::tr("No cell of the area is hull-down to the threat.") : lines.join('\n')};
}

} // namespace

Commands tacticsCommands()
{
    const QCommandLineOption unit(
        "unit", Text::tr("A vehicle of the catalogue, or a historical tank; tank by default."), "NAME");
    const QCommandLineOption eye("eye", Text::tr("The enemy's height; the tank's eye by default."), "M");
    return {{"positions",
             "MAP",
             Text::tr("Rank the hull-down positions against a threat."),
             {{"threat", Text::tr("A cell, or a rectangle as COL,ROW:COL,ROW. May be repeated."), "PLACE"},
              {"on-roads", Text::tr("The threat is only the roads and tracks in that place.")},
              {"area", Text::tr("Where to search. May be repeated."), "PLACE"},
              unit,
              eye,
              {"count", Text::tr("How many to list; 10 by default."), "N"}},
             runPositions},
            {"route",
             "MAP",
             Text::tr("Find the fastest route, or the one least seen."),
             {{"from", Text::tr("The start."), "COL,ROW"},
              {"to", Text::tr("The goal."), "COL,ROW"},
              {"avoid", Text::tr("An enemy observer. May be repeated."), "COL,ROW"},
              {"caution", Text::tr("From 0 for the fastest to 1, the default, for the least seen."), "SHARE"},
              {"rain", Text::tr("Count the ground that bogs only after rain.")},
              unit,
              eye},
             runRoute},
            {"shell",
             "MAP",
             Text::tr("Fire HE at a structure, garrison it or repair it."),
             {{"at", Text::tr("A cell of the structure."), "COL,ROW"},
              {"rounds", Text::tr("How many."), "N"},
              {"team", Text::tr("First put a team of this name inside. May be repeated."), "NAME"},
              {"repair", Text::tr("First undo all damage to it and its teams.")},
              {{"o", "output"}, Text::tr("Write here, and leave MAP as it is."), "OUT"}},
             runShell}};
}

} // namespace defilade::cli
