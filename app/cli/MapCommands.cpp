#include "app/cli/Command.h"

#include "core/document/Readings.h"
#include "core/io/CatalogueJson.h"
#include "core/io/Json.h"
#include "core/io/MapFile.h"
#include "core/io/RasterImport.h"
#include "core/io/Tuning.h"
#include "core/io/Typed.h"
#include "core/sample/SampleMap.h"

namespace defilade::cli {
namespace {

Report written(const Document& map, const QString& path)
{
    saveMap(map, path);
    return writtenReport(map, path);
}

Report runNew(const Arguments& arguments)
{
    const auto elevation =
        arguments.find("elevation", [](const QString& typed) { return checkedGround({parseNumber(typed)}); });
    return written(Document(Layers::flat(arguments.get("size", parseSize), elevation.value_or(0_dm))),
                   arguments.mapPath());
}

Report runSample(const Arguments& arguments)
{
    return written(sampleMap(), arguments.mapPath());
}

Report runImport(const Arguments& arguments)
{
    const auto optional = [&](const char* option) {
        return arguments.has(option) ? arguments.text(option) : QString();
    };
    return written(importRasters({arguments.text("elevation"), optional("cover"), optional("structures")}),
                   arguments.mapPath());
}

Report runInfo(const Arguments& arguments)
{
    const OpenedMap opened = openMap(arguments.mapPath());
    const Document& map = opened.document;
    const MapSize size = map.size();
    Report report{{{"columns", size.columns},
                   {"rows", size.rows},
                   {"format_version", opened.formatVersion},
                   {"title", map.details().title},
                   {"credits", QJsonArray::fromStringList(map.details().credits)},
                   {"curvature", map.terrain().hasCurvature()},
                   {"structures", map.terrain().structures().size()},
                   {"catalogue", catalogueToJson(map.catalogue())}}};
    QStringList lines{map.details().title,
                      Text::tr("%1 × %2 cells of 10 m, format %3")
                          .arg(size.columns)
                          .arg(size.rows)
                          .arg(opened.formatVersion),
                      Text::tr("Structures: %1").arg(map.terrain().structures().size()),
                      map.terrain().hasCurvature() ? Text::tr("Curvature: on") : Text::tr("Curvature: off")};
    if (const std::optional<LatLon> centre = centreOnEarth(map)) {
        report.json.insert("centre", QJsonArray{centre->latitude.value, centre->longitude.value});
        lines << Text::tr("Centre: %1").arg(toText(*centre));
    }
    lines << map.details().credits << Text::tr("Heights:");
    const auto list = [&](const char* group, const auto& types) {
        for (const auto& type : types)
            lines << QStringLiteral("  %1.%2").arg(group, type.name).leftJustified(24) +
                         heightText(toMetres(type.height));
    };
    list("cover", map.catalogue().covers);
    list("structure", map.catalogue().structures);
    lines.removeAll("");
    report.text = lines.join('\n');
    return report;
}

Report runSet(const Arguments& arguments)
{
    if (arguments.furtherOperands().isEmpty())
        throw Error(Text::tr("give at least one KEY=VALUE, such as cover.grove.height=8"));
    Document map = arguments.map();
    for (const QString& setting : arguments.furtherOperands())
        concerning(setting, [&] {
            if (!setting.contains('='))
                throw Error(Text::tr("write it as KEY=VALUE, such as cover.grove.height=8"));
            tune(map, setting.section('=', 0, 0), setting.section('=', 1));
        });
    return written(map, arguments.changedMapPath());
}

} // namespace

Commands mapCommands()
{
    return {
        {"new",
         "OUT",
         Text::tr("Write a flat, open map."),
         {{"size", Text::tr("Width and height in metres."), "WxH"},
          {"elevation", Text::tr("Of the ground; 0 by default."), "M"}},
         runNew},
        {"sample", "OUT", Text::tr("Write the sample map."), {}, runSample},
        {"import",
         "OUT",
         Text::tr("Take rasters that are already on a 10 m grid, cell for cell."),
         {{"elevation", Text::tr("Heights."), "FILE"},
          {"cover", Text::tr("Cover codes."), "FILE"},
          {"structures", Text::tr("Structure codes; 0 for none."), "FILE"}},
         runImport},
        {"info", "MAP", Text::tr("Describe a map and its catalogue."), {}, runInfo},
        {"set",
         "MAP KEY=VALUE...",
         Text::tr("Tune the catalogue or a setting, such as cover.grove.height=8."),
         {{{"o", "output"}, Text::tr("Write here, and leave MAP as it is."), "OUT"}},
         runSet},
    };
}

} // namespace defilade::cli
