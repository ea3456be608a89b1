#include "app/cli/Command.h"

#include "app/cli/Stage.h"
#include "core/io/Typed.h"
#include "core/terrain/Limits.h"
#include "widgets/print/Gauges.h"
#include "widgets/print/Pdf.h"
#include "widgets/print/ReliefPicture.h"
#include "widgets/print/Svg.h"
#include "widgets/print/VassalModule.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace defilade::cli {
namespace {

enum class Format { Png, Pdf, Svg, Vassal, Relief };

Format formatOf(const Arguments& arguments)
{
    const QString path = arguments.outputPath();
    const auto index = QStringList{"png", "pdf", "svg", "vmod"}.indexOf(QFileInfo(path).suffix().toLower());
    if (index < 0)
        throw Error(Text::tr("--output: %1 must end in .png, .pdf, .svg or .vmod").arg(path));
    const Format format = index == 0 && arguments.has("relief") ? Format::Relief : Format(index);
    using enum Format;
    const QList<std::pair<QStringList, QList<Format>>> uses{
        {{"hex-size", "scale"}, {Png, Pdf, Svg}},
        {{"paper", "orientation", "overlap"}, {Pdf}},
        {{"dpi"}, {Png, Pdf}},
        {{"width"}, {Png, Relief}},
        {{"hex-pixels"}, {Vassal}},
        {{"relief", "height", "heading", "tilt", "exaggeration"}, {Relief}}};
    for (const auto& [options, formats] : uses)
        for (const QString& option : options)
            if (arguments.has(option) && !formats.contains(format))
                throw Error(formats == QList{Relief}
                                ? Text::tr("--%1 is only for a .png of the relief").arg(option)
                                : Text::tr("--%1 does not apply to %2; see render --help").arg(option, path));
    return format;
}

Extras extrasFrom(const Arguments& arguments, const Document& map, Extras extras, Extras possible = ~Extras())
{
    for (const bool isWanted : {true, false})
        for (const int bit : arguments.choices(isWanted ? "with" : "without", extraKeys())) {
            const auto extra = Extra(1 << bit);
            if (isWanted && !possible.testFlag(extra))
                throw Error(Text::tr("--with: a picture of the relief has no %1").arg(extraKeys().at(bit)));
            if (isWanted && hexExtras.testFlag(extra) && !map.part<HexBoard>())
                throw Error(Text::tr("--with: %1 needs a hex board; hex-board gives the map one")
                                .arg(extraKeys().at(bit)));
            extras.setFlag(extra, isWanted);
        }
    return extras;
}

/// `25000`, `1:25000` or `1:25,000`.
double parseScale(QString typed)
{
    static const QRegularExpression dressing(R"(^\s*1\s*[:/]\s*|(?<=\d)[,. '](?=\d{3}(?!\d)))");
    return checkedRange(parseNumber(typed.remove(dressing)), limits::largestScale, limits::smallestScale);
}

Report pictureReport(const QString& path, QSize size)
{
    return {{{"output", path}, {"width_px", size.width()}, {"height_px", size.height()}},
            Text::tr("Wrote %1: %2 × %3 pixels.")
                .arg(path, QString::number(size.width()), QString::number(size.height()))};
}

PrintSetup setupFrom(const Arguments& arguments, Format format, Stage& stage)
{
    const Document& map = stage.subject().map;
    const bool fits = arguments.has("scale") && arguments.text("scale") == "fit";
    PrintSetup setup{
        .scale = usualScale(map),
        .paper = Paper(arguments.choice("paper", paperKeys()).value_or(0)),
        .orientation = Orientation(arguments.choice("orientation", orientationKeys()).value_or(0)),
        .overlap = {arguments.number("overlap", 0, limits::greatestOverlap.value,
                                     PrintSetup().overlap.value)},
        .dotsPerInch = arguments.number("dpi", limits::fewestDots, limits::mostDots,
                                        format == Format::Png ? usualPictureDots : PrintSetup().dotsPerInch),
        .extras = stage.extras()};
    for (const QString option : {"orientation", "overlap"})
        if (arguments.has(option) && setup.paper == Paper::OneSheet)
            throw Error(Text::tr("--%1 goes with --paper a4, a3 or letter").arg(option));
    if (fits && setup.paper == Paper::OneSheet)
        throw Error(Text::tr("--scale fit goes with --paper a4, a3 or letter"));
    if (arguments.has("hex-size"))
        setup.scale = scaleForHexes(
            map, {arguments.number("hex-size", limits::smallestHex.value, limits::largestHex.value, 0)});
    else if (arguments.has("scale") && !fits)
        setup.scale = arguments.get("scale", parseScale);

    // The overlay's key takes room, so it is there before the page is measured.
    const double guess = setup.scale;
    stage.dress(setup.pointsPerCell(), PaperView(setup.pointsPerCell()));
    if (fits)
        setup.scale = scaleToFit(stage.subject(), setup);
    if (arguments.has("width"))
        setup =
            setupForWidth(stage.subject(), setup, arguments.whole("width", 100, limits::longestPicture, 0),
                          arguments.has("scale") || arguments.has("hex-size"));
    if (setup.scale != guess)
        stage.dress(setup.pointsPerCell(), PaperView(setup.pointsPerCell()));
    return setup;
}

Report renderSheets(const Arguments& arguments, Format format, const QString& path)
{
    arguments.forbidTogether("hex-size", {"scale"});
    arguments.forbidTogether("width", {"dpi"});
    Document map = arguments.map();
    Extras usual = usualExtrasOf(map);
    if (arguments.has("hex-size")) {
        map.setPart(boardOf(map));
        usual |= gridExtras;
    }
    Stage stage(arguments, map, extrasFrom(arguments, map, usual));
    const Sheets sheets(stage.subject(), setupFrom(arguments, format, stage));
    withProgress([&](Progress& progress) {
        (format == Format::Png   ? writePng
         : format == Format::Pdf ? writePdf
                                 : writeSvg)(sheets, path, progress);
    });

    const PrintSetup& setup = sheets.setup();
    const QSizeF page = sheets.pageSize();
    Report report =
        format == Format::Png
            ? pictureReport(path, pictureSizeOf(sheets))
            : Report{{{"output", path}},
                     Text::tr("Wrote %1 at %2, on %3 × %4 mm. Pages: %5.")
                         .arg(path, scaleText(setup.scale), QString::number(qRound(page.width())),
                              QString::number(qRound(page.height())), QString::number(sheets.pageCount()))};
    report.json.insert("scale", setup.scale);
    report.json.insert("pages", sheets.pageCount());
    report.json.insert("width_mm", page.width());
    report.json.insert("height_mm", page.height());
    const QPointF corner = sheets.windowOn(sheets.hasKeyPage()).topLeft();
    report.json.insert("map_corner_mm", QJsonArray{corner.x(), corner.y()});
    if (format != Format::Svg)
        report.json.insert("dpi", setup.dotsPerInch);
    if (const auto* board = map.part<HexBoard>())
        report.json.insert("hex_mm", setup.onPaper(board->layout.width).value);
    return report;
}

Report renderModule(const Arguments& arguments, const QString& path)
{
    const Document map = arguments.map();
    const Document ready = readyForVassal(map);
    Stage stage(arguments, ready, extrasFrom(arguments, ready, usualExtrasOf(map) | gridExtras));
    const int hexPixels = arguments.whole("hex-pixels", limits::fewestHexPixels, limits::mostHexPixels,
                                          usualHexPixels(stage.subject().map));
    const VassalModule module(stage.subject(), hexPixels, stage.extras());
    stage.dress(module.setup().pointsPerCell(), PaperView(module.setup().pointsPerCell()));
    withProgress([&](Progress& progress) { module.write(path, progress); });
    Report report = pictureReport(path, module.board().size);
    report.json.insert("hex_px", hexPixels);
    return report;
}

Report renderRelief(const Arguments& arguments, const QString& path)
{
    const int width =
        arguments.whole("width", limits::smallestRelief, limits::largestRelief, usualReliefSize.width());
    const int height = arguments.whole("height", limits::smallestRelief, limits::largestRelief,
                                       width * usualReliefSize.height() / usualReliefSize.width());
    const Document map = arguments.map();
    Stage stage(
        arguments, map,
        extrasFrom(arguments, map, Extra::Overlay | Extra::Names, ~(Extra::Margin | Extra::HeightTints)));
    const Terrain& terrain = stage.subject().map.terrain();
    const ReliefCamera camera =
        cameraOver(terrain, {width, height}, {arguments.number("heading", 0, 360, 0)},
                   {arguments.number("tilt", 3, 89, usualTilt.value)},
                   arguments.number("exaggeration", 1, 10, usualExaggeration(terrain)));
    const ReliefShot shot(camera, {width, height}, stage.extras());
    stage.dress(shot.pointsPerCell(stage.subject().map), shot.camera);
    withProgress([&](Progress& progress) { writeRelief(stage.subject(), shot, path, progress); });
    return pictureReport(path, shot.size);
}

Report runRender(const Arguments& arguments)
{
    const Format format = formatOf(arguments);
    const QString path = arguments.outputPath();
    return format == Format::Vassal   ? renderModule(arguments, path)
           : format == Format::Relief ? renderRelief(arguments, path)
                                      : renderSheets(arguments, format, path);
}

} // namespace

