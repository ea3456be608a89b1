#include "app/cli/Command.h"

#include "core/document/Overlay.h"
#include "core/io/OverlayExport.h"
#include "core/io/Typed.h"
#include "core/sight/ExposureMap.h"
#include "core/terrain/Limits.h"

#include <QElapsedTimer>

namespace defilade::cli {
namespace {

double millisecondsOf(const std::function<void()>& work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    return double(timer.nsecsElapsed()) / 1e6;
}

Scope scopeFrom(const Arguments& arguments)
{
    if (arguments.has("facing") != arguments.has("sector"))
        throw Error(Text::tr("--facing and --sector go together"));
    Scope scope{{}, {arguments.number("facing", 0, 360, 0)}, {arguments.number("sector", 1, 360, 360)}};
    if (arguments.has("range"))
        scope.range = Metres{arguments.number("range", cellSize.value, longestArcRange.value, 0)};
    return scope;
}

Report runViewshed(const Arguments& arguments)
{
    arguments.forbidTogether("unit", {"target"});
    arguments.forbidTogether("heights", {"target", "unit", "reverse"});
    arguments.forbidTogether("spotting", {"heights", "reverse"});
    const QString path = arguments.exportPath();
    const int repeats = arguments.whole("repeat", 1, 100'000, 1);
    const Document map = arguments.map();
    const Observer observer{
        {arguments.cell("from", map), arguments.eye(map)}, scopeFrom(arguments), arguments.has("teams")};
    const Silhouette target =
        arguments.has("unit") ? Silhouette::of(arguments.unit(map)) : Silhouette::of(arguments.target(map));
    const OverlayKind kind = arguments.has("heights")   ? OverlayKind::LowestVisible
                             : arguments.has("reverse") ? OverlayKind::SeenFrom
                                                        : OverlayKind::Seen;
    Overlay overlay{{.kind = kind,
                     .observers = {observer},
                     .target = target,
                     .keepsThreeStates = arguments.has("unit"),
                     .othersAreTeams = arguments.has("teams"),
                     .bySpotting = arguments.has("spotting")}};

    const SightIndex index(map.terrain());
    std::vector<double> times(repeats);
    for (double& time : times)
        time = millisecondsOf([&] { overlay.codes = codesFor(index, overlay.question); });
    std::ranges::sort(times);
    overlay.tally = tallyOf(overlay.codes);
    exportOverlay(map, overlay, path);

    const auto judged = qint64(map.size().cellCount() - overlay.tally[outOfScope]);
    const qint64 visible = judged - qint64(overlay.tally[0]);
    Report report{
        {{"visible_cells", visible}, {"compute_ms", (times[(repeats - 1) / 2] + times[repeats / 2]) / 2}},
        Text::tr("Wrote %1: %2 of %3 cells are visible.")
            .arg(path, QString::number(visible), QString::number(judged))};
    if (arguments.has("unit") && !arguments.has("spotting"))
        report.json.insert("hull_down_cells", qint64(overlay.tally[int(Exposure::HullDown)]));
    return report;
}

Report runExposure(const Arguments& arguments)
{
    const QString path = arguments.exportPath();
    const int every = arguments.whole("every", 1, 1'000'000);
    const Document map = arguments.map();
    const SightIndex index(map.terrain());
    ExposureMap exposure(index, arguments.eye(map), arguments.target(map));
    const double time = millisecondsOf([&] {
        withProgress([&](Progress& progress) { exposure.add(latticeOf(map.size(), every), progress); });
    });
    exportOverlay(map, {.counts = exposure.counts()}, path);
    return {{{"observers", exposure.observers()}, {"compute_ms", time}},
            Text::tr("Wrote %1, from %2 observers.").arg(path, QString::number(exposure.observers()))};
}

} // namespace

Commands overlayCommands()
{
    const QCommandLineOption eye("eye", Text::tr("The viewer's height; the tank's eye by default."), "M");
    const QCommandLineOption target("target", Text::tr("The target's height; the tank's top by default."),
                                    "M");
    const QCommandLineOption output({"o", "output"}, Text::tr("The GeoTIFF to write."), "FILE");
    return {
        {"viewshed",
         "MAP",
         Text::tr("Write what is seen from a cell: 0 hidden, 1 visible."),
         {{"from", Text::tr("The observer's cell."), "COL,ROW"},
          eye,
          target,
          {"unit", Text::tr("A type of target, for 0 hidden, 1 hull-down and 2 exposed."), "NAME"},
          {"reverse", Text::tr("The target stands at --from, and the viewer in each cell.")},
          {"heights", Text::tr("Write the lowest visible height, up to 25 m, instead.")},
          {"spotting", Text::tr("Write the spotting factor, from 0 to 1, instead.")},
          {"teams",
           Text::tr("Both ends are infantry teams: in a building, each is at its cell nearest the other.")},
          {"range", Text::tr("Judge no further than this; 255 marks the rest."), "M"},
          {"facing", Text::tr("The bearing of the middle of a sector."), "DEG"},
          {"sector", Text::tr("The width of that sector."), "DEG"},
          {"repeat", Text::tr("Compute it this many times, and report the median time."), "N"},
          output},
         runViewshed},
        {"exposure",
         "MAP",
         Text::tr("Write how many observers see each cell."),
         {{"every", Text::tr("Observers stand on each Nth column and row."), "N"}, eye, target, output},
         runExposure}};
}

} // namespace defilade::cli
