#include "app/cli/Command.h"

#include "core/document/Readings.h"
#include "core/io/SightPairs.h"
#include "core/sight/Teams.h"
#include "core/tactics/Gunnery.h"
#include "core/tactics/HistoricalTanks.h"

namespace defilade::cli {
namespace {

QJsonValue blockerJson(const std::optional<Blocker>& blocker, const Terrain& terrain)
{
    if (!blocker)
        return {};
    return QJsonObject{{"cell", toJson(blocker->cell)},
                       {"what", blockerName(terrain, *blocker)},
                       {"kind", std::array{"ground", "cover", "structure"}[int(blocker->kind)]},
                       {"distance_m", blocker->distance.value},
                       {"excess_m", blocker->excess.value}};
}

Report runLos(const Arguments& arguments)
{
    arguments.forbidTogether("pairs", {"from", "to", "json", "teams"});
    const Document map = arguments.map();
    const Terrain& terrain = map.terrain();
    if (arguments.has("pairs"))
        return {{},
                answerSightPairs(terrain, arguments.text("pairs"), arguments.eye(map), arguments.target(map))
                    .chopped(1)};

    const Ends ends = endsOf(terrain, {arguments.cell("from", map), arguments.cell("to", map)},
                             arguments.has("teams"), arguments.has("teams"));
    const LineReading reading =
        readLine(terrain, {ends.from, arguments.eye(map)}, ends.to, Silhouette::of(arguments.target(map)));
    const Ray& ray = reading.ray;
    return {{{"visible", ray.isClear()},
             {"distance_m", ray.length.value},
             {"clearance_m", ray.clearance ? QJsonValue(ray.clearance->value) : QJsonValue()},
             {"lowest_visible_m", toMetres(ray.lowestVisible).value},
             {"blocker", blockerJson(ray.blocker, terrain)},
             {"spotting_factor", ray.spottingFactor}},
            verdictOf(reading, terrain) + '\n' +
                Text::tr("Lowest visible height: %1").arg(heightText(toMetres(ray.lowestVisible))) + '\n' +
                spottingText(ray)};
}

UnitType unitFrom(const Arguments& arguments, const Document& map)
{
    return arguments.find("unit", [&](const QString& name) { return unitTypeNamed(name, map.catalogue()); })
        .value_or(map.catalogue()[UnitCode::Tank]);
}

Report againstAttacker(const Arguments& arguments, const Document& map, Cell at)
{
    const Terrain& terrain = map.terrain();
    const UnitType unit = unitFrom(arguments, map);
    const SightEnd attacker{arguments.cell("attacker", map), arguments.eye(map)};
    const LineReading reading = readLine(
        terrain, attacker, unit.vehicle ? at : teamCell(terrain, at, attacker.cell), Silhouette::of(unit));
    Report report{{{"state", keyOf(reading.exposure)},
                   {"hull_can_be_hit", reading.exposure == Exposure::Exposed && unit.vehicle},
                   {"blocker", blockerJson(reading.screen, terrain)}},
                  verdictOf(reading, terrain)};
    if (unit.vehicle) {
        report.json.insert("gun", keyOf(layingOf(terrain, at, *unit.vehicle, attacker)));
        report.json.insert("gun_angle", gunAngle(terrain, at, *unit.vehicle, attacker).value);
        if (reading.ray.isClear())
            report.text += '\n' + layingText(terrain, at, *unit.vehicle, attacker);
    }
    return report;
}

Report runHullDown(const Arguments& arguments)
{
    arguments.forbidTogether("attacker", {"range", "step"});
    if (arguments.has("eye") && !arguments.has("attacker"))
        throw Error(Text::tr("--eye is the attacker's, so it needs --attacker"));
    const Document map = arguments.map();
    const Cell at = arguments.cell("at", map);
    if (arguments.has("attacker"))
        return againstAttacker(arguments, map, at);

    const Metres range{
        arguments.number("range", cellSize.value, longestArcRange.value, defaultArcRange.value)};
    const auto arcs = hullDownArcs(map.terrain(), at, unitFrom(arguments, map), range,
                                   {arguments.number("step", 0.1, 360, 5)});
    QJsonArray bearings;
    QStringList lines;
    for (auto first = arcs.begin(), arc = first; arc != arcs.end(); ++arc) {
        bearings.append(QJsonObject{{"bearing", arc->bearing.value},
                                    {"state", keyOf(arc->state)},
                                    {"viewer", arc->viewer ? QJsonValue(toJson(*arc->viewer)) : QJsonValue()},
                                    {"viewer_buried", arc->viewerBuried}});
        if (arc + 1 != arcs.end() && arc[1].state == arc->state && arc[1].viewerBuried == arc->viewerBuried)
            continue;
        const QString span = first == arc
                                 ? QStringLiteral("%1°").arg(arc->bearing.value)
                                 : Text::tr("%1° to %2°").arg(first->bearing.value).arg(arc->bearing.value);
        lines << span.leftJustified(16) +
                     (arc->viewerBuried
                          ? Text::tr("%1, but the viewer is inside cover").arg(nameOf(arc->state))
                          : nameOf(arc->state));
        first = arc + 1;
    }
    return {{{"bearings", bearings}}, lines.join('\n')};
}

} // namespace

Commands sightCommands()
{
    return {
        {"los",
         "MAP",
         Text::tr("Judge one sight line, or a CSV file of them."),
         {{"from", Text::tr("The viewer's cell."), "COL,ROW"},
          {"to", Text::tr("The target's cell."), "COL,ROW"},
          {"eye", Text::tr("The viewer's height; the tank's eye by default."), "M"},
          {"target", Text::tr("The target's height; the tank's top by default."), "M"},
          {"teams",
           Text::tr("Both ends are infantry teams: in a building, each is at its cell nearest the other.")},
          {"pairs", Text::tr("Columns from_col, from_row, eye, to_col, to_row, target."), "FILE"}},
         runLos},
        {"hull-down",
         "MAP",
         Text::tr("Say how exposed a unit is, all round or to one attacker."),
         {{"at", Text::tr("The unit's cell."), "COL,ROW"},
          {"unit", Text::tr("Its type; tank by default."), "NAME"},
          {"range", Text::tr("To the viewers; 500 by default."), "M"},
          {"step", Text::tr("Between bearings; 5 by default."), "DEG"},
          {"attacker", Text::tr("The attacker's cell."), "COL,ROW"},
          {"eye", Text::tr("The attacker's height; the tank's eye by default."), "M"}},
         runHullDown},
    };
}

} // namespace defilade::cli
