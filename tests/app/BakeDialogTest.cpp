#include "widgets/dialogs/BakeDialog.h"
#include "tests/support/Editor.h"
#include "tests/support/OsmSketch.h"
#include "tests/support/TestFiles.h"
#include "tests/support/TestMaps.h"
#include "widgets/dialogs/SitePicker.h"

#include <QLabel>
#include <QLineEdit>
#include <QMimeData>
#include <QPushButton>
#include <QTableWidget>

using namespace defilade;
using namespace defilade::test;

namespace {

void drop(QWidget& window, const QStringList& paths)
{
    QMimeData data;
    QList<QUrl> urls;
    for (const QString& path : paths)
        urls << QUrl::fromLocalFile(path);
    data.setUrls(urls);
    QDragEnterEvent enter({5, 5}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QDropEvent event({5, 5}, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(&window, &enter);
    QCoreApplication::sendEvent(&window, &event);
}

void press(QWidget& dialog, const QString& button)
{
    QTest::mouseClick(dialog.findChild<QPushButton*>(button), Qt::LeftButton);
}

bool hasPreview(QWidget& dialog)
{
    return QTest::qWaitFor([&] { return !dialog.findChild<QLineEdit*>("centre")->text().isEmpty(); });
}

void drag(QWidget& widget, QPointF from, QPointF to)
{
    QWindow* window = widget.window()->windowHandle();
    QTest::mousePress(window, Qt::LeftButton, {}, widget.mapTo(widget.window(), from.toPoint()));
    QTest::mouseMove(window, widget.mapTo(widget.window(), to.toPoint()));
    QTest::mouseRelease(window, Qt::LeftButton, {}, widget.mapTo(widget.window(), to.toPoint()));
}

} // namespace

class BakeDialogTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void twoDroppedFilesBecomeAMap()
    {
        OsmSketch osm({100, 100});
        osm.box({-100, -100}, {200, 200}, "landuse=farmland");
        osm.box({40, 40}, {60, 60}, "leisure=park");
        const BakeRecipe recipe = osm.recipe();
        Editor editor;
        editor.onDialog([&](QWidget& dialog) {
            QVERIFY(hasPreview(dialog));
            QVERIFY(!dialog.findChild<QWidget*>("system")->isVisible());
            editor.onDialog([](QWidget& rules) {
                auto& table = *rules.findChild<QTableWidget*>();
                press(rules, "add");
                table.setFocus();
                for (const auto& [column, text] :
                     {std::pair{0, "leisure"}, {1, "park, nature reserve"}, {3, "scrub"}})
                    table.item(table.currentRow(), column)->setText(text);
                dynamic_cast<QDialog&>(rules).accept();
            });
            press(dialog, "edit-rules");
            Editor::type(*dialog.findChild<QWidget*>("centre"), "47 30 N 8 30 E");
            Editor::type(*dialog.findChild<QWidget*>("width"), "1");
            Editor::type(*dialog.findChild<QWidget*>("height"), "1");
            editor.onMessage(QMessageBox::Ok);
            press(dialog, "bake");
        });
        drop(editor.window(), recipe.elevationFiles + recipe.featureFiles);
        QTRY_VERIFY_WITH_TIMEOUT(!editor.lastMessage().isEmpty(), 30'000);
        VERIFY_CONTAINS(editor.lastMessage(), "scrub 400, cultivated 9,600");
        QVERIFY(editor.window().isWindowModified());
        editor.moveTo(editor.at({50, 50}));
        VERIFY_CONTAINS(editor.find<QLabel>("facts").text(), "47.49996° N, 8.50007° E");

        // Baking again starts from the same files and rules.
        std::optional<BakeRecipe> again;
        editor.onDialog([&](QWidget& dialog) {
            again = dynamic_cast<BakingDialog&>(dialog).recipe();
            dialog.close();
        });
        editor.find<QAction>("bake-again").trigger();
        QCOMPARE(again->featureFiles, recipe.featureFiles);
        QCOMPARE(
            std::ranges::count(again->rules.rules, QStringList{"park", "nature reserve"}, &BakeRule::values),
            1);
    }

    void theBoxIsDraggedSizedAndTurned()
    {
        const OsmSketch osm({2, 2});
        Editor editor;
        editor.onDialog([&](QWidget& dialog) {
            drop(dialog, osm.recipe().elevationFiles);
            QVERIFY(hasPreview(dialog));
            auto& picker = *dialog.findChild<SitePicker*>();
            const auto inBox = [&](double x, double y) { return picker.boxToWidget().map(QPointF(x, y)); };
            drag(picker, inBox(1, 1), inBox(0, -0.5));
            QCOMPARE(picker.site().size, (MapSize{200, 100}));
            const LatLon before = picker.site().centre;
            drag(picker, inBox(0, 0), inBox(1, 2));
            QVERIFY(picker.site().centre.longitude > before.longitude &&
                    picker.site().centre.latitude < before.latitude);
            drag(picker, picker.knob(), inBox(2, 0));
            QCOMPARE(picker.site().turn.value, 90.0);
            editor.onMessage(QMessageBox::Ok);
            press(dialog, "bake");
        });
        editor.key("Ctrl+Shift+N");
        QCOMPARE(editor.session().document().size(), (MapSize{200, 100}));
        // The top faces east, so each next column is further south.
        QVERIFY(std::abs(editor.session().document().details().georeference->transform[4] + 10) < 1e-9);
    }

    void aCodeIsAskedForOnlyWhenAFileHasNone()
    {
        Editor editor;
        writeBytes(editor.path("bare.asc"),
                   "ncols 2\nnrows 2\nxllcorner 8\nyllcorner 47\ncellsize 0.01\n5 5\n5 5\n");
        editor.onDialog([&](QWidget& dialog) {
            drop(dialog, {editor.path("bare.asc")});
            QTRY_VERIFY(dialog.findChild<QWidget*>("system")->isVisible());
            Editor::type(*dialog.findChild<QWidget*>("system"), "4326");
            QVERIFY(hasPreview(dialog));
            editor.onMessage(QMessageBox::Ok);
            press(dialog, "bake");
        });
        editor.key("Ctrl+Shift+N");
        QCOMPARE(editor.terrain().groundAt(Cell{100, 100}), 50_dm);
    }

    void featuresAreBakedAgainInsideAMarkedArea()
    {
        OsmSketch osm({6, 2});
        osm.node({3, 1});
        Editor editor;
        editor.open(osm.bake().document);
        osm.box({-1, -1}, {7, 3}, "natural=wood");
        editor.key("M");
        editor.drag(editor.at({1, 0}), editor.at({2, 1}));
        editor.onDialog([&](QWidget& dialog) {
            drop(dialog, osm.recipe().featureFiles);
            QCoreApplication::processEvents();
            editor.onMessage(QMessageBox::Ok);
            press(dialog, "bake");
        });
        editor.find<QAction>("bake-again").trigger();
        QCOMPARE(lettersOf(editor.terrain()), QStringList(2, ".gg..."));
        editor.key("Ctrl+Z");
        QVERIFY(!editor.window().isWindowModified());
    }
};

WINDOW_TEST_MAIN(BakeDialogTest)
#include "BakeDialogTest.moc"
