#include "app/cli/Command.h"

#include "core/io/Json.h"
#include "core/io/MapFile.h"
#include "core/io/Typed.h"
#include "core/io/bake/Bake.h"
#include "core/io/bake/GroundBake.h"

namespace defilade::cli {
namespace {

Report runBake(const Arguments& arguments)
{
    if (!arguments.has("dem"))
        throw Error(Text::tr("--%1 is required").arg("dem"));
    const auto centre = arguments.find("centre", parseLatLon);
    const auto size = arguments.find("size", parseSize);
    const RasterHints hints{arguments.has("crs") ? arguments.text("crs") : QString(),
                            arguments.find("dem-unit", [](const QString& name) {
                                return json::asChoice(name, {"metres", "feet"}) == 0 ? 1_m : foot;
                            })};
    const ElevationSource source(arguments.all("dem"), hints);
    Progress progress;
    const BakedMap baked = bakeMap(source, chooseSite(source, centre, size), progress);
    saveMap(baked.document, arguments.mapPath());

    Report report = writtenReport(baked.document, arguments.mapPath());
    report.json.insert("cells_by_cover", QJsonObject{{"open", qint64(baked.document.size().cellCount())}});
    report.json.insert("structures", baked.document.terrain().structures().size());
    report.json.insert("unmatched_tags", QJsonObject());
    report.json.insert("filled_cells", qint64(baked.filledCells));
    report.text += '\n' + Text::tr("Voids filled: %1 cells").arg(baked.filledCells);
    return report;
}

} // namespace

Commands bakeCommands()
{
    return {{"bake",
             "OUT",
             Text::tr("Make a map of real ground."),
             {{"dem", Text::tr("Elevation files: GeoTIFF, HGT, DTED or ASCII grid."), "FILE..."},
              {"centre", Text::tr("The middle of the files by default."), "LAT,LON"},
              {"size", Text::tr("In metres; what the files cover by default."), "WxH"},
              {"crs", Text::tr("The coordinate system of files that have none."), "EPSG:CODE"},
              {"dem-unit", Text::tr("metres or feet, whatever the files say."), "UNIT"}},
             runBake,
             {"dem"}}};
}

} // namespace defilade::cli
