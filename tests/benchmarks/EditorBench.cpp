#include "core/io/MapFile.h"
#include "tests/benchmarks/Bench.h"
#include "tests/support/Editor.h"
#include "tests/support/TestMaps.h"
#include "widgets/scene/QuadTree.h"

#include <QLayout>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace defilade::bench {
namespace {

constexpr std::array sides{300, 1024, 4096};

/// From the mouse event until the plan's tiles and the relief's textures and meshes hold the change.
double dabMilliseconds(test::Editor& editor, const QString& toolKey)
{
    editor.key(toolKey);
    PlanView& plan = editor.plan();
    const auto send = [&](QEvent::Type type, QPointF at) {
        QMouseEvent event(type, at, plan.mapToGlobal(at),
                          type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&plan, &event);
        plan.updateData();
        editor.relief().updateData();
    };
    std::vector<double> times;
    const QPointF middle = plan.rect().center();
    CellRect{-8, -8, 8, 8}.forEach([&](Cell step) {
        const QPointF at = middle + QPointF(step.col, step.row) * 19;
        times.push_back(millisecondsOf([&] {
            send(QEvent::MouseButtonPress, at);
            send(QEvent::MouseButtonRelease, at);
        }));
    });
    editor.session().goTo(0);
    return std::ranges::fold_left(times, 0.0, std::plus()) / double(times.size());
}

} // namespace

void editing()
{
    test::Editor editor;
    std::map<QString, double> smallest;
    for (const int side : sides) {
        editor.open(rollingMap(side));
        for (const bool isFitted : {false, true}) {
            editor.window().workspace().fit();
            if (!isFitted) {
                editor.plan().lookAt(centreOf({side / 2, side / 2}), 3);
                editor.relief().frame(CellRect::of({side / 2, side / 2}).grown(60), {0}, {50});
            }
            editor.reliefAtRest();
            for (const auto& [name, key] : {std::pair{"brush", "B"}, {"raise", "U"}}) {
                const QString kind =
                    QStringLiteral("%1 dab, %2").arg(name, isFitted ? "whole map in view" : "same zoom");
                const double time = dabMilliseconds(editor, key);
                report(kind + ", " + squared(side),
                       QString::asprintf("%6.2f ms  %5.2fx the smallest map", time,
                                         time / smallest.try_emplace(kind, time).first->second));
            }
        }
    }
}

void overlays()
{
    test::Editor editor;
    for (const int side : sides) {
        editor.open(rollingMap(side));
        editor.key("T");
        editor.key("Alt+1");
        editor.press(editor.at({side / 2, side / 2}));
        test::Dice dice(1);
        const double time = medianMilliseconds(41, [&] {
            editor.moveTo(editor.at(dice.cellOn({side, side})));
            while (!editor.session().overlay().isUpToDate())
                QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
            QCoreApplication::processEvents();
        });
        editor.release();
        editor.session().undo();
        report("a tank dragged, its viewshed drawn in both views, " + squared(side),
               QString::asprintf("%6.1f ms a move", time));
    }
}

void relief()
{
    test::Editor editor;
    editor.find<QAction>("view-relief").trigger();
    editor.relief().setFixedSize(1280, 720);
    double middling = 0;
    for (const int side : sides) {
        editor.open(rollingMap(side));
        editor.reliefAtRest();
        ReliefPlan plan;
        const double live = medianMilliseconds(41, [&] { plan = editor.relief().drawScene(); });
        QString figures = QString::asprintf("%6.1f ms  %7.0f triangles", live, plan.triangles);
        if (side == 1024) {
            middling = live;
            const double full = medianMilliseconds(5, [&] { editor.relief().drawScene(QuadTree::fullMesh); });
            figures += QString::asprintf("  %5.1fx as fast as the full mesh (%.0f ms)", full / live, full);
        } else if (side > 1024) {
            figures += QString::asprintf("  %5.2fx the 1024² frame", live / middling);
        }
        report("live frame, whole map, 1280 × 720, " + squared(side), figures);
    }
}

void memory()
{
#ifdef __GLIBC__
    const auto heap = [] { return double(mallinfo2().uordblks + mallinfo2().hblkhd); };
    for (const int side : sides) {
        const double before = heap();
        Document map = rollingMap(side);
        const auto perCell = [&] { return (heap() - before) / double(map.size().cellCount()); };
        const double plain = perCell();
        {
            const SightIndex index(map.terrain());
            const double indexed = perCell();
            // From high up, nearly every tile is written. The horizons' memory is kept, so it counts too.
            const Viewshed seen = whatIsSeen(index, {{side / 3, side / 2}, 3000_dm}, {15_dm, 25_dm});
            report("heap for a viewshed, " + squared(side),
                   QString::asprintf("%5.1f bytes a cell, and %.1f for the index", perCell() - indexed,
                                     indexed - plain));
        }
        const double kept = perCell() - plain;
        // The worst case: no tile of any layer can be shared.
        const CellRect all = map.size().bounds();
        for (int row = 20; row < side; row += tileSide) {
            map.layersIn(all, false).brushwork.fill({0, row, side, row + 1}, CoverCode::Scrub);
            map.putShape(
                map.unusedShapeId(),
                std::make_shared<PlacedShape>(
                    Shape{{centreOf({0, row}), centreOf({side, row})}, false, 20_m, 20_dm, CoverCode::Wadi}));
        }
        map.settle();
        report("heap for a map, " + squared(side),
               QString::asprintf("%5.1f bytes a cell; %.1f with shapes and brushwork in every tile", plain,
                                 perCell() - kept));
    }
#else
    report("heap for a map", "skipped: needs glibc");
#endif
}

const Benchmark editingBenchmark("editing", editing);
const Benchmark overlaysBenchmark("overlays", overlays);
const Benchmark reliefBenchmark("relief", relief);
const Benchmark memoryBenchmark("memory", memory);

} // namespace defilade::bench
