#include "core/edit/hex/HexOverlay.h"
#include "core/hex/HexViewshed.h"
#include "core/sample/SampleMap.h"
#include "tests/support/Editor.h"
#include "tests/support/TestFiles.h"
#include "tests/support/TestMaps.h"
#include "widgets/hex/Lessons.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QComboBox>
#include <QLabel>
#include <QTabWidget>
#include <QTextEdit>

using namespace defilade;
using namespace defilade::test;

namespace {

class HexEditor : public Editor {
public:
    LiveBoard& board() { return *session().findChild<LiveBoard*>(); }
    HexOverlay& hexOverlay() { return *session().findChild<HexOverlay*>(); }
    const HexMap& map() { return board().survey()->map(); }
    MapPoint centre(const char* name) { return board().survey()->frame().centreOf(map().hexNamed(name)); }
    QPoint hex(const char* name, View view = View::Plan) { return at(cellAt(centre(name)), view); }
    QString verdict() { return find<QLabel>("hex-verdict").text(); }
    void command(const char* id) { find<QAction>(id).trigger(); }

    void choose(const char* box, int index)
    {
        auto& combo = find<QComboBox>(box);
        while (combo.currentIndex() != index)
            QTest::keyClick(&combo, combo.currentIndex() < index ? Qt::Key_Down : Qt::Key_Up);
        QCoreApplication::processEvents();
    }

    void openFlatUnderAsl()
    {
        open(Document(Layers::flat({40, 40}, 0_dm)));
        choose("hex-rules", 1);
    }

    void paint(const char* swatch, const char* from, const char* to)
    {
        key("Z");
        find<QAbstractButton>(swatch).click();
        drag(hex(from), hex(to));
    }

    QColor colourAt(const char* name)
    {
        return plan().grab().toImage().pixelColor(plan().mapFrom(&window(), hex(name)) + QPoint(7, 2));
    }
};

} // namespace

class HexWindowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void choosingARuleSetLaysABoardAndTheLineFollowsEdits()
    {
        HexEditor editor;
        editor.openFlatUnderAsl();
        editor.drag(editor.hex("C2"), editor.hex("C8"));
        QCOMPARE(editor.verdict(), "Clear at range 6");

        editor.paint("paint-grain", "C4", "C5");
        QCOMPARE(editor.verdict(), "Clear at range 6, hindered +2");
        editor.key("B");
        editor.key("5");
        editor.click(editor.hex("C7"));
        QCOMPARE(editor.verdict(), "Blocked by an obstacle at range 6");
        VERIFY_CONTAINS(editor.find<QTextEdit>("hex-explanation").toPlainText(), "Woods in C7");
        editor.key("Ctrl+Z");
        editor.key("Ctrl+Z");
        QCOMPARE(editor.verdict(), "Clear at range 6");

        editor.key("Y");
        editor.reliefAtRest();
        editor.drag(editor.hex("C8", Editor::View::Relief), editor.hex("G6", Editor::View::Relief));
        QCOMPARE(editor.map().nameOf(editor.board().reading()->line.to.hex), "G6");

        editor.choose("hex-rules", 0);
        QVERIFY(!editor.board().survey() && editor.session().document().part<HexBoard>());
    }

    void theEnterThatChoosesARuleSetDoesNotAlsoTakeItsOffer()
    {
        HexEditor editor;
        editor.openFlatUnderAsl();
        auto& rules = editor.find<QComboBox>("hex-rules");
        rules.showPopup();
        QVERIFY(QTest::qWaitForWindowExposed(rules.view()->window()));
        QTest::keyClick(rules.view(), Qt::Key_Down);
        QTest::keyClick(rules.view(), Qt::Key_Return);
        QTRY_VERIFY(editor.window().findChild<QWidget*>("offer"));
        QVERIFY(editor.board().board()->rules != "asl");
        QCOMPARE(editor.board().board()->layout.width, 40_m);
    }

    void endsChangeFloorsAndTakeTypedNames()
    {
        HexEditor editor;
        editor.openFlatUnderAsl();
        editor.paint("paint-building-3", "C2", "C2");
        editor.paint("paint-woods", "C5", "C5");
        editor.key("Y");
        editor.drag(editor.hex("C2"), editor.hex("C6"));
        editor.click(editor.hex("C2"));
        QCOMPARE(editor.board().reading()->line.from.floor, 1);
        editor.choose("hex-from-floor", 2);
        QCOMPARE(editor.verdict(), "Blind hex at range 4");
        Editor::type(editor.find<QWidget>("hex-to"), "c7");
        QCOMPARE(editor.verdict(), "Clear at range 5");
        Editor::type(editor.find<QWidget>("hex-to"), "Z99");
        VERIFY_CONTAINS(editor.verdict(), "Z99 is not on the board");
    }

    void theViewshedFollowsTheViewerInBothViews()
    {
        HexEditor editor;
        editor.openFlatUnderAsl();
        editor.paint("paint-woods", "E5", "E5");
        editor.key("Alt+Shift+V");
        const QImage bare = editor.reliefAtRest();
        const auto lookFrom = [&](const char* name) {
            editor.click(editor.hex(name));
            QTRY_VERIFY(editor.hexOverlay().isViewUpToDate());
            QVERIFY(editor.hexOverlay().view()->rulings ==
                    hexViewshed(editor.map(), {editor.map().hexNamed(name)}, hexRuleSet("asl"), {}));
        };
        lookFrom("E2");
        const QColor hidden = editor.colourAt("E8");
        QVERIFY(editor.reliefAtRest() != bare);
        lookFrom("H8");
        QVERIFY(editor.colourAt("E8").lightness() > hidden.lightness() + 30);
    }

    void theRuleIsComparedWithTheGroundAndWithAnother()
    {
        HexEditor editor;
        editor.openFlatUnderAsl();
        editor.key("Alt+Shift+B");
        const auto settled = [&] {
            if (!QTest::qWaitFor([&] { return !editor.hexOverlay().isTallying(); }, 30'000))
                qFatal("the tally never ended");
            return *editor.hexOverlay().tally();
        };
        QVERIFY(settled().isWhole());
        QCOMPARE(settled().disagreement(), 0.0);

        editor.paint("paint-woods", "E3", "E7");
        QVERIFY(settled().shareOf(Agreement::RivalOnly) > 0.1);
        QCOMPARE(settled().shareOf(Agreement::RuleOnly), 0.0);
        editor.find<QTabWidget>("hex-pages").setCurrentIndex(0);
        VERIFY_CONTAINS(editor.find<QLabel>("hex-tally").text(), "Clear only by true sight");
        editor.choose("hex-rival", 2);
        QCOMPARE(settled().disagreement(), 0.0);
    }

    void theGridAndTheMappingAreEdited()
    {
        HexEditor editor;
        editor.open(sampleMap());
        editor.command("hex-settings");
        const std::size_t before = editor.map().hexes().size();
        Editor::type(editor.find<QWidget>("hex-width"), "250");
        QVERIFY(editor.map().hexes().size() < before / 3);
        editor.choose("hex-style", 2);
        QCOMPARE(editor.map().nameOf({}), "0101");
        editor.choose("hex-rows-run", 1);
        QCOMPARE(editor.map().nameOf({}), "0112");
        editor.choose("hex-orientation", 1);
        QVERIFY(editor.board().board()->layout.isPointyTopped());
        QVERIFY(editor.board().hexAt({2900, 2900}) && editor.board().hexAt({100, 100}));

        editor.find<QTabWidget>("hex-pages").setCurrentIndex(3);
        editor.choose("hex-kind-grove", int(HexKind::Orchard));
        QVERIFY(std::ranges::any_of(editor.map().hexes(),
                                    [&](Hex hex) { return editor.map()[hex].terrain == HexKind::Orchard; }));
        editor.session().goTo(0);
        QCOMPARE(editor.map().hexes().size(), before);
    }

    void drawingSnapsToHexCentres()
    {
        HexEditor editor;
        editor.openFlatUnderAsl();
        editor.command("hex-snap-centres");
        editor.key("5");
        editor.moveTo(editor.hex("E5") + QPoint(6, 5));
        QCOMPARE(editor.window().toolbox().pointer()->at, editor.centre("E5"));
    }

    void aBoardIsExportedAndImported()
    {
        HexEditor editor;
        editor.openFlatUnderAsl();
        editor.paint("paint-crag", "C3", "C4");
        editor.onFileDialog(editor.path("board.json"));
        editor.command("hex-export");
        editor.onFileDialog(editor.path("table.csv"));
        editor.command("hex-table");
        VERIFY_CONTAINS(QString(contentsOf(editor.path("table.csv"))), "\nC2,C5,3,clear,2,\n");

        editor.command("hex-remove");
        editor.onFileDialog(editor.path("board.json"));
        editor.command("hex-import");
        QCOMPARE(editor.map()[editor.map().hexNamed("C4")].terrain, HexKind::Crag);

        writeBytes(editor.path("bad.json"), R"({"hexes": [{"hex": "?"}]})");
        const Document before = editor.session().document();
        editor.onFileDialog(editor.path("bad.json"));
        editor.onMessage(QMessageBox::Ok);
        editor.command("hex-import");
        QVERIFY(editor.session().document() == before);
    }

    void theTeachingBoardsShowWhatTheySay()
    {
        using enum HexReason;
        const QMap<QString, QList<HexReason>> expected{
            {"asl-slopes", {None, None, Hindrance, None, Wall}},
            {"asl-blind-hexes", {Blind, None, Blind, Blind, Obstacle}},
            {"tcs-halfway", {None, Obstacle, None, Obstacle, Obstacle, Obstacle}},
            {"cwb-slopes", {None, Slope, Slope, None, None}}};
        HexEditor editor;
        for (const Lesson& lesson : lessons()) {
            editor.session().markSaved();
            editor.command(qPrintable("lesson-" + lesson.id));
            QList<HexReason> shown;
            while (shown.size() < lesson.examples.size()) {
                shown << editor.board().reading()->ruling.reason;
                editor.find<QWidget>("offer").findChild<QAbstractButton*>("accept-offer")->click();
            }
            QCOMPARE(shown, expected[lesson.id]);
        }
    }
};

WINDOW_TEST_MAIN(HexWindowTest)
#include "HexWindowTest.moc"
