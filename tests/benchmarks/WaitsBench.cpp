#include "core/document/NaturalRelief.h"
#include "core/io/MapFile.h"
#include "tests/benchmarks/Bench.h"
#include "tests/support/Editor.h"
#include "tests/support/TestFiles.h"
#include "tests/support/TestMaps.h"

#include <QMenuBar>
#include <QProgressDialog>

// Tries everything once on four maps, and ranks it by how long the user waits. DEFILADE_WAITS, a regular
// expression, picks some rows, for profiling.
namespace defilade::bench {
namespace {

bool isWanted(const QString& what)
{
    return what.contains(QRegularExpression(qEnvironmentVariable("DEFILADE_WAITS")));
}

struct Ground {
    int side;
    int houses = 0;
};

Document mapOf(const Ground& ground)
{
    Progress progress;
    test::Dice dice(ground.side);
    const MapSize size{ground.side, ground.side};
    const Raster<Decimetres> relief =
        naturalRelief(size, {ReliefRecipe::Land::Valleys, 1000_dm, 120_m, 2500_m, 77}, progress);
    Document map = ground.houses > 0 ? test::bare(relief) : test::dressed(relief, dice);
    const Cell middle{ground.side / 2, ground.side / 2};
    for (int house = 0, across = int(std::sqrt(ground.houses)); house < ground.houses; ++house) {
        const Cell corner =
            middle + Cell{(house % across - across / 2) * 4 + 2, (house / across - across / 2) * 4 + 2};
        map.add({.cells = {corner, corner + Cell{1, 0}}});
    }
    Markers markers;
    for (int tank = 0; tank < 4; ++tank)
        markers.add(SightLine{{dice.cellOn(size)},
                              markers.endAt(markers.add(Unit{.cell = middle + Cell{tank * 16, 48}})),
                              true});
    map.setMarkers(markers);
    map.settle();
    return map;
}

class Ranking {
public:
    void add(const QString& what, double milliseconds) { m_times[what] << milliseconds; }

