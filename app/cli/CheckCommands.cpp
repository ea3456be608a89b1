#include "app/cli/Command.h"
#include "core/document/Readings.h"
#include "core/io/MapFile.h"
#include "core/io/Typed.h"
#include "core/io/tactics/CheckTable.h"
#include "core/tactics/Solver.h"

namespace defilade::cli {
namespace {

Report runCheck(const Arguments& arguments)
{
    arguments.forbidTogether("csv", {"json"});
    if (arguments.has("output") && !arguments.has("add"))
        throw Error(
            Text::tr("--output is the map with the added checks, so it needs --add; --csv prints a table"));
    Document map = arguments.map();
    if (arguments.has("add")) {
        SavedChecks saved{SavedChecks::of(map)};
        for (const QString& path : arguments.all("add"))
            saved.merge(readCheckTable(path, map));
        map.setPart(std::move(saved));
        saveMap(map, arguments.changedMapPath());
    }
    const auto& checks = SavedChecks::of(map);
    const std::map<CheckId, Verdict> verdicts = Judge(map, SightIndex(map.terrain())).verdictsOn(checks);

    QJsonArray list;
    QStringList lines;
    int failed = 0;
    int marginal = 0;
    for (const auto& [id, verdict] : verdicts) {
        const Check& check = checks.at(id);
        failed += int(!verdict.passes);
        marginal += int(verdict.isMarginal);
        list.append(QJsonObject{
            {"id", int(id)},
            {"name", check.title()},
            {"must", mustKeys()[int(check.must)]},
            {"passed", verdict.passes},
            {"margin_m", verdict.margin ? QJsonValue(toMetres(*verdict.margin).value) : QJsonValue()},
            {"marginal", verdict.isMarginal},
            {"seen_share", seenShare(check, verdict)},
            {"from", toJson(verdict.line.from)},
            {"to", toJson(verdict.line.to)},
            {"rules", check.rules.isEmpty() ? QJsonValue() : check.rules}});
        lines << Text::tr("%1: %2").arg(check.title(), summaryOf(check, verdict));
    }
    const int passed = int(checks.size()) - failed;
    lines << (checks.empty() ? Text::tr("The map has no checks; --add takes them from a CSV file.")
                             : tallyText(verdicts));
    return {{{"passed", passed}, {"failed", failed}, {"marginal", marginal}, {"checks", list}},
            arguments.has("csv") ? checkTableOf(map, verdicts).chopped(1) : lines.join('\n'),
            failed > 0 ? 1 : 0};
}

/// As `set` spells it or, for one structure, a cell of it.
QString keyOf(Tunable tunable, const Terrain& terrain)
{
    if (const auto* cover = std::get_if<CoverCode>(&tunable))
        return QStringLiteral("cover.%1.height").arg(terrain.catalogue()[*cover].name);
    if (const auto* kind = std::get_if<StructureCode>(&tunable))
        return QStringLiteral("structure.%1.height").arg(terrain.catalogue()[*kind].name);
    return cellText(terrain.structure(std::get<StructureId>(tunable))->cells.front());
}

QJsonArray namesOf(const std::vector<CheckId>& ids, const Document& map)
{
    QJsonArray names;
    for (const CheckId id : ids)
        names.append(SavedChecks::of(map).at(id).title());
    return names;
}

std::vector<Tunable> tunablesFrom(const Arguments& arguments, const Document& map)
{
    const Catalogue& catalogue = map.catalogue();
    std::vector<Tunable> tunables;
    if (arguments.has("cover"))
        tunables.emplace_back(
            arguments.get("cover", [&](const QString& name) { return catalogue.coverNamed(name); }));
    if (arguments.has("structure"))
        tunables.emplace_back(
            arguments.get("structure", [&](const QString& name) { return catalogue.structureNamed(name); }));
    if (arguments.has("at")) {
        const StructureId id = map.terrain().structureIds().at(arguments.cell("at", map));
        if (id == StructureId::None)
            throw Error(Text::tr("--at: there is no structure at %1").arg(arguments.text("at")));
        tunables.emplace_back(id);
    }
    return tunables.empty() ? typesOf(catalogue) : tunables;
}

Report reportRanges(const std::vector<Tunable>& tunables, const Judge& judge)
{
    const Document& map = judge.map();
    QJsonArray heights;
    QStringList lines;
    const Ranges ranges = judge.rangesOf(SavedChecks::of(map), tunables);
    for (const Tunable tunable : tunables) {
        const Solution solution = Solution::of(ranges.at(tunable));
        const Metres now = toMetres(*heightOf(tunable, map.terrain()));
        const auto limit = [&](Decimetres height) {
            return solution.satisfiesAll() ? QJsonValue(toMetres(height).value) : QJsonValue();
        };
        heights.append(QJsonObject{{"key", keyOf(tunable, map.terrain())},
                                   {"height_m", now.value},
                                   {"feasible", solution.satisfiesAll()},
                                   {"min_m", limit(solution.range.least)},
                                   {"max_m", limit(solution.range.most)},
                                   {"need_higher", namesOf(solution.needHigher, map)},
                                   {"need_lower", namesOf(solution.needLower, map)},
                                   {"fail_at_any_height", namesOf(solution.hopeless, map)}});
        lines << Text::tr("%1, now %2: %3")
                     .arg(nameOf(tunable, map.terrain()), heightText(now),
                          explanationOf(solution, SavedChecks::of(map)));
    }
    return {{{"heights", heights}}, lines.join('\n')};
}

CheckId checkNamed(const QString& name, const Document& map)
{
    const auto& checks = SavedChecks::of(map);
    for (const auto& [id, check] : checks)
        if (check.title().compare(name, Qt::CaseInsensitive) == 0)
            return id;
    if (const auto id = CheckId(name.toUInt()); checks.contains(id))
        return id;
    throw Error(Text::tr("no check has the name or id “%1”; the check command lists them").arg(name));
}

Report runSolve(const Arguments& arguments)
{
    arguments.forbidTogether("mend", {"cover", "structure", "at"});
    if ((arguments.has("apply") && !arguments.has("mend")) ||
        (arguments.has("output") && !arguments.has("apply")))
        throw Error(Text::tr("--apply needs --mend, and --output needs both"));
    Document map = arguments.map();
    if (SavedChecks::of(map).empty())
        throw Error(Text::tr("%1 has no checks to solve for").arg(arguments.mapPath()));
    const SightIndex index(map.terrain());
    const Judge judge(map, index);
    if (!arguments.has("mend"))
        return reportRanges(tunablesFrom(arguments, map), judge);

    const CheckId id = arguments.get("mend", [&](const QString& name) { return checkNamed(name, map); });
    const bool passes = judge.verdictOn(SavedChecks::of(map).at(id)).passes;
    const std::vector<Mend> mends = mendsFor(id, judge);
    QJsonArray list;
    QStringList lines;
    for (const Mend& mend : mends) {
        list.append(QJsonObject{{"key", keyOf(mend.tunable, map.terrain())},
                                {"from_m", toMetres(mend.from).value},
                                {"to_m", toMetres(mend.to).value},
                                {"breaks", namesOf(mend.breaks, map)}});
        lines << describeWithCost(mend, map);
    }
    const bool canMend = !mends.empty() && mends.front().breaks.empty();
    if (lines.isEmpty())
        lines << (passes ? Text::tr("It passes already.") : Text::tr("No change of one height mends it."));
    const bool applies = arguments.has("apply") && canMend;
    if (applies) {
        lines << Text::tr("Applied the first.");
        setHeight(map, map.terrain(), mends.front().tunable, mends.front().to);
        map.settle();
    }
    if (applies || (passes && arguments.has("output")))
        saveMap(map, arguments.changedMapPath());
    return {{{"passed", passes}, {"mends", list}, {"applied", applies}},
            lines.join('\n'),
            passes || canMend ? 0 : 1};
}

} // namespace

Commands checkCommands()
{
    const QCommandLineOption output({"o", "output"}, Text::tr("Write here, and leave MAP as it is."), "OUT");
    return {
        {"check",
         "MAP",
         Text::tr("Run the saved sight checks. The exit status is 1 if any fails."),
         {{"add", Text::tr("First save the checks of this CSV file in the map."), "FILE"},
          {"csv", Text::tr("Print the checks and their results as CSV.")},
          output},
         runCheck},
        {"solve",
         "MAP",
         Text::tr("Find the heights at which all checks hold, or mend one that fails."),
         {{"cover", Text::tr("The range of this cover type's height."), "NAME"},
          {"structure", Text::tr("The range of this structure kind's."), "NAME"},
          {"at", Text::tr("The range of the one structure there. With none of these, every type's."),
           "COL,ROW"},
          {"mend", Text::tr("List the smallest changes that mend the check with this name or id."), "CHECK"},
          {"apply", Text::tr("Make the smallest of them that breaks no other check.")},
          output},
         runSolve}};
}

} // namespace defilade::cli
