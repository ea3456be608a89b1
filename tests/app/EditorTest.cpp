#include "tests/support/Editor.h"
#include "core/io/MapFile.h"
#include "core/sample/SampleMap.h"
#include "tests/support/TestFiles.h"
#include "tests/support/TestMaps.h"
#include "widgets/panels/HeightEditor.h"
#include "widgets/panels/PalettePanel.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QLabel>
#include <QMenu>
#include <QStyleOptionSlider>

using namespace defilade;
using namespace defilade::test;

namespace {

Document flatMap()
{
    return Document(Layers::flat({40, 40}, 0_dm));
}

QPoint handleOf(Editor& editor, const QString& name)
{
    const QSlider& slider = *editor.find<HeightEditor>(name).slider();
    QStyleOptionSlider option;
    option.initFrom(&slider);
    option.maximum = slider.maximum();
    option.sliderPosition = slider.value();
    return editor.in(
        slider, slider.style()->subControlRect(QStyle::CC_Slider, &option, QStyle::SC_SliderHandle).center());
}

template <typename Code>
void chooseInPalette(Editor& editor, Code code)
{
    const auto& palette = *editor.window().findChild<PalettePanel*>();
    editor.click(editor.in(*palette.viewport(), palette.visualItemRect(palette.itemFor(code)).center()));
}

} // namespace

class EditorTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theMainJob()
    {
        Editor editor;
        editor.click(editor.find<QAbstractButton>("welcome-sample"));
        QVERIFY(editor.session().document() == sampleMap());
        QVERIFY(editor.plan().hasFocus());
        const QLabel& verdict = editor.find<QLabel>("verdict");

        editor.key("L");
        editor.drag(editor.at({20, 100}), editor.at({60, 104}));
        VERIFY_CONTAINS(verdict.text(), "Exposed");

        // The line is blocked while the stroke is still being drawn.
        editor.key("5");
        editor.press(editor.at({40, 90}));
        editor.moveTo(editor.at({40, 115}));
        VERIFY_CONTAINS(verdict.text(), "Blocked by grove");
        editor.release();

        const int steps = editor.session().history().count();
        QPoint handle = handleOf(editor, "grove");
        editor.press(handle);
        for (int pixel = 0; pixel < 60 && !editor.line().ray.isClear(); ++pixel)
            editor.moveTo(handle -= QPoint(1, 0));
        QVERIFY(editor.line().ray.isClear());
        editor.release();
        QVERIFY(editor.terrain().catalogue()[CoverCode::Grove].height < 50_dm);
        QCOMPARE(editor.session().history().count(), steps + 1);

        editor.key("T");
        editor.click(editor.at({42, 46}));
        editor.key("A");
        editor.click(editor.at({50, 70}));
        VERIFY_CONTAINS(verdict.text(), "the hull can be hit");
        QPoint tank = editor.at({42, 46});
        editor.press(tank);
        for (int pixel = 0; pixel < 40 && editor.line().exposure == Exposure::Exposed; ++pixel)
            editor.moveTo(tank -= QPoint(0, 1));
        editor.release();
        QCOMPARE(verdict.text(), "Hull-down behind a crest: the hull can't be hit");

        QVERIFY(editor.window().isWindowModified());
        editor.onFileDialog(editor.path("battle v1.2"));
        editor.key("Ctrl+S");
        QVERIFY(!editor.window().isWindowModified());
        const Document saved = editor.session().document();
        editor.find<QAction>("sample").trigger();
        editor.onFileDialog(editor.path("battle v1.2.defilade"));
        editor.key("Ctrl+O");
        QVERIFY(editor.session().document() == saved);
        VERIFY_CONTAINS(editor.find<QMenu>("recent").actions().first()->text(), "battle v1.2.defilade");
    }

    void undoRedoAndEscape()
    {
        Editor editor;
        editor.open(flatMap());
        editor.key("B");
        editor.key("[");
        editor.key("[");
        editor.click(editor.at({5, 5}));
        QCOMPARE(lettersOf(editor.terrain())[5].left(9), "....ggg..");
        const Document painted = editor.session().document();

        editor.press(editor.at({20, 20}));
        editor.moveTo(editor.at({30, 20}));
        editor.key("Esc");
        editor.moveTo(editor.at({30, 30}));
        editor.release();
        QVERIFY(editor.session().document() == painted);

        QPoint handle = handleOf(editor, "grove");
        editor.press(handle);
        editor.moveTo(handle + QPoint(20, 0));
        QVERIFY(editor.session().document() != painted);
        editor.key("Esc");
        editor.moveTo(handle + QPoint(25, 0));
        editor.release();
        QVERIFY(editor.session().document() == painted);

        for (const char* redo : {"Ctrl+Y", "Ctrl+Shift+Z"}) {
            editor.key("Ctrl+Z");
            QVERIFY(editor.session().document() == flatMap());
            editor.key(redo);
            QVERIFY(editor.session().document() == painted);
        }
    }

    void linesArePinnedDraggedAndGivenHeights()
    {
        Editor editor;
        editor.open(flatMap());
        editor.key("L");
        editor.drag(editor.at({2, 2}), editor.at({30, 2}));
        editor.drag(editor.at({2, 10}), editor.at({30, 10}));
        QCOMPARE(editor.markers().lines.size(), 1U);
        editor.key("P");
        editor.drag(editor.at({2, 20}), editor.at({30, 20}));
        QCOMPARE(editor.markers().lines.size(), 2U);
        editor.drag(editor.at({2, 10}), editor.at({4, 14}));
        editor.drag(editor.at({30, 10}), editor.at({35, 14}));
        QCOMPARE(editor.line().eye.cell, (Cell{4, 14}));
        QCOMPARE(editor.line().targetCell, (Cell{35, 14}));

        Editor::type(editor.find<QWidget>("viewer-height"), "12.5");
        QTest::keyClick(&editor.find<QComboBox>("target"), Qt::Key_Down);
        QCOMPARE(editor.line().eye.height, 125_dm);
        QCOMPARE(editor.line().target.top, 17_dm);
        editor.plan().setFocus();
        editor.key("Del");
        QCOMPARE(editor.markers().lines.size(), 1U);
    }

    void arcsFollowTheTankItsRangeAndOneStructuresHeight()
    {
        Editor editor;
        editor.open(Document(Layers::flat({110, 110}, 0_dm)));
        editor.key("T");
        editor.click(editor.at({55, 55}));
        const auto east = [&] {
            return editor.session().readings().arcs().begin()->second.bearings[45].state;
        };
        editor.drag(editor.at({55, 5}), editor.at({55, 25}));
        QCOMPARE(editor.markers().units.begin()->second.range, 300_m);
        QCOMPARE(east(), Exposure::Exposed);

        chooseInPalette(editor, StructureCode::Wall);
        editor.press(editor.at({56, 45}));
        editor.moveTo(editor.at({56, 65}));
        QCOMPARE(east(), Exposure::HullDown);
        editor.release();

        const QPoint handle = handleOf(editor, "structure-height");
        editor.drag(handle, handle + QPoint(30, 0));
        QCOMPARE(east(), Exposure::Hidden);
        QCOMPARE(editor.terrain().catalogue()[StructureCode::Wall].height, 16_dm);

        editor.key("V");
        editor.drag(editor.at({55, 55}), editor.at({70, 55}));
        QCOMPARE(east(), Exposure::Exposed);
    }

    void theKeyboardAloneCanDraw()
    {
        Editor editor;
        editor.open(flatMap());
        for (const char* key : {"L", "Left", "Return", "Shift+Right", "Down", "Return"})
            editor.key(key);
        QCOMPARE(editor.line().targetCell - editor.line().eye.cell, (Cell{10, 1}));
    }

    void enterOnAMarkerThatIsGoneDoesNothing()
    {
        Editor editor;
        editor.open(flatMap());
        editor.key("T");
        editor.click(editor.at({5, 5}));
        editor.key("V");
        editor.click(editor.at({5, 5}));
        for (const char* key : {"Del", "Return", "Return"})
            editor.key(key);
        QVERIFY(editor.session().document() == flatMap());
    }

    void whatIsStillBeingTypedIsSaved()
    {
        Editor editor;
        editor.open(flatMap());
        auto& field = *editor.find<HeightEditor>("grove").findChild<HeightBox*>();
        field.setFocus();
        field.selectAll();
        QTest::keyClicks(&field, "9");
        editor.key("Ctrl+S");
        QCOMPARE(openMap(editor.path("opened.defilade")).document.catalogue()[CoverCode::Grove].height,
                 90_dm);
    }

    void afterEnterInAFieldKeysAreShortcutsAgain()
    {
        Editor editor;
        editor.open(flatMap());
        auto& field = *editor.find<HeightEditor>("grove").findChild<HeightBox*>();
        field.setFocus();
        field.selectAll();
        for (const char* key : {"2", "Return", "3"})
            editor.key(key);
        QCOMPARE(editor.terrain().catalogue()[CoverCode::Grove].height, 20_dm);
        QCOMPARE(editor.window().toolbox().settings().cover, CoverCode::Scrub);
    }

    void selectingOrShowingAnOverlayLeavesTheViewsInPlace()
    {
        Editor editor;
        editor.open(sampleMap());
        const QRect before = editor.plan().geometry();
        for (const Selection selection : {Selection(UnitId{1}), Selection(StructureId{1})}) {
            editor.session().select(selection);
            editor.key("Alt+1");
            QTest::qWait(50);
            QCOMPARE(editor.plan().geometry(), before);
        }
    }

    void unsavedWorkIsNeverLostUnasked()
    {
        Editor editor;
        editor.open(flatMap());
        editor.key("B");
        editor.click(editor.at({5, 5}));
        const Document painted = editor.session().document();

        editor.onMessage(QMessageBox::Cancel);
        editor.key("Ctrl+Q");
        QVERIFY(editor.window().isVisible());
        VERIFY_CONTAINS(editor.lastMessage(), "Save the changes to “opened”?");

        editor.onDialog([](QWidget& dialog) {
            Editor::type(*dialog.findChild<QWidget*>("width"), "0.5");
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        editor.onMessage(QMessageBox::Save);
        editor.key("Ctrl+N");
        QCOMPARE(editor.session().document().size(), (MapSize{50, 300}));
        QVERIFY(openMap(editor.path("opened.defilade")).document == painted);
    }

    void aFailedOpenOrSaveLeavesTheOpenMapAlone()
    {
        Editor editor;
        editor.open(flatMap());
        writeBytes(editor.path("cut.defilade"), contentsOf(editor.path("opened.defilade")).left(900));
        editor.key("B");
        editor.click(editor.at({5, 5}));
        const Document painted = editor.session().document();

        editor.onFileDialog(editor.path("cut.defilade"));
        editor.onMessage(QMessageBox::Discard);
        editor.onMessage(QMessageBox::Ok);
        editor.key("Ctrl+O");
        VERIFY_CONTAINS(editor.lastMessage(), "cut.defilade: the map is damaged");

        QVERIFY(QFile::remove(editor.path("opened.defilade")) &&
                QDir().mkdir(editor.path("opened.defilade")));
        editor.onMessage(QMessageBox::Ok);
        editor.key("Ctrl+S");
        VERIFY_CONTAINS(editor.lastMessage(), "not saved");
        QVERIFY(editor.session().document() == painted);
        QVERIFY(editor.window().isWindowModified());
        QVERIFY(editor.session().history().canUndo());
    }
};

WINDOW_TEST_MAIN(EditorTest)
#include "EditorTest.moc"