Commands renderCommands()
{
    return {
        {.name = "render",
         .operands = "MAP",
         .summary = Text::tr("Write a picture, a print at true scale, or a VASSAL module."),
         .options =
             {{{"o", "output"}, Text::tr("A .png, .pdf, .svg or .vmod file."), "FILE"},
              {"hex-size", Text::tr("Millimetres across a hex's flats; usually 19."), "MM"},
              {"scale", Text::tr("Such as 1:25000, or fit for one page of --paper."), "N"},
              {"paper", Text::tr("For .pdf, one of %1. A larger map is tiled.").arg(paperKeys().join(", ")),
               "NAME"},
              {"orientation", Text::tr("Of that paper: %1.").arg(orientationKeys().join(", ")), "NAME"},
              {"overlap", Text::tr("Between tiles; 10 by default."), "MM"},
              {"dpi", Text::tr("150 for .png and 300 for .pdf by default."), "N"},
              {"width", Text::tr("Of a .png, in pixels."), "PX"},
              {"with", Text::tr("Put in any of %1.").arg(extraKeys().join(", ")), "LIST"},
              {"without", Text::tr("Leave out any of those."), "LIST"},
              {"overlay", Text::tr("One of %1.").arg(overlayKeys().join(", ")), "NAME"},
              {"from", Text::tr("Where the overlay is seen from, if not the map's own unit, line or route."),
               "COL,ROW"},
              {"unit", Text::tr("The type that the overlay looks for; a tank by default."), "NAME"},
              {"hex-pixels", Text::tr("For .vmod: across a hex's flats; usually 100."), "PX"},
              {"relief", Text::tr("For .png: the relief view instead of the plan.")},
              {"height", Text::tr("Of the relief's picture, in pixels."), "PX"},
              {"heading", Text::tr("The bearing on which the relief is seen; 0 by default."), "DEG"},
              {"tilt", Text::tr("How steeply it is looked down on; 38 by default."), "DEG"},
              {"exaggeration", Text::tr("Of its heights."), "N"}},
         .run = runRender,
         .draws = true}};
}

} // namespace defilade::cli
