#include "app/cli/Command.h"

#include "core/io/Json.h"
#include "core/io/LayerExport.h"
#include "core/io/export/GeoJson.h"
#include "core/io/export/Heightmap.h"

#include <QFileInfo>

namespace defilade::cli {
namespace {

Report exportTiff(const Arguments& arguments, const QString& path)
{
    const int layer = arguments.get("layer", [](const QString& name) {
        return json::asChoice(name, {"elevation", "cover", "structures"});
    });
    const Document map = arguments.map();
    withProgress([&](Progress& progress) { exportLayer(map, Layer(layer), path, &progress); });
    return writtenReport(map, path);
}

Report exportShapes(const Arguments& arguments, const QString& path)
{
    QList<VectorLayer> layers;
    for (const int index : arguments.choices("layer", vectorLayerKeys()))
        layers << VectorLayer(index);
    const Document map = arguments.map();
    int count = 0;
    withProgress([&](Progress& progress) {
        count = exportGeoJson(map, layers.isEmpty() ? allVectorLayers() : layers, path, progress);
    });
    Report report = writtenReport(map, path);
    report.json.insert("features", count);
    report.text = Text::tr("Wrote %1. Features: %2.").arg(path, QString::number(count));
    return report;
}

Report exportHeights(const Arguments& arguments, const QString& path, HeightFormat format)
{
    if (arguments.has("layer") && arguments.text("layer") != "elevation")
        throw Error(
            Text::tr("--layer: %1 would be a heightmap, with masks of the cover beside it; name it .tif "
                     "for another layer")
                .arg(path));
    const auto engine = Engine(arguments.choice("engine", engineKeys()).value_or(0));
    const Document map = arguments.map();
    const HeightmapLayout layout = concerning("--engine", [&] { return HeightmapLayout(map, engine); });
    withProgress([&](Progress& progress) { exportHeightmap(map, engine, format, path, progress); });
    const QStringList companions = companionsOf(map, path);
    return {{{"map", path},
             {"columns", layout.size().columns},
             {"rows", layout.size().rows},
             {"lowest_m", toMetres(layout.lowest()).value},
             {"highest_m", toMetres(layout.highest()).value},
             {"sidecar", companions.first()},
             {"files", QJsonArray::fromStringList(QStringList{path} + companions)}},
            Text::tr("Wrote %1: %2 × %3 samples, with masks and structures beside it. %4 gives the scale.")
                .arg(path, QString::number(layout.size().columns), QString::number(layout.size().rows),
                     companions.first())};
}

Report runExport(const Arguments& arguments)
{
    const QString path = arguments.outputPath();
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (suffix == "png" || suffix == "raw" || suffix == "r16")
        return exportHeights(arguments, path, suffix == "png" ? HeightFormat::Png : HeightFormat::Raw);
    if (arguments.has("engine"))
        throw Error(Text::tr("--engine is for a heightmap, so name the output .png, .raw or .r16"));
    if (suffix == "geojson" || suffix == "json")
        return exportShapes(arguments, path);
    if (suffix == "pdf" || suffix == "svg" || suffix == "vmod")
        throw Error(Text::tr("--output: %1 is made by the render command").arg(path));
    return exportTiff(arguments, arguments.exportPath());
}

} // namespace

Commands exportCommands()
{
    return {{"export",
             "MAP",
             Text::tr("Write a GeoTIFF layer, GeoJSON, or a heightmap for a game engine."),
             {{{"o", "output"},
               Text::tr("A .tif layer, .geojson shapes, or a .png, .raw or .r16 heightmap."),
               "FILE"},
              {"layer",
               Text::tr("For .tif: elevation, cover or structures. For .geojson, any of %1; all by default.")
                   .arg(vectorLayerKeys().join(", ")),
               "NAME"},
              {"engine", Text::tr("Pad the heightmap for one of %1.").arg(engineKeys().join(", ")), "NAME"}},
             runExport}};
}

} // namespace defilade::cli
