#include "core/sample/SampleMap.h"
#include "tests/support/Editor.h"
#include "tests/support/TestMaps.h"
#include "widgets/panels/HeightEditor.h"

#include <QDockWidget>
#include <QScreen>
#include <QSignalSpy>

using namespace defilade;
using namespace defilade::test;
using View = Editor::View;

namespace {

bool isGreen(QRgb colour)
{
    return qGreen(colour) > qRed(colour) + 4 && qGreen(colour) > qBlue(colour) + 15;
}

int pixelsWhere(const QImage& image, const std::function<bool(QRgb)>& test)
{
    int count = 0;
    CellRect{0, 0, image.width(), image.height()}.forEach(
        [&](Cell at) { count += test(image.pixel(at.col, at.row)); });
    return count;
}

class PaintCounter : public QObject {
public:
    int count = 0;

protected:
    bool eventFilter(QObject*, QEvent* event) override
    {
        count += event->type() == QEvent::Paint;
        return false;
    }
};

} // namespace

class ViewsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// Also run at other display scalings.
    void pictureAndPickingAgree()
    {
        Editor editor;
        Dice dice(1);
        editor.open(bare(randomGround({24, 24}, Land::Rolling, dice)));
        editor.key("5");
        for (int step = 0; step < 4; ++step)
            editor.key("[");
        editor.click(editor.at({5, 18}, View::Relief));
        editor.click(editor.at({19, 6}, View::Plan));
        editor.key("V");
        QCOMPARE(lettersOf(editor.terrain()).join("").count('g'), 2);

        const QImage plan = editor.plan().grab().toImage();
        const QImage relief = editor.reliefAtRest();
        const auto colourAt = [&](Cell cell, View view) {
            const QWidget& widget =
                view == View::Plan ? static_cast<QWidget&>(editor.plan()) : editor.relief();
            return (view == View::Plan ? plan : relief)
                .pixel(widget.mapFrom(&editor.window(), editor.at(cell, view)) * widget.devicePixelRatioF());
        };
        for (const Cell cell : {Cell{5, 18}, Cell{19, 6}})
            for (const View view : {View::Plan, View::Relief}) {
                QCOMPARE(editor.terrain().coverAt(cell), CoverCode::Grove);
                QVERIFY(isGreen(colourAt(cell, view)));
                QVERIFY(!isGreen(colourAt(cell + Cell{2, 0}, view)));
            }
    }

    void markersAreDraggedAndRaysDrawnInTheRelief()
    {
        Editor editor;
        editor.open(Document(Layers::flat({30, 30}, 0_dm)));
        const auto isRay = [](QRgb colour) { return colour == colourOf(Exposure::Exposed).rgb(); };
        QCOMPARE(pixelsWhere(editor.reliefAtRest(), isRay), 0);
        editor.key("L");
        editor.drag(editor.at({3, 20}, View::Relief), editor.at({25, 20}, View::Relief));
        QVERIFY(pixelsWhere(editor.reliefAtRest(), isRay) > 200);
        editor.key("T");
        editor.drag(editor.at({10, 10}, View::Relief), editor.at({15, 26}, View::Relief));
        QCOMPARE(editor.markers().units.begin()->second.cell, (Cell{15, 26}));
    }

    void atEyeLevelAGroveHidesWhatTheRuleSaysItHides()
    {
        Document map = drawnMap(QStringList(9, ".....ggg...."));
        Markers markers;
        markers.add(SightLine{{{0, 4}}, {{11, 4}}});
        map.setMarkers(markers);
        Editor editor;
        editor.open(map);
        editor.key("F7");
        const auto isTurret = [](QRgb colour) { return qBlue(colour) > qRed(colour) + 70; };
        const auto isHull = [](QRgb colour) { return qRed(colour) > qBlue(colour) + 120; };
        for (const auto& [height, state] :
             {std::pair{"5", Exposure::Hidden}, {"2.1", Exposure::HullDown}, {"0.5", Exposure::Exposed}}) {
            Editor::type(*editor.find<HeightEditor>("grove").findChild<HeightBox*>(), height);
            QCOMPARE(editor.line().exposure, state);
            const QImage picture = editor.reliefAtRest();
            QCOMPARE(pixelsWhere(picture, isTurret) > 0, state != Exposure::Hidden);
            QCOMPARE(pixelsWhere(picture, isHull) > 0, state == Exposure::Exposed);
        }
    }

    void panningZoomingAndOrbitingLeaveTheMapAlone()
    {
        Editor editor;
        editor.open(sampleMap());
        editor.key("B");
        const QPoint fitted = editor.at({100, 100});
        editor.wheel(fitted, 3);
        QVERIFY((editor.at({100, 100}) - fitted).manhattanLength() <= 2);
        editor.drag(fitted, fitted + QPoint(30, 0), Qt::MiddleButton);
        QTest::keyPress(editor.window().windowHandle(), Qt::Key_Space);
        editor.drag(fitted, fitted + QPoint(0, 20));
        QTest::keyRelease(editor.window().windowHandle(), Qt::Key_Space);
        QVERIFY((editor.at({100, 100}) - fitted - QPoint(30, 20)).manhattanLength() <= 3);
        editor.key("Ctrl+0");
        QCOMPARE(editor.at({100, 100}), fitted);

        const QPoint middle = editor.at({150, 150}, View::Relief);
        const MapPoint eye = editor.relief().camera().eye().at;
        editor.drag(middle, middle + QPoint(60, 0), Qt::RightButton);
        QVERIFY(distance(eye, editor.relief().camera().eye().at) > 500_m);
        QVERIFY(!editor.session().isModified());
    }

    void detailFollowsTheBudgetUpToEveryCell()
    {
        Editor editor;
        Dice dice(2);
        editor.open(bare(randomGround({513, 513}, Land::Rolling, dice)));
        QVERIFY(editor.relief().drawScene(5000).triangles <= 5000);
        editor.relief().frame({250, 250, 300, 300}, {0}, {80});
        const ReliefPlan generous = editor.relief().drawScene(1e7);
        QVERIFY(generous.isFinest);
        QVERIFY(std::ranges::all_of(generous.quads, [](const QuadPlan& quad) { return quad.stride == 1; }));
    }

    void anIdleWindowDrawsNothing()
    {
        Editor editor;
        editor.open(sampleMap());
        editor.reliefAtRest();
        QTest::qWait(200);
        PaintCounter paints;
        qApp->installEventFilter(&paints);
        const QSignalSpy frames(&editor.relief(), &ReliefView::frameSwapped);
        QTest::qWait(800);
        QCOMPARE(paints.count, 0);
        QCOMPARE(frames.count(), 0);
    }

    void theReliefSurvivesMovingToAnotherWindow()
    {
        Editor editor;
        editor.open(sampleMap());
        QWidget* home = editor.relief().parentWidget();
        QWidget other;
        editor.relief().setParent(&other);
        editor.relief().show();
        other.show();
        QVERIFY(QTest::qWaitForWindowExposed(&other));
        const int green = pixelsWhere(editor.reliefAtRest(), isGreen);
        editor.relief().setParent(home);
        QVERIFY(green > 500);
    }
    void theSightKeyLooksThroughTheSelectedUnitEvenFromThePlan()
    {
        Editor editor;
        editor.open(sampleMap());
        const Cell tank = editor.markers().units.begin()->second.cell;
        editor.key("Ctrl+1");
        editor.click(editor.at(tank));
        editor.key("F7");
        QVERIFY(editor.relief().isVisible());
        QCOMPARE(cellAt(editor.relief().camera().eye().at), tank);
    }

    void floatingThePanelsLeavesTheReliefDrawn()
    {
        Editor editor;
        editor.open(sampleMap());
        for (const bool floats : {true, false}) {
            for (QDockWidget* dock : editor.window().findChildren<QDockWidget*>())
                dock->setFloating(floats);
            QTest::qWait(100);
            QVERIFY(pixelsWhere(editor.reliefAtRest(), isGreen) > 500);
        }
    }

    void theReliefComesBackAfterBeingHidden()
    {
        Editor editor;
        editor.open(sampleMap());
        for (const char* keys : {"Ctrl+2", "Ctrl+1", "Ctrl+2"}) {
            editor.key(keys);
            QTest::qWait(100);
        }
        const QPoint sky(20, editor.relief().height() / 8);
        const QColor drawn = editor.reliefAtRest().pixelColor(sky);
        const QPoint place = editor.in(editor.relief(), sky);
        const auto onScreen = [&] {
            return editor.window()
                .screen()
                ->grabWindow(editor.window().winId(), place.x(), place.y(), 1, 1)
                .toImage()
                .pixelColor(0, 0);
        };
        QTRY_COMPARE(onScreen(), drawn);
    }
};

WINDOW_TEST_MAIN(ViewsTest)
#include "ViewsTest.moc"
