#include "tests/support/Editor.h"
#include "tests/support/GoodFiles.h"
#include "tests/support/TestMaps.h"

#include <QAction>
#include <QPushButton>

using namespace defilade;
using namespace defilade::test;

class BadFileDialogTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_temporary;
    QDir m_folder{m_temporary.path()};
    std::optional<Editor> m_editor;

    static void press(QWidget& dialog, const QString& button)
    {
        dialog.findChild<QPushButton*>(button)->click();
    }

    /// `ask` opens a file dialog, and returns once the refusal has been read.
    void expectRefusals(const QString& good, const std::function<void(const QString& path)>& ask)
    {
        const Document map = m_editor->session().document();
        const int steps = m_editor->session().history().done();
        for (const QString& way : waysToSpoil()) {
            const QString bad = spoil(m_folder, good, way);
            ask(m_folder.filePath(bad));
            VERIFY_CONTAINS(m_editor->lastMessage(), bad);
            QVERIFY(m_editor->lastMessage().size() < 500);
            QVERIFY(m_editor->session().document() == map);
            QCOMPARE(m_editor->session().history().done(), steps);
        }
    }

    void choose(const QString& path, bool asksRange = false)
    {
        m_editor->onFileDialog(path);
        if (asksRange && path.contains("truncated")) // its header is whole, so the form comes first
            m_editor->onDialog([](QWidget& form) { dynamic_cast<QDialog&>(form).accept(); });
        m_editor->onMessage(QMessageBox::Ok);
    }

private Q_SLOTS:
    void initTestCase()
    {
        writeGoodFiles(m_folder);
        m_editor.emplace().open(mapWithEverything());
    }

    void cleanupTestCase() { m_editor.reset(); }

    void aBadFileIsRefusedByNameAndTheMapStays_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("good");
        for (const auto& [command, good] : {std::pair("open", "map.defilade"),
                                            {"tracing-add", "picture.png"},
                                            {"tracing-add", "codes.tif"},
                                            {"import-heightmap", "heights.raw"},
                                            {"import-heightmap", "picture.png"},
                                            {"import-catalogue", "catalogue.json"},
                                            {"import-catalogue", "map.defilade"},
                                            {"import-checks", "lines.csv"},
                                            {"hex-open", "board.json"},
                                            {"hex-import", "board.json"}})
            QTest::addRow("%s %s", command, good) << command << good;
    }

    void aBadFileIsRefusedByNameAndTheMapStays()
    {
        QFETCH(QString, command);
        QFETCH(QString, good);
        expectRefusals(good, [&](const QString& path) {
            choose(path, command == "import-heightmap" && good == "picture.png");
            m_editor->find<QAction>(command).trigger();
        });
    }

    void soAreBakeRules()
    {
        expectRefusals("rules.json", [&](const QString& path) {
            m_editor->onDialog([&](QWidget& baking) {
                m_editor->onDialog([&](QWidget& rules) {
                    choose(path);
                    press(rules, "load");
                    rules.close();
                });
                press(baking, "edit-rules");
                baking.close();
            });
            m_editor->find<QAction>("real-ground").trigger();
        });
    }

    void soAreFilesToBake()
    {
        for (const QString good : {"ground.tif", "roads.osm"})
            expectRefusals(good, [&](const QString& path) {
                m_editor->onDialog([&](QWidget& baking) {
                    m_editor->onFileDialog(path);
                    press(baking, "add-files");
                    QCoreApplication::processEvents();
                    Editor::type(*baking.findChild<QWidget*>("centre"), "47, 9");
                    Editor::type(*baking.findChild<QWidget*>("width"), "0.1");
                    Editor::type(*baking.findChild<QWidget*>("height"), "0.1");
                    m_editor->onMessage(QMessageBox::Ok);
                    press(baking, "bake");
                    baking.close();
                });
                m_editor->window().files().startFromRealGround({m_folder.filePath("ground.tif")});
            });
    }
};

WINDOW_TEST_MAIN(BadFileDialogTest)
#include "BadFileDialogTest.moc"
