#include "core/document/Contours.h"
#include "core/document/Labels.h"
#include "core/document/Tracing.h"
#include "core/io/Geography.h"
#include "core/io/MapFile.h"
#include "tests/support/Desk.h"
#include "tests/support/Editor.h"
#include "tests/support/TestFiles.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QDockWidget>
#include <QDoubleSpinBox>
#include <QKeySequenceEdit>
#include <QLineEdit>
#include <QListWidget>
#include <QMenuBar>
#include <QMimeData>
#include <QPainter>
#include <QPushButton>
#include <QToolButton>

using namespace defilade;
using namespace defilade::test;

namespace {

void run(Editor& editor, const QString& command)
{
    editor.find<QAction>(command).trigger();
    QCoreApplication::processEvents();
}

void pressOk(QWidget& dialog)
{
    QTest::mouseClick(dialog.findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok), Qt::LeftButton);
}

void drop(Editor& editor, const QString& path)
{
    QMimeData files;
    files.setUrls({QUrl::fromLocalFile(path)});
    QDragEnterEvent entering({400, 300}, Qt::CopyAction, &files, Qt::LeftButton, {});
    QDropEvent dropping({400, 300}, Qt::CopyAction, &files, Qt::LeftButton, {});
    QCoreApplication::sendEvent(&editor.window(), &entering);
    QCoreApplication::sendEvent(&editor.window(), &dropping);
    QTest::qWait(1);
}

/// White, with a red north-west quarter.
QString sketchFile(const Editor& editor, const QString& name)
{
    QImage sketch(200, 200, QImage::Format_RGB32);
    sketch.fill(Qt::white);
    QPainter(&sketch).fillRect(0, 0, 100, 100, Qt::red);
    sketch.save(editor.path(name));
    return editor.path(name);
}

bool isReddish(Editor& editor, Cell cell)
{
    const QColor colour =
        editor.plan().grab().toImage().pixelColor(editor.plan().mapFrom(&editor.window(), editor.at(cell)));
    return colour.red() > colour.green() + 80;
}

void clickOut(Editor& editor, const std::vector<Cell>& points)
{
    for (const Cell cell : points)
        editor.click(editor.at(cell));
    editor.key("Return");
}

} // namespace

class DrawingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aDroppedSketchIsScaledByTwoPointsLockedAndKept()
    {
        Editor editor;
        editor.open(plain(100));
        drop(editor, sketchFile(editor, "sketch.png"));
        QTRY_VERIFY(isReddish(editor, {10, 10}));
        QVERIFY(!isReddish(editor, {60, 10}));
        const auto placement = [&] { return editor.session().document().part<Tracing>()->placement; };

        run(editor, "tracing-scale");
        editor.click(editor.at({10, 50}));
        editor.click(editor.at({90, 50}));
        QTest::keyClicks(QApplication::focusWidget(), "400");
        editor.key("Return");
        QVERIFY(std::abs(placement().width().value - 500) < 10);
        QVERIFY(!isReddish(editor, {10, 10}));

        run(editor, "tracing-place");
        editor.drag(editor.at({50, 30}), editor.at({70, 50})); // the handle, a quarter turn
        QVERIFY(std::abs(placement().turn().value - 90) < 4);
        QVERIFY(isReddish(editor, {62, 38}));
        editor.click(editor.find<QWidget>("tracing-locked"));
        const Placement locked = placement();
        editor.drag(editor.at({55, 55}), editor.at({10, 10}));
        QCOMPARE(placement(), locked);
        editor.key("Ctrl+T");
        QVERIFY(!isReddish(editor, {62, 38}));

        editor.key("Ctrl+S");
        QFile::remove(editor.path("sketch.png"));
        QVERIFY(openMap(editor.path("opened.defilade")).document == editor.session().document());
    }

    void aGeoreferencedPicturePlacesItself()
    {
        Editor editor;
        Document map = plain(100);
        map.setDetails({.georeference = Georeference{{}, {1000, 10, 0, 5000, 0, -10}}});
        editor.open(map);
        writeBytes(editor.path("scan.pgw"), "2\n0\n0\n-2\n1301\n4799\n");
        editor.window().trace(sketchFile(editor, "scan.png"));
        const Tracing& tracing = *editor.session().document().part<Tracing>();
        QVERIFY(distance(tracing.placement.corner, {300, 200}) < Metres{0.01});
        QCOMPARE(tracing.placement.width().value, 400.0);
        QVERIFY(tracing.isLocked);

        writeBytes(editor.path("notes.png"), "not a picture");
        editor.onMessage(QMessageBox::Ok);
        editor.window().trace(editor.path("notes.png"));
        VERIFY_CONTAINS(editor.lastMessage(), "notes.png: it is not a PNG");
        QCOMPARE(editor.session().history().count(), 1);
    }

    void linesAndContoursAreClickedOutAndEditedInTheInspector()
    {
        Editor editor;
        editor.open(plain(100));
        editor.key("C");
        editor.key("]");
        clickOut(editor, {{20, 10}, {30, 20}, {20, 30}, {10, 20}, {20, 10}});
        editor.key("Esc");
        QVERIFY(editor.terrain().groundAt(Cell{20, 20}) > 1100_dm);
        editor.key("V");
        editor.click(editor.at({30, 20}));
        Editor::type(editor.find<QDoubleSpinBox>("contour-height"), "90");
        QVERIFY(editor.terrain().groundAt(Cell{20, 20}) < 900_dm);
        editor.plan().setFocus();
        editor.key("H");
        editor.click(editor.at({20, 20}));
        QTest::keyClicks(QApplication::focusWidget(), "84");
        editor.key("Return");
        QVERIFY(std::abs(editor.terrain().groundAt(Cell{20, 20}).value - 840) <= 3);
        editor.key("J");
        clickOut(editor, {{70, 2}, {70, 97}});
        editor.key("K");
        for (const Cell cell : {Cell{50, 70}, {90, 70}, {90, 10}})
            editor.click(editor.at(cell));
        editor.key("Backspace");
        editor.key("Return");
        editor.key("Return"); // takes the offer of a bridge
        QCOMPARE(editor.terrain().structureAt({70, 70})->kind, StructureCode::Bridge);
        Editor::type(editor.find<QDoubleSpinBox>("line-width"), "50");
        QCOMPARE(editor.terrain().coverAt({55, 72}), CoverCode::Road);
        QCOMPARE(editor.terrain().structures().size(), 1);
    }

    void aPlaceNameIsTypedWhereItIsClicked()
    {
        Editor editor;
        editor.open(plain(100));
        editor.key("Ctrl+K");
        editor.click(editor.at({50, 50}));
        QTest::keyClicks(QApplication::focusWidget(), "<b>Bir Hakeim");
        editor.key("Return");
        editor.drag(editor.at({52, 50}), editor.at({52, 20}));
        const Label& label = editor.session().document().part<Labels>()->all.begin()->second;
        QCOMPARE(label.text, "<b>Bir Hakeim");
        QCOMPARE(cellAt(label.at).row, 20);
    }

    void severalStructuresAreEditedAtOnce()
    {
        Editor editor;
        editor.open(drawnMap({".......", ".s.m...", ".......", ".....s."}));
        editor.drag(editor.at({0, 0}), editor.at({4, 2}));
        Editor::type(editor.find<QLineEdit>("structure-name"), "Mill");
        QTest::keyClick(&editor.find<QComboBox>("structure-kind"), Qt::Key_Down);
        for (const Cell cell : {Cell{1, 1}, {3, 1}}) {
            QCOMPARE(editor.terrain().structureAt(cell)->name, "Mill");
            QCOMPARE(editor.terrain().structureAt(cell)->kind, StructureCode::MudBrick);
        }
        QCOMPARE(editor.terrain().structureAt({5, 3})->kind, StructureCode::Stone);
    }

    void aCutIsPastedIntoAnotherMapAndKeptAsAStamp()
    {
        Editor editor;
        editor.open(drawnMap({"gs~.", "g...", "g...", "...."}));
        editor.key("M");
        editor.drag(editor.at({0, 0}), editor.at({2, 2}));
        editor.onDialog([](QWidget& dialog) {
            QTest::keyClicks(dialog.findChild<QLineEdit*>("stamp-name"), "../farm");
            pressOk(dialog);
        });
        run(editor, "save-stamp");
        QCOMPARE(QDir(editor.path("stamps")).entryList(QDir::Files).size(), 1);
        editor.key("Ctrl+X");
        QCOMPARE(lettersOf(editor.terrain()), QStringList(4, "...."));

        editor.onMessage(QMessageBox::Discard);
        editor.open(drawnMap(QStringList(3, "......")));
        editor.key("Ctrl+V");
        editor.key("Ctrl+F");
        editor.click(editor.at({1, 1}));
        editor.onDialog(pressOk);
        run(editor, "stamps");
        editor.click(editor.at({4, 1}));
        QCOMPARE(lettersOf(editor.terrain()), QStringList({"~sggs~", "..gg..", "..gg.."}));
    }

    void theMapIsResizedCroppedAndTurnedAndTheHistoryGoesBack()
    {
        Editor editor;
        editor.open(drawnMap({"g..", "..s"}));
        editor.onDialog([](QWidget& dialog) {
            Editor::type(*dialog.findChild<QWidget*>("width"), "0.05");
            QTest::mouseClick(dialog.findChild<QWidget*>("anchor-5"), Qt::LeftButton);
            pressOk(dialog);
        });
        run(editor, "resize-map");
        QCOMPARE(lettersOf(editor.terrain()), QStringList({"..g..", "....s"}));
        editor.key("M");
        editor.drag(editor.at({1, 0}), editor.at({4, 1}));
        run(editor, "crop");
        run(editor, "turn-map-right");
        QCOMPARE(lettersOf(editor.terrain()), QStringList({"..", ".g", "..", "s."}));
        editor.reliefAtRest();

        auto& dock = editor.find<QDockWidget>("history");
        dock.raise();
        QCoreApplication::processEvents();
        auto* steps = dock.findChild<QListWidget*>();
        QCOMPARE(steps->count(), 4);
        editor.click(editor.in(*steps->viewport(), steps->visualItemRect(steps->item(0)).center()));
        QCOMPARE(lettersOf(editor.terrain()), QStringList({"g..", "..s"}));
    }

    void aHeightmapComesInWithItsRangeAndNorthUp()
    {
        Editor editor;
        editor.open(plain(16));
        QImage slope(16, 16, QImage::Format_Grayscale16);
        slope.fill(QColor(Qt::black));
        reinterpret_cast<quint16*>(slope.scanLine(0))[3] = 65535;
        reinterpret_cast<quint16*>(slope.scanLine(9))[1] = 100;
        slope.save(editor.path("hill.png"));
        writeBytes(editor.path("hill.r16"),
                   QByteArray(reinterpret_cast<const char*>(slope.constBits()), 512));
        for (const QString name : {"hill.png", "hill.r16"}) {
            editor.session().goTo(0);
            editor.onDialog([](QWidget& dialog) {
                Editor::type(*dialog.findChild<QWidget*>("lowest"), "-50");
                Editor::type(*dialog.findChild<QWidget*>("highest"), "950");
                pressOk(dialog);
            });
            drop(editor, editor.path(name));
            QTRY_COMPARE(editor.terrain().groundAt(Cell{3, 0}), 9500_dm);
            QCOMPARE(editor.terrain().groundAt(Cell{1, 9}), Decimetres{-485});
        }
        writeBytes(editor.path("odd.raw"), QByteArray(300, 0));
        editor.onMessage(QMessageBox::Ok);
        drop(editor, editor.path("odd.raw"));
        QTRY_VERIFY(editor.lastMessage().contains("not a square"));
    }

    void aNewMapStartsFromNaturalRelief()
    {
        Editor editor;
        editor.onDialog([](QWidget& dialog) {
            QTest::keyClick(dialog.findChild<QComboBox*>("land"), Qt::Key_Down);
            pressOk(dialog);
        });
        editor.key("Ctrl+N");
        QVERIFY(editor.terrain().groundAt(Cell{20, 20}) != editor.terrain().groundAt(Cell{150, 150}));
    }

    void aNewTypeIsPaintedAndTravelsInACatalogue()
    {
        Editor editor;
        editor.open(plain(9));
        editor.onDialog([](QWidget& dialog) {
            QTest::mouseClick(dialog.findChild<QWidget*>("add-cover"), Qt::LeftButton);
            Editor::type(*dialog.findChild<QWidget*>("cover-name"), "vineyard");
            Editor::type(*dialog.findChild<QWidget*>("cover-height"), "2");
            pressOk(dialog);
        });
        run(editor, "types");
        editor.window().toolbox().choose(editor.terrain().catalogue().coverNamed("vineyard"));
        editor.click(editor.at({4, 4}));
        QCOMPARE(editor.terrain().obstacleAt({4, 4}).height, 20_dm);
        editor.onFileDialog(editor.path("types.json"));
        run(editor, "export-catalogue");
        const Catalogue exported = editor.terrain().catalogue();
        editor.session().goTo(0);
        editor.onFileDialog(editor.path("types.json"));
        run(editor, "import-catalogue");
        QVERIFY(editor.terrain().catalogue() == exported);
    }

    void aHiddenLayerIsNotDrawn()
    {
        Editor editor;
        editor.open(drawnMap(QStringList(9, "ggggggggg")));
        const auto colour = [&] {
            return editor.plan().grab().toImage().pixelColor(editor.plan().rect().center() + QPoint(3, 3));
        };
        QVERIFY(colour().green() > colour().red());
        auto* layers = editor.find<QDockWidget>("layers").findChild<QListWidget*>();
        layers->setCurrentItem(layers->findItems("Cover", Qt::MatchExactly).first());
        QTest::keyClick(layers, Qt::Key_Space);
        QVERIFY(colour().green() < colour().red());
    }

    void aShortcutIsReboundTakenFromItsHolderAndRemembered()
    {
        Editor editor;
        editor.open(plain(9));
        editor.onDialog([](QWidget& dialog) {
            QTest::keyClicks(dialog.findChild<QLineEdit*>("shortcut-filter"), "berm");
            QTest::keyClick(dialog.findChild<QKeySequenceEdit*>(), Qt::Key_B);
            pressOk(dialog);
        });
        run(editor, "shortcuts");
        editor.key("B");
        QCOMPARE(editor.window().toolbox().current().id, "berm");
        const MainWindow next(editor.window().settings(), editor.path({}));
        QCOMPARE(next.findChild<QAction*>("berm")->shortcut(), QKeySequence("B"));
        QVERIFY(next.findChild<QAction*>("brush")->shortcut().isEmpty());
    }

    void everyToolHasAnIconAndATipAndNoKeyIsUsedTwice()
    {
        Editor editor;
        editor.open(plain(9));
        for (const Tools& group : editor.window().toolbox().groups())
            for (const auto& tool : group) {
                const QAction& action = editor.find<QAction>(tool->info().id);
                QVERIFY2(!action.icon().isNull() && !tool->info().hint.isEmpty(),
                         qPrintable(tool->info().id));
                VERIFY_CONTAINS(action.toolTip(), tool->info().hint.toHtmlEscaped());
            }
        QSet<QString> taken;
        for (const QAction* action : editor.window().findChildren<QAction*>())
            for (const QKeySequence& keys : action->shortcuts()) {
                QVERIFY2(!taken.contains(keys.toString()),
                         qPrintable(keys.toString() + " " + action->objectName()));
                taken << keys.toString();
            }
        for (const QAction* menu : editor.window().menuBar()->actions())
            QVERIFY2(!taken.contains(QKeySequence::mnemonic(menu->text()).toString()),
                     qPrintable(menu->text()));
    }
};

WINDOW_TEST_MAIN(DrawingTest)
#include "DrawingTest.moc"