    void print(const QString& title) const
    {
        std::vector<std::pair<double, QString>> order;
        for (auto row = m_times.begin(); row != m_times.end(); ++row)
            order.emplace_back(std::ranges::max(row.value()), row.key());
        std::ranges::sort(order, std::greater());
        report(title, "    300²    1024²    4096²   20,000 structures (ms)");
        for (const auto& [worst, what] : order) {
            QString figures;
            for (const double time : m_times[what])
                figures += QString::asprintf("%8.0f ", time);
            report("  " + what, figures);
        }
    }

private:
    QMap<QString, QList<double>> m_times;
};

void collect(const QList<QAction*>& actions, QList<QAction*>& commands)
{
    for (QAction* action : actions)
        if (action->menu())
            collect(action->menu()->actions(), commands);
        else if (!action->objectName().isEmpty() &&
                 !std::ranges::contains(commands, action->objectName(), &QObject::objectName))
            commands << action;
}

void tryInTheEditor(const QString& path, Ranking& waits, Ranking& stalls)
{
    std::optional<test::Editor> editor;
    waits.add("start, and open the map", millisecondsOf([&] {
                  editor.emplace();
                  editor->window().files().open(path);
                  QCoreApplication::processEvents();
              }));
    // The relief's frames have a benchmark of their own, and without a GPU would hide everything else.
    editor->window().workspace().setViews(Workspace::Views::Plan);
    Session& session = editor->session();
    editor->plan().lookAt(
        centreOf({session.document().size().columns / 2, session.document().size().rows / 2}), 3);
    QTimer closer; // a dialog has been waited for once it is up
    QObject::connect(&closer, &QTimer::timeout, [] {
        QWidget* dialog = QApplication::activeModalWidget();
        if (dialog && !qobject_cast<QProgressDialog*>(dialog)) {
            dialog->repaint();
            dialog->close();
        }
    });
    closer.start(1);
    const auto time = [&](const QString& what, const std::function<void()>& work) {
        QTest::qWait(30);
        double wait = 0;
        const auto [stall, whole] = stallAndTime([&] {
            wait = millisecondsOf([&] {
                work();
                QCoreApplication::processEvents();
                (void)QTest::qWaitFor([&] { return !session.overlay().isWorking(); }, 60'000);
            });
            QTest::qWait(40);
        });
        waits.add(what, wait);
        stalls.add(what, stall);
    };

    const QPoint middle = editor->in(editor->plan(), editor->plan().rect().center());
    const auto dragAbout = [&] {
        editor->press(middle + QPoint(-90, -60));
        for (const QPoint step : {QPoint(0, -70), QPoint(90, -40), QPoint(80, 60), QPoint(-60, 50)}) {
            editor->moveTo(middle + step);
            QTest::qWait(3);
        }
        editor->release();
        editor->window().toolbox().release();
    };
    QSet<QString> tools;
    for (const Tools& group : editor->window().toolbox().groups())
        for (const auto& tool : group) {
            tools << tool->info().id;
            if (!isWanted("tool " + tool->info().id))
                continue;
            time("tool " + tool->info().id, [&] {
                editor->window().toolbox().choose(tool->info().id);
                dragAbout();
            });
            if (tool->info().id != "wand") // its area is for the move tool
                session.goTo(0);
        }
    QList<QAction*> commands;
    collect(editor->window().menuBar()->actions(), commands);
    // These leave the map, or need a printer or the relief.
    const QRegularExpression skipped(
        "^(quit|sample|print|lesson-|cover-|camera-|view-|theme-|language-|manual|redo)");
    for (QAction* command : std::as_const(commands)) {
        if (tools.contains(command->objectName()) || command->objectName().contains(skipped) ||
            !isWanted(command->objectName()))
            continue;
        editor->window().toolbox().choose("mark");
        dragAbout();
        time(command->objectName(), [&] { command->trigger(); });
        session.overlay().setSettings({});
        if (command->isCheckable() && !command->actionGroup())
            command->trigger();
        session.goTo(0);
    }
    session.markSaved();
}

void tryOnTheCommandLine(const QString& folder, int side, Ranking& waits)
{
    const QString middle = QStringLiteral("%1,%1").arg(side / 2);
    const QString far = QStringLiteral("%1,%1").arg(side - 5);
    test::Dice dice(side);
    QString checks = "must,from_col,from_row,to_col,to_row\n";
    for (int check = 0; check < 25; ++check) {
        const Cell from = dice.cellOn({side, side});
        const Cell to = dice.cellOn({side, side});
        checks += QString::asprintf("not-see,%d,%d,%d,%d\n", from.col, from.row, to.col, to.row);
    }
    test::writeBytes(folder + "/checks.csv", checks.toUtf8());
    const QStringList commands{"info map.defilade",
                               "set map.defilade cover.grove.height=8 -o out.defilade",
                               "los map.defilade --from 4,4 --to " + far,
                               "hull-down map.defilade --at " + middle,
                               "viewshed map.defilade -o out.tif --from " + middle,
                               "exposure map.defilade -o out.tif --every " + QString::number(side / 10),
                               "check map.defilade --add checks.csv -o checked.defilade",
                               "solve checked.defilade",
                               QStringLiteral("positions map.defilade --threat 10,10:20,20 --area %1,%1:%2")
                                   .arg(side / 2 - 100)
                                   .arg(middle),
                               "route map.defilade --from 4,4 --to " + far,
                               "route map.defilade --avoid " + middle + " --from 4,4 --to " + far,
                               "export map.defilade --layer elevation -o out.tif",
                               "export map.defilade -o out.geojson",
                               "export map.defilade -o out.raw",
                               "render map.defilade --width 3000 -o out.png",
                               "render map.defilade --relief -o out.png",
                               "render map.defilade --scale fit --paper a3 -o out.pdf",
                               "render map.defilade --scale 1:" + QString::number(side * 35) + " -o out.svg",
                               "hex-board map.defilade --preset tcs -o hex.defilade",
                               "hex-compare hex.defilade --most-lines 100000"};
    for (const QString& command : commands) {
        if (!isWanted(command) && !command.startsWith("check ")) // the editor opens what that writes
            continue;
        QString error;
        const double wait = millisecondsOf([&] { error = test::runCli(folder, command).error; });
        const QString kind = command.section(' ', 0, 0) + command.section("-o out", 1).section(' ', 0, 0) +
                             (command.contains("--avoid")    ? " --avoid"
                              : command.contains("--relief") ? " --relief"
                                                             : "");
        waits.add("defilade-cli " + kind, wait);
        if (!error.isEmpty())
            report("refused at " + squared(side), error.trimmed());
    }
}

void waits()
{
    Ranking inTheEditor;
    Ranking stalls;
    Ranking onTheCommandLine;
    for (const Ground& ground : {Ground{300}, {1024}, {4096}, {1024, 20'000}}) {
        const QTemporaryDir folder;
        saveMap(mapOf(ground), folder.filePath("map.defilade"));
        tryOnTheCommandLine(folder.path(), ground.side, onTheCommandLine);
        tryInTheEditor(folder.filePath("checked.defilade"), inTheEditor, stalls);
    }
    inTheEditor.print("wait in the editor");
    stalls.print("longest that the window stands still");
    onTheCommandLine.print("wait on the command line");
}

const Benchmark waitsBenchmark("waits", waits);

} // namespace
} // namespace defilade::bench
