#include "core/io/Archive.h"
#include "core/sample/SampleMap.h"
#include "tests/support/Editor.h"
#include "tests/support/TestFiles.h"
#include "tests/support/TestMaps.h"
#include "widgets/export/Preview.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QLineEdit>
#include <QPainter>
#include <QPushButton>
#include <QTextBrowser>

using namespace defilade;
using namespace defilade::test;

namespace {

/// An export dialog, as its user has it.
struct Dialog {
    QWidget& widget;

    template <typename Field>
    Field& field(const char* name) const
    {
        return *widget.findChild<Field*>(name);
    }

    void type(const char* name, const QString& text) const
    {
        auto& number = field<QDoubleSpinBox>(name);
        number.setFocus();
        number.selectAll();
        QTest::keyClicks(&number, text);
        QTest::keyClick(&number, Qt::Key_Return);
    }

    void choose(const char* name, const QString& start) const
    {
        QTest::keyClicks(&field<QComboBox>(name), start);
    }
    void toggle(const char* name) const { QTest::keyClick(&field<QCheckBox>(name), Qt::Key_Space); }
    void click(const char* name) const { QTest::mouseClick(&field<QPushButton>(name), Qt::LeftButton); }
    QString summary() const { return field<QLabel>("summary").text(); }

    QImage preview() const
    {
        const Preview& preview = field<Preview>("preview");
        return QTest::qWaitFor([&] { return preview.isUpToDate(); }, 30'000) ? preview.picture() : QImage();
    }
};

/// A wash of one colour over the western half.
class Wash : public MapLayer {
public:
    Wash(const QColor& colour, bool isPrinted) : m_colour(colour), m_isPrinted(isPrinted) {}

    bool isPrinted() const override { return m_isPrinted; }
    Tinting tinting() const override { return Tinting::Fine; }
    void tint(QPainter& painter, CellRect, const MapScale& scale) const override
    {
        painter.fillRect(scale.toPixels(CellRect{0, 0, 10, 20}), m_colour);
    }

private:
    QColor m_colour;
    bool m_isPrinted;
};

} // namespace

class ExportDialogTest : public QObject {
    Q_OBJECT

    std::optional<Editor> m_editor;

    /// Chooses the command, lets `answer` set the options, and exports to that file if one is named.
    void use(const char* command, const QString& file, const std::function<void(const Dialog&)>& answer)
    {
        m_editor->onDialog([&](QWidget& widget) {
            const Dialog dialog{widget};
            QVERIFY(QTest::qWaitForWindowExposed(&widget));
            answer(dialog);
            if (!file.isEmpty() && !QTest::currentTestFailed()) {
                m_editor->onFileDialog(m_editor->path(file));
                dialog.click("go");
            }
            widget.close();
        });
        m_editor->find<QAction>(command).trigger();
    }

    QImage picture(const QString& name) { return QImage(m_editor->path(name)); }

private Q_SLOTS:
    void initTestCase()
    {
        m_editor.emplace();
        m_editor->key("Ctrl+Shift+P"); // with no map, nothing opens
        m_editor->open(sampleMap());
    }

    void cleanupTestCase() { m_editor.reset(); }

