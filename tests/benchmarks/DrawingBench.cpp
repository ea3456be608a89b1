#include "core/edit/MapEdits.h"
#include "core/edit/Moving.h"
#include "core/edit/tools/PasteTools.h"
#include "tests/benchmarks/Bench.h"
#include "tests/support/Desk.h"
#include "tests/support/Editor.h"

namespace defilade::bench {
namespace {

using namespace std::chrono_literals;
using test::Desk;

/// The same gesture, 600 m across, with each tool on a small map and on a large one.
void tools()
{
    std::array<std::map<QString, double>, 2> times;
    for (const int side : {300, 4096}) {
        Desk desk(rollingMap(side));
        desk.resize(5);
        const Cell middle{side / 2, side / 2};
        std::vector<Cell> loop;
        for (int bearing = 0; bearing <= 360; bearing += 12)
            loop.push_back(cellAt(along(centreOf(middle), {double(bearing)}, 300_m)));
        desk.use("mark", {middle - Cell{20, 20}, middle + Cell{20, 20}});
        Progress progress;
        StampTool::in(desk.toolbox).hold(Chosen(desk.session).piece(desk.map(), {}, progress));
        for (const Tools& group : desk.toolbox.groups())
            for (const auto& tool : group) {
                const QString& id = tool->info().id;
                if (QStringList{"fill", "wand"}.contains(id)) // these touch as much as the map allows
                    continue;
                std::vector<double> runs;
                for (int run = 0; run < 7; ++run) {
                    desk.use("mark", {middle - Cell{20, 20}, middle + Cell{20, 20}});
                    runs.push_back(millisecondsOf([&] { desk.use(id, loop); }));
                    desk.session.goTo(0);
                }
                times[side > 300][id] = median(runs);
            }
    }
    for (const auto& [id, small] : times[0])
        if (times[1][id] >= 0.1) // less is all noise
            report(id + ", 31 moves", QString::asprintf("%7.2f ms at 300²  %7.2f ms at 4096²  %5.2fx", small,
                                                        times[1][id], times[1][id] / small));
}

void wholeMap()
{
    test::Editor editor;
    editor.window().workspace().setViews(Workspace::Views::Plan);
    Session& session = editor.session();
    Toolbox& toolbox = editor.window().toolbox();
    const auto drag = [&](const QString& tool, const std::vector<Cell>& path) {
        toolbox.choose(tool);
        toolbox.press({centreOf(path[0])});
        toolbox.move({centreOf(path.back())});
        toolbox.release();
    };
    std::map<QString, double> smaller;
    for (const int side : {1024, 4096}) {
        editor.open(rollingMap(side));
        const MapSize size{side, side};
        const QList<std::pair<QString, std::function<void()>>> jobs{
            {"fill", [&] { drag("fill", {{1, 1}}); }},
            {"interpolate contours", [&] { drag("contour", {{side / 3, 0}, {side / 2, side - 1}}); }},
            {"replace cover", [&] { replaceCover(session, CoverCode::Open, CoverCode::Scrub); }},
            {"resize", [&] { reframeMap(session, {}, Reframe::cropping(size, {7, 7, side - 7, side - 7})); }},
            {"turn", [&] { reframeMap(session, {}, Reframe::turning(size, 1)); }},
            {"save", [&] { editor.window().files().save(); }},
            {"open", [&] { editor.window().files().open(editor.path("opened.defilade")); }}};
        for (const auto& [name, job] : jobs) {
            if (name.startsWith("interpolate")) { // two lines across the map leave none of it alone
                toolbox.setSettings({.knobs = {{"elevation", 400}}});
                drag("contour", {{0, 0}, {side / 4, side - 1}});
                toolbox.setSettings({.knobs = {{"elevation", 500}}});
            }
            QTest::qWait(50);
            const auto [stall, time] = stallAndTime(job);
            report(name + ", " + squared(side),
                   QString::asprintf("%7.0f ms  %5.1fx the smaller map  longest stall %4.0f ms", time,
                                     time / smaller.try_emplace(name, time).first->second, stall));
            session.goTo(0);
        }
    }
}

/// A brush stroke on a large map, alone and while its recovery copy is written again and again.
void strokeDuringAutosave()
{
    test::Editor editor;
    editor.open(rollingMap(4096));
    Toolbox& toolbox = editor.window().toolbox();
    toolbox.choose("brush");
    double alone = 0;
    for (const auto delay : {3'600'000ms, 1ms}) {
        editor.session().goTo(0);
        editor.window().files().autosave().setDelay(delay);
        toolbox.press({{100, 100}});
        toolbox.release();
        std::vector<double> moves;
        toolbox.press({{200, 200}});
        for (int step = 0; step < 300; ++step) {
            moves.push_back(millisecondsOf([&] {
                toolbox.move({{200.0 + step * 30, 200}});
                editor.plan().updateData();
            }));
            QTest::qWait(2);
        }
        toolbox.release();
        const double worst = std::ranges::max(moves);
        alone = alone > 0 ? alone : worst;
        report(delay > 1ms ? "stroke alone, 4096²" : "stroke during autosave, 4096²",
               QString::asprintf("median move %5.2f ms  worst %5.2f ms  %4.1fx the worst alone",
                                 median(moves), worst, worst / alone));
    }
}

void drawing()
{
    tools();
    wholeMap();
    strokeDuringAutosave();
}

const Benchmark drawingBenchmark("drawing", drawing);

} // namespace
} // namespace defilade::bench
