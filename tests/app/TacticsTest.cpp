#include "core/edit/tactics/HeightTrial.h"
#include "core/edit/tactics/LiveMovement.h"
#include "core/edit/tactics/LivePositions.h"
#include "core/edit/tactics/LiveSolver.h"
#include "tests/support/Editor.h"
#include "tests/support/TestFiles.h"
#include "tests/support/TestMaps.h"
#include "widgets/panels/HeightEditor.h"
#include "widgets/panels/ProfileChart.h"
#include "widgets/panels/RangeSlider.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDockWidget>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>
#include <QTreeWidget>

using namespace defilade;
using namespace defilade::test;

namespace {

/// Open ground, 40 cells square, with these letters from cell 20,`top` down.
Document fieldWith(const QString& column, int top = 0)
{
    QStringList rows(40, QString(40, '.'));
    for (int index = 0; index < column.size(); ++index)
        rows[top + index][20] = column[index];
    return drawnMap(rows);
}

QString textOf(Editor& editor, const QString& label)
{
    return editor.find<QLabel>(label).text();
}

QString cellOf(Editor& editor, const QString& table, int row, int column)
{
    const QTreeWidgetItem* item = editor.find<QTreeWidget>(table).topLevelItem(row);
    return item ? item->text(column) : QString();
}

void clickRow(Editor& editor, const QString& name, int row)
{
    const auto& table = editor.find<QTreeWidget>(name);
    QCoreApplication::processEvents();
    editor.click(editor.in(*table.viewport(), table.visualItemRect(table.topLevelItem(row)).center()));
}

template <typename Button = QPushButton>
void push(Editor& editor, const QString& name)
{
    QCoreApplication::processEvents(); // so that it is laid out
    const auto& button = editor.find<Button>(name);
    editor.click(editor.in(button, {8, button.height() / 2}));
}

/// A sight line, kept as a check of what it is now.
void pinCheck(Editor& editor, Cell from, Cell to)
{
    editor.key("L");
    editor.drag(editor.at(from), editor.at(to));
    editor.key("Shift+P");
}

} // namespace

class TacticsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aCheckFollowsEveryEditAndIsMendedInOneClick()
    {
        Editor editor;
        editor.open(fieldWith({}));
        pinCheck(editor, {5, 20}, {35, 20});
        QTRY_COMPARE(cellOf(editor, "check-list", 0, 1), "+2.5 m");
        editor.key("Esc");
        QCOMPARE(LiveChecks::of(editor.session()).selected(), CheckId::None);

        editor.key("5");
        editor.press(editor.at({20, 17}));
        editor.moveTo(editor.at({20, 23}));
        QTRY_COMPARE(textOf(editor, "check-tally"), "0 passing, 1 failing");
        editor.release();

        clickRow(editor, "check-list", 0);
        VERIFY_CONTAINS(textOf(editor, "verdict"), "Blocked by grove");
        QTRY_COMPARE(textOf(editor, "check-proposal"), "Lower grove from 5.0 m to 2.5 m");
        push<QToolButton>(editor, "check-mend");
        QTRY_COMPARE(textOf(editor, "check-summary"),
                     "Passes by 0.0 m. Marginal: half a metre of error would flip it.");
        editor.key("Ctrl+Z");
        QTRY_COMPARE(cellOf(editor, "check-list", 0, 1), "−2.5 m");
        editor.key("Del");
        QVERIFY(SavedChecks::of(editor.session().document()).empty());
    }

    void checksFromOnePostKeepTheirViewerAndShowWhatHexRulesSay()
    {
        Editor editor;
        editor.open(fieldWith("w", 20));
        pinCheck(editor, {5, 20}, {35, 20});
        pinCheck(editor, {5, 20}, {35, 5});
        const auto& checks = SavedChecks::of(editor.session().document());
        QCOMPARE(checks.size(), 2U);
        QCOMPARE(checks.rbegin()->second.from.place.middle(), Cell({5, 20}));
        QCOMPARE(checks.rbegin()->second.to.place.middle(), Cell({35, 5}));
        QVERIFY(editor.markers().lines.empty());

        editor.find<QAction>("hex-new-asl").trigger();
        editor.find<QDockWidget>("checks").raise();
        QTRY_COMPARE(cellOf(editor, "check-list", 1, 2), "holds");
        editor.session().apply({}, [](Edit& edit) { edit.paint({18, 0, 30, 40}, CoverCode::Grove); });
        QTRY_COMPARE(cellOf(editor, "check-list", 1, 2), "fails");
    }

    void areaChecksAreDrawnExportedAndImported()
    {
        Editor editor;
        editor.open(fieldWith(QString(40, 'r')));
        editor.key("Shift+C");
        editor.click(editor.at({5, 20}));
        editor.drag(editor.at({20, 5}), editor.at({20, 14}));
        editor.drag(editor.at({2, 2}), editor.at({4, 4}));
        editor.drag(editor.at({30, 30}), editor.at({33, 32}));
        const auto drawn = SavedChecks::of(editor.session().document());
        QCOMPARE(drawn.size(), 2);
        QCOMPARE(drawn.at(CheckId{1}).to.place.bounds(), (CellRect{20, 5, 21, 15}));
        QVERIFY(drawn.at(CheckId{2}).from.place.cellCount() == 9 &&
                drawn.at(CheckId{2}).must == Check::Must::NotSee);
        QTRY_COMPARE(textOf(editor, "check-summary"), "Fails by 2.5 m. 100.0% of the target is seen.");

        editor.onFileDialog(editor.path("checks.csv"));
        editor.find<QAction>("export-checks").trigger();
        editor.key("Ctrl+Z");
        editor.key("Ctrl+Z");
        editor.onFileDialog(editor.path("checks.csv"));
        editor.find<QAction>("import-checks").trigger();
        QVERIFY(SavedChecks::of(editor.session().document()) == drawn);

        writeBytes(editor.path("bad.csv"), "must,from_col,from_row,to_col,to_row\nsee,0,0,99,0\n");
        editor.onFileDialog(editor.path("bad.csv"));
        editor.onMessage(QMessageBox::Ok);
        editor.find<QAction>("import-checks").trigger();
        VERIFY_CONTAINS(editor.lastMessage(), "line 2");
    }

    void aSliderShowsItsRangeAndWhatADragFlips()
    {
        Editor editor;
        editor.open(fieldWith("ggggg", 18));
        pinCheck(editor, {5, 20}, {35, 20});
        editor.find<QDockWidget>("catalogue").raise();
        const auto& slider = static_cast<RangeSlider&>(*editor.find<HeightEditor>("grove").slider());
        const auto& other = static_cast<RangeSlider&>(*editor.find<HeightEditor>("stone").slider());
        QTRY_VERIFY(slider.solution() && slider.solution()->range == HeightRange{26_dm});
        QVERIFY(other.solution()->satisfiesAll());
        QTRY_VERIFY(LiveChecks::of(editor.session()).isUpToDate());

        editor.press(editor.in(slider, {slider.width() / 3 + 2, slider.height() / 2}));
        editor.moveTo(editor.in(slider, {8, slider.height() / 2}));
        const HeightTrial& trial = HeightTrial::of(editor.session());
        QTRY_VERIFY(textOf(editor, "height-advice").startsWith("Now failing: “5,20 must not see 35,20”."));
        QTRY_VERIFY(trial.shift() && trial.shift()->codes.at({30, 20}) == HeightTrial::Shift::Gained);
        QCOMPARE(trial.shift()->codes.at({10, 20}), HeightTrial::Shift::Same);
        QTRY_VERIFY(other.solution()->hopeless.size() == 1);
        editor.release();
        QVERIFY(!trial.shift());
    }

    void aRayAndAnOverlayShowSpotting()
    {
        Editor editor;
        editor.open(fieldWith("g", 20));
        editor.key("L");
        editor.drag(editor.at({5, 20}), editor.at({20, 20}));
        VERIFY_CONTAINS(editor.window().findChild<ProfileChart*>()->accessibleDescription(),
                        "Spotting × 0.35");
        editor.key("Alt+1");
        push<QCheckBox>(editor, "overlay-spotting");
        QTRY_COMPARE(mappedSpotting(editor.session().overlay().shown()->codes.at({20, 20})), 0.35);
    }

    void aRouteFollowsShellingAndHidesFromObservers()
    {
        Editor editor;
        editor.open(fieldWith(QString(40, 'w')));
        editor.key("Shift+R");
        editor.drag(editor.at({5, 20}), editor.at({35, 20}));
        QTRY_COMPARE(textOf(editor, "route-summary"), "No route: the goal can't be reached");
        editor.key("Shift+H");
        const QImage before = editor.reliefAtRest();
        const QImage planBefore = editor.plan().grab().toImage();
        for (int round = 0; round < 6; ++round)
            editor.click(editor.at({20, 20}));
        QTRY_COMPARE(textOf(editor, "route-summary"), "54 s for 300 m, no risk of bogging");
        QVERIFY(editor.reliefAtRest() != before && editor.plan().grab().toImage() != planBefore);

        editor.key("Shift+E");
        editor.click(editor.at({10, 5}));
        QTRY_COMPARE(cellOf(editor, "route-stretches", 0, 1), "300 m");
        editor.key("Shift+R");
        editor.drag(editor.at({35, 20}), editor.at({25, 20}));
        QTRY_COMPARE(cellOf(editor, "route-stretches", 0, 2), "36 s");
        editor.key("Shift+N");
        const auto& movement = *editor.session().findChild<LiveMovement*>();
        QTRY_VERIFY(movement.answer().reach && movement.answer().reach->at({25, 20}) == 2);

        editor.find<QAction>("repair-all").trigger();
        QTRY_VERIFY(!movement.answer().route->isFound() && movement.answer().reach->at({25, 20}) == 0);
    }

    void aRouteHidesFromTheUnitsWhereverTheyAreMoved()
    {
        Editor editor;
        editor.open(fieldWith(QString(40, 'g')));
        editor.key("T");
        editor.click(editor.at({30, 20}));
        editor.key("Shift+R");
        editor.drag(editor.at({5, 5}), editor.at({5, 35}));
        push<QCheckBox>(editor, "route-use-units");
        QTRY_VERIFY(textOf(editor, "route-summary").contains("Never seen"));
        editor.key("V");
        editor.drag(editor.at({30, 20}), editor.at({12, 20}));
        QTRY_COMPARE(cellOf(editor, "route-stretches", 0, 1), "145 m"); // the dash to the grove
    }

    void undoInTheMiddleOfSlidingLeavesASoundHistory()
    {
        Document map = fieldWith({});
        map.setPart(RoutePlan{.from = Cell{5, 5}, .to = Cell{5, 35}, .observers = {{12, 20}}});
        Editor editor;
        editor.open(map);
        editor.key("Shift+R");
        QCoreApplication::processEvents();
        const auto& slider = editor.find<QSlider>("route-caution");
        editor.press(editor.in(slider, {slider.width() - 6, slider.height() / 2}));
        editor.moveTo(editor.in(slider, slider.rect().center()));
        QVERIFY(RoutePlan::of(editor.session().document()).caution < 0.8);
        editor.session().undo();
        editor.moveTo(editor.in(slider, {6, slider.height() / 2}));
        editor.release();
        QVERIFY(editor.session().document() == map);
        QVERIFY(editor.session().history().canRedo());
    }

    void aBuildingFallsOnItsTeamAndIsUndone()
    {
        Editor editor;
        editor.open(fieldWith("mmm", 19));
        pinCheck(editor, {5, 20}, {35, 20});
        editor.drag(editor.at({5, 20}), editor.at({35, 20}));
        editor.key("Shift+H");
        editor.click(editor.at({20, 20}), Qt::ShiftModifier);
        QCOMPARE(cellOf(editor, "team-list", 0, 1), "100%");
        VERIFY_CONTAINS(textOf(editor, "shell-cover"), "40%");
        editor.key("Alt+1"); // the team's view, through its own house
        QTRY_VERIFY(editor.session().overlay().isUpToDate());
        QCOMPARE(Exposure(editor.session().overlay().shown()->codes.at({20, 5})), Exposure::Exposed);
        editor.key("Alt+0");
        for (int round = 0; round < 3; ++round)
            push(editor, "shell-fire");
        QCOMPARE(cellOf(editor, "team-list", 0, 1), "70%");
        QVERIFY(editor.line().ray.isClear());
        const LiveChecks& checks = LiveChecks::of(editor.session());
        QTRY_VERIFY(checks.isUpToDate() && !checks.verdictOn(CheckId{1})->passes);
        editor.key("Ctrl+Z");
        QCOMPARE(cellOf(editor, "team-list", 0, 1), "100%");
        QTRY_VERIFY(checks.verdictOn(CheckId{1})->passes);
        push(editor, "shell-repair");
        QCOMPARE(cellOf(editor, "team-list", 0, 2), "0%");
    }

    void hullDownPositionsAreFoundAndOccupied()
    {
        Editor editor;
        editor.open(fieldWith("www", 19));
        editor.key("Shift+T");
        editor.click(editor.at({0, 20}));
        editor.key("Shift+A");
        editor.drag(editor.at({15, 20}), editor.at({30, 20}));
        QTRY_COMPARE(cellOf(editor, "position-list", 0, 1), "100%");
        clickRow(editor, "position-list", 0);
        VERIFY_CONTAINS(textOf(editor, "position-detail"), "The gun bears");
        push(editor, "position-occupy");
        QCOMPARE(editor.markers().units.begin()->second.cell, (Cell{21, 20}));
        QCOMPARE(editor.line().exposure, Exposure::HullDown);
    }

    void unitTypesAreEdited()
    {
        Editor editor;
        editor.open(fieldWith({}));
        editor.onDialog([](QWidget& dialog) {
            dialog.findChild<QAction*>("T-55 (approx.)")->trigger();
            Editor::type(*dialog.findChild<QWidget*>("unit-depression"), "-4\r");
            Editor::type(*dialog.findChild<QWidget*>("unit-hull-top"), "9\r");
            dialog.close();
        });
        editor.find<QAction>("unit-types").trigger();
        const UnitType added = editor.terrain().catalogue().units.last();
        QCOMPARE(added.vehicle->gunDepression.value, -4.0);
        QCOMPARE(added.vehicle->hullTop, added.top);
        QCOMPARE(editor.find<QComboBox>("route-unit").itemText(1), "T-55 (approx.)");
    }
};

WINDOW_TEST_MAIN(TacticsTest)
#include "TacticsTest.moc"
