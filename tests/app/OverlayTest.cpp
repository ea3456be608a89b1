#include "core/sample/SampleMap.h"
#include "tests/support/Editor.h"
#include "tests/support/TestFiles.h"
#include "tests/support/TestMaps.h"
#include "widgets/panels/HeightEditor.h"

#include <QAbstractButton>
#include <QComboBox>

using namespace defilade;
using namespace defilade::test;

namespace {

const Overlay& settled(Editor& editor)
{
    if (!QTest::qWaitFor([&] { return editor.session().overlay().isUpToDate(); }, 60'000))
        qFatal("the overlay never caught up");
    return *editor.session().overlay().shown();
}

Exposure stateAt(Editor& editor, Cell cell)
{
    return Exposure(settled(editor).codes.at(cell));
}

} // namespace

class OverlayTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void itFollowsAUnitAStrokeAndAHeightInBothViews()
    {
        Editor editor;
        editor.open(Document(Layers::flat({40, 40}, 0_dm)));
        editor.key("Alt+1");
        VERIFY_CONTAINS(editor.session().overlay().lack(), "Place a unit");
        editor.key("T");
        editor.click(editor.at({5, 20}));
        QCOMPARE(stateAt(editor, {30, 20}), Exposure::Exposed);

        editor.key("5");
        editor.press(editor.at({20, 17}));
        editor.moveTo(editor.at({20, 23}));
        QCOMPARE(stateAt(editor, {30, 20}), Exposure::Hidden);
        editor.release();

        editor.key("V");
        settled(editor);
        const QImage plan = editor.plan().grab().toImage();
        const QImage relief = editor.reliefAtRest();
        const auto lightness = [&](Cell cell) {
            return std::pair(qGray(plan.pixel(editor.plan().mapFrom(&editor.window(), editor.at(cell)))),
                             qGray(relief.pixel(editor.relief().mapFrom(
                                 &editor.window(), editor.at(cell, Editor::View::Relief)))));
        };
        QVERIFY(lightness({32, 20}).first < lightness({25, 35}).first - 50);
        QVERIFY(lightness({32, 20}).second < lightness({25, 35}).second - 50);

        Editor::type(*editor.find<HeightEditor>("grove").findChild<HeightBox*>(), "2");
        QCOMPARE(stateAt(editor, {30, 20}), Exposure::HullDown);
        editor.press(editor.at({5, 20}));
        editor.moveTo(editor.at({35, 20}));
        QCOMPARE(stateAt(editor, {30, 20}), Exposure::Exposed);
        editor.release();

        Editor::type(editor.find<QWidget>("overlay-range"), "100");
        Editor::type(editor.find<QWidget>("overlay-sector"), "90");
        QCOMPARE(settled(editor).codes.at({35, 10}), int(Exposure::Exposed));
        QCOMPARE(settled(editor).codes.at({35, 9}), outOfScope);
        QCOMPARE(settled(editor).codes.at({30, 20}), outOfScope);
    }

    void aQuickDragNeverBlanksItAndEndsOnTheLastPlace()
    {
        Editor editor;
        Dice dice(3);
        editor.open(dressed(randomGround({1500, 1500}, Land::Rolling, dice), dice));
        editor.key("T");
        editor.click(editor.at({700, 700}));
        for (const char* key : {"Alt+1", "Alt+2", "Alt+4"}) {
            editor.key(key);
            settled(editor);
            editor.press(editor.at(editor.markers().units.begin()->second.cell));
            for (int step = 0; step < 15; ++step) {
                editor.moveTo(editor.at(dice.cellOn({1500, 1500})));
                QVERIFY(editor.session().overlay().shown());
            }
            editor.release();
            const Overlay& overlay = settled(editor);
            QCOMPARE(overlay.question.observers[0].eye.cell, editor.markers().units.begin()->second.cell);
            QVERIFY(overlay.codes == codesFor(SightIndex(editor.terrain()), overlay.question));
        }
        editor.key("Alt+5");
        editor.onMessage(QMessageBox::Discard);
        editor.open(drawnMap({"..", ".."})); // while that is being worked out
        QCOMPARE(settled(editor).codes.size(), (MapSize{2, 2}));
    }

    void aLinesOwnHeightCountsEvenOnAUnit()
    {
        Editor editor;
        editor.open(drawnMap(QStringList(9, "......g.........")));
        editor.key("T");
        editor.click(editor.at({1, 4}));
        editor.key("L");
        editor.drag(editor.at({1, 4}), editor.at({14, 4}));
        editor.key("Alt+1");
        Editor::type(editor.find<QWidget>("viewer-height"), "20");
        QCOMPARE(editor.line().exposure, Exposure::Exposed);
        QCOMPARE(stateAt(editor, {14, 4}), Exposure::Exposed);
    }

    void severalUnitsLeaveDeadGroundWhichIsExported()
    {
        Editor editor;
        editor.open(drawnMap(QStringList(9, "......g..g......")));
        editor.key("T");
        for (const Cell cell : {Cell{1, 1}, Cell{1, 7}, Cell{14, 4}})
            editor.click(editor.at(cell));
        editor.key("Alt+3");
        settled(editor);
        editor.onFileDialog(editor.path("count"));
        editor.find<QAction>("export-overlay").trigger();
        const ReadTiff counts = readTiff(editor.path("count.tif"));
        QCOMPARE(counts.at({3, 4}), 2.0);
        QCOMPARE(counts.at({7, 4}), 0.0);
        QCOMPARE(counts.at({12, 4}), 1.0);
    }

    void theExposureMapLooksFromAMarkedRoad()
    {
        Editor editor;
        editor.open(drawnMap({"r....g...", ".r...g...", ".r...g..r"}));
        editor.key("Alt+5");
        QCOMPARE(settled(editor).watchers, 27);
        QTest::keyClick(&editor.find<QComboBox>("overlay-watchers"), Qt::Key_Down);
        QCOMPARE(settled(editor).watchers, 4);
        QTest::keyClick(&editor.find<QComboBox>("overlay-watchers"), Qt::Key_Down);
        VERIFY_CONTAINS(editor.session().overlay().lack(), "Mark an area");
        editor.plan().setFocus();
        editor.key("W");
        editor.click(editor.at({1, 1}));
        QCOMPARE(settled(editor).counts->at({3, 1}), 3);
        QCOMPARE(settled(editor).counts->at({7, 1}), 0);
        editor.key("M");
        editor.press(editor.at({7, 0}), Qt::LeftButton, Qt::ShiftModifier);
        editor.moveTo(editor.at({8, 0}));
        editor.release();
        QCOMPARE(settled(editor).counts->at({7, 1}), 2);
    }

    void aHeavyOverlayRefinesAndCanBeCancelled()
    {
        Editor editor;
        editor.open(sampleMap());
        editor.key("Alt+5");
        Editor::type(editor.find<QWidget>("overlay-spacing"), "10");
        const LiveOverlay& overlay = editor.session().overlay();
        QTRY_VERIFY(overlay.shown() && overlay.shown()->question.every == 1);
        const int first = overlay.shown()->watchers;
        QTRY_VERIFY(overlay.shown()->watchers > first);
        editor.click(editor.find<QAbstractButton>("overlay-stop"));
        QVERIFY(overlay.isStopped());
        const int stoppedAt = overlay.shown()->watchers;
        QTest::qWait(700);
        QCOMPARE(overlay.shown()->watchers, stoppedAt);
        QVERIFY(!editor.find<QAction>("export-overlay").isEnabled());
    }
};

WINDOW_TEST_MAIN(OverlayTest)
#include "OverlayTest.moc"