    void aTiledPdfIsPreviewedPageByPage()
    {
        use("export-pdf", "tiles.pdf", [](const Dialog& dialog) {
            VERIFY_CONTAINS(dialog.summary(), "456 × 456 mm");
            dialog.choose("paper", "A4");
            dialog.type("hex-size", "12.5");
            dialog.type("dpi", "72");
            QCOMPARE(dialog.field<QDoubleSpinBox>("scale").value(), 10'000.0);
            VERIFY_CONTAINS(dialog.summary(), "2 × 2 sheets");
            const QImage key = dialog.preview();
            QTest::keyClick(&dialog.field<QSpinBox>("page"), Qt::Key_Up);
            QVERIFY(!key.isNull() && dialog.preview() != key);
            QVERIFY(dialog.widget.width() <= 1366 && dialog.widget.height() <= 700);
        });
        QCOMPARE(contentsOf(m_editor->path("tiles.pdf")).count("/Type /Page\n"), 5);
        use("export-pdf", {},
            [](const Dialog& dialog) { QCOMPARE(dialog.field<QComboBox>("paper").currentText(), "A4"); });
    }

    void whatCannotBeMadeIsExplainedBeforehand()
    {
        use("export-png", {}, [](const Dialog& dialog) {
            dialog.type("hex-size", "200");
            dialog.type("dpi", "1200");
            VERIFY_CONTAINS(dialog.summary(), "limit is 100,000");
            QVERIFY(!dialog.field<QPushButton>("go").isEnabled());
            dialog.type("width", "5000");
            QVERIFY(dialog.field<QPushButton>("go").isEnabled());
        });
    }

    void printingGoesOnToThePrinterDialog()
    {
        QString next;
        use("print", {}, [&](const Dialog& dialog) {
            dialog.choose("rule", "Fit");
            VERIFY_CONTAINS(dialog.summary(), "one page of 210 × 297 mm");
            m_editor->onDialog([&](QWidget& printer) {
                next = printer.metaObject()->className();
                printer.close();
            });
            dialog.click("go");
        });
        QCOMPARE(next, "QPrintDialog");
    }

    void everyOtherExportHasAPreviewAndWritesItsFile()
    {
        const auto previews = [](const Dialog& dialog) { QVERIFY(!dialog.preview().isNull()); };
        use("export-svg", "a.svg", previews);
        QVERIFY(contentsOf(m_editor->path("a.svg")).contains("inkscape:groupmode"));
        use("export-vassal", "a.vmod", [&](const Dialog& dialog) {
            dialog.type("hex-pixels", "40");
            previews(dialog);
        });
        QCOMPARE(
            QImage::fromData(*Archive(contentsOf(m_editor->path("a.vmod"))).find("images/board.png", 1 << 24))
                .width(),
            960);
        use("export-heightmap", "h", [&](const Dialog& dialog) {
            dialog.choose("engine", "Uni");
            previews(dialog);
        });
        QCOMPARE(contentsOf(m_editor->path("h.raw")).size(), 513 * 513 * 2);
        use("export-gis", "a.tif", previews);
        QCOMPARE(readTiff(m_editor->path("a.tif")).size, m_editor->terrain().size());
        use("export-gis", "a.geojson", [&](const Dialog& dialog) {
            dialog.choose("layer", "Sh");
            dialog.toggle("structures");
            previews(dialog);
        });
        const QByteArray shapes = contentsOf(m_editor->path("a.geojson"));
        QVERIFY(shapes.contains("\"layer\":\"units\"") && !shapes.contains("\"layer\":\"structures\""));
    }

    void theReliefsPictureIsWhatTheViewShows()
    {
        m_editor->relief().frame({120, 100, 220, 180}, {300}, {25});
        m_editor->window().layers().setShowsMarkers(false);
        const QImage seen = m_editor->reliefAtRest();
        m_editor->window().layers().setShowsMarkers(true);
        use("export-relief", "r.png", [&](const Dialog& dialog) {
            dialog.type("width", QString::number(seen.width()));
            dialog.type("height", QString::number(seen.height()));
        });
        const auto coarse = [](const QImage& image) {
            return image.scaled(24, 24, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        };
        const QImage view = coarse(seen);
        const QImage file = coarse(picture("r.png"));
        int unlike = 0;
        CellRect{0, 0, 24, 24}.forEach([&](Cell at) {
            unlike += std::abs(qGray(view.pixel(at.col, at.row)) - qGray(file.pixel(at.col, at.row))) > 16;
        });
        QVERIFY2(unlike < 24, qPrintable(QString::number(unlike)));
    }

    void aLayersTintIsPrintedUnlessItSaysNot()
    {
        m_editor->open(Document(Layers::flat({20, 20}, 0_dm)));
        m_editor->window().layers().add<Wash>(Qt::red, true);
        m_editor->window().layers().add<Wash>(Qt::blue, false);
        use("export-png", "wash.png", [](const Dialog& dialog) {
            dialog.toggle("margin");
            dialog.type("width", "400");
        });
        QCOMPARE(picture("wash.png").size(), QSize(400, 400));
        QCOMPARE(picture("wash.png").pixelColor(100, 200), QColor(Qt::red));
        QVERIFY(picture("wash.png").pixelColor(300, 200).green() > 200);
    }

    void helpOpensTheManualAndFindsWordsInIt()
    {
        m_editor->key("F1");
        const auto& manual = m_editor->find<QWidget>("manual-window");
        const auto* text = manual.findChild<QTextBrowser*>();
        QVERIFY(manual.isVisible());
        VERIFY_CONTAINS(text->toPlainText().left(40), "Manual");
        QTest::keyClicks(manual.findChild<QLineEdit*>(), "crop marks");
        QCOMPARE(text->textCursor().selectedText(), "crop marks");
    }
};

WINDOW_TEST_MAIN(ExportDialogTest)
#include "ExportDialogTest.moc"
