#include "app/cli/Command.h"

#include "core/io/Json.h"
#include "core/io/MapFile.h"
#include "core/io/Typed.h"
#include "core/io/bake/Bake.h"

namespace defilade::cli {
namespace {

BakeRules rulesFrom(const Arguments& arguments)
{
    return arguments.find("rules", BakeRules::named).value_or(BakeRules::standard());
}

BakeRecipe recipeFrom(const Arguments& arguments)
{
    if (!arguments.has("dem"))
        throw Error(Text::tr("--%1 is required").arg("dem"));
    BakeRecipe recipe{.elevationFiles = arguments.all("dem"),
                      .featureFiles = arguments.all("features"),
                      .rules = rulesFrom(arguments),
                      .lowersUnderCover = arguments.has("lower-under-cover"),
                      .wadiDepth = arguments.find("wadi-depth", parseHeight).value_or(0_dm),
                      .credits = arguments.all("credit")};
    if (arguments.has("crs"))
        recipe.hints.system = arguments.text("crs");
    recipe.hints.unitOfHeight = arguments.find("dem-unit", [](const QString& name) {
        return json::asChoice(name, {"metres", "meters", "m", "feet", "ft"}) < 3 ? 1_m : foot;
    });
    if (arguments.has("building"))
        arguments.get("building", [&](const QString& name) {
            recipe.rules.usualBuilding = name;
            return recipe.rules.extend(Catalogue::standard());
        });
    return recipe;
}

Report runBake(const Arguments& arguments)
{
    const BakeRecipe recipe = recipeFrom(arguments);
    const Degrees turn{arguments.number("turn", -360, 360, 0)};
    Site site = chooseSite(recipe, arguments.find("centre", parseLatLon), arguments.find("size", parseSize));
    site.turn = turn;
    std::optional<BakedMap> baked;
    withProgress([&](Progress& progress) { baked = bakeMap(recipe, site, progress); });
    const Document& map = baked->document;
    saveMap(map, arguments.mapPath());

    QJsonObject covers;
    const std::vector<std::size_t> counts = baked->cellsByCover();
    for (std::size_t code = 0; code < counts.size(); ++code)
        covers.insert(map.catalogue()[CoverCode(code)].name, qint64(counts[code]));
    QJsonObject unmatched;
    for (const auto& [tag, count] : baked->commonestUnmatched(50))
        unmatched.insert(tag, count);

    Report report = writtenReport(map, arguments.mapPath());
    report.json.insert("cells_by_cover", covers);
    report.json.insert("structures", map.terrain().structures().size());
    report.json.insert("unmatched_tags", unmatched);
    report.json.insert("filled_cells", qint64(baked->filledCells));
    report.json.insert("features_used", baked->features.used);
    report.json.insert("broken_polygons", baked->features.brokenPolygons);
    report.text += '\n' + baked->report().join('\n');
    return report;
}

Report runRules(const Arguments& arguments)
{
    if (arguments.mapPath().endsWith(".defilade", Qt::CaseInsensitive))
        throw Error(
            Text::tr("%1 would hold bake rules, not a map, so name it .json").arg(arguments.mapPath()));
    rulesFrom(arguments).save(arguments.mapPath());
    return {{{"rules", arguments.mapPath()}}, Text::tr("Wrote %1.").arg(arguments.mapPath())};
}

} // namespace

Commands bakeCommands()
{
    const QCommandLineOption rules("rules", Text::tr("standard (the default), detailed, or a rules file."),
                                   "NAME");
    return {{"bake",
             "OUT",
             Text::tr("Make a map of real ground."),
             {{"dem", Text::tr("Elevation: GeoTIFF, HGT, DTED or ASCII grid."), "FILE..."},
              {"features", Text::tr("OpenStreetMap data, GeoJSON, GeoPackage or shapefiles."), "FILE..."},
              {"centre", Text::tr("The middle of the files by default."), "LAT,LON"},
              {"size", Text::tr("In metres; what the files cover by default."), "WxH"},
              {"turn", Text::tr("The bearing of the top of the map."), "DEG"},
              rules,
              {"building", Text::tr("The kind of those whose tags don't say; stone by default."), "NAME"},
              {"lower-under-cover", Text::tr("Take treetops and roofs out of the heights.")},
              {"wadi-depth", Text::tr("Cut watercourses this deep."), "M"},
              {"crs", Text::tr("The coordinate system of files that have none."), "EPSG:CODE"},
              {"dem-unit", Text::tr("metres or feet, whatever the files say."), "UNIT"},
              {"credit", Text::tr("A credit to keep in the map."), "TEXT"}},
             runBake,
             {"dem", "features"}},
            {"rules", "OUT", Text::tr("Write bake rules to a file, to edit."), {rules}, runRules}};
}

} // namespace defilade::cli
