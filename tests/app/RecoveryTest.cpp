#include "core/io/MapFile.h"
#include "core/io/OpenLock.h"
#include "tests/support/Editor.h"
#include "tests/support/TestFiles.h"
#include "tests/support/TestMaps.h"

#include <QLabel>
#include <QPushButton>

using namespace defilade;
using namespace defilade::test;
using namespace std::chrono_literals;

namespace {

int copiesIn(const Editor& editor)
{
    return int(QDir(editor.path("recovery")).entryList({"*.defilade"}).size());
}

void paintOn(Editor& editor)
{
    editor.open(drawnMap(QStringList(9, ".........")));
    editor.window().files().autosave().setDelay(10ms);
    editor.key("B");
    editor.click(editor.at({4, 4}));
}

} // namespace

class RecoveryTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theCopyLastsOnlyAsLongAsTheUnsavedWork()
    {
        Editor editor;
        paintOn(editor);
        QTRY_COMPARE(copiesIn(editor), 1);
        QVERIFY(!Recovery::adoptOrphan(editor.path("recovery")));
        editor.key("Ctrl+S");
        QCOMPARE(copiesIn(editor), 0);
        editor.click(editor.at({0, 0}));
        QTRY_COMPARE(copiesIn(editor), 1);
        editor.onMessage(QMessageBox::Discard);
        editor.key("Ctrl+Q");
        QCOMPARE(copiesIn(editor), 0);
    }

    void orphanedWorkIsOfferedAndKeptUntilItIsSaved()
    {
        Editor editor;
        const Document lost = drawnMap({"gg", ".w"});
        Recovery(editor.path("recovery")).write(lost, editor.path("valley.defilade"));
        editor.onMessage(QMessageBox::Cancel);
        editor.window().files().offerRecovery();
        QCOMPARE(copiesIn(editor), 1);

        editor.onMessage(QMessageBox::Open);
        editor.window().files().offerRecovery();
        VERIFY_CONTAINS(editor.lastMessage(), "“valley”");
        QVERIFY(editor.session().document() == lost);
        QVERIFY(editor.window().isWindowModified());
        QCOMPARE(copiesIn(editor), 1);
        editor.key("Ctrl+S");
        QVERIFY(openMap(editor.path("valley.defilade")).document == lost);
        QCOMPARE(copiesIn(editor), 0);
    }

    void passingOverOneOrphanBringsUpTheNext()
    {
        Editor editor;
        for (const char* name : {"hill.defilade", "valley.defilade"})
            Recovery(editor.path("recovery")).write(drawnMap({"gg", ".w"}), editor.path(name));
        editor.onMessage(QMessageBox::Cancel);
        editor.onMessage(QMessageBox::Open);
        editor.window().files().offerRecovery();
        QCOMPARE(lettersOf(editor.terrain()), QStringList({"gg", ".w"}));
        QCOMPARE(copiesIn(editor), 2);
    }

    void aFileThatVanishesIsNoticedWhenItComesBack()
    {
        Editor editor;
        editor.open(drawnMap({"..", ".."}));
        QVERIFY(QFile::remove(editor.path("opened.defilade")));
        QTRY_VERIFY(editor.window().isWindowModified());
        saveMap(drawnMap({"gg", "gg"}), editor.path("opened.defilade"));
        QTRY_VERIFY(editor.window().findChild<QWidget*>("offer"));
    }

    void aFileThatChangedOnDiskIsNotOverwrittenUnasked()
    {
        Editor editor;
        paintOn(editor);
        QCOMPARE(runCli(editor.path({}), "set opened.defilade title=Theirs").status, 0);
        editor.onMessage(QMessageBox::Cancel);
        editor.key("Ctrl+S");
        VERIFY_CONTAINS(editor.lastMessage(), "has changed on disk");
        QCOMPARE(openMap(editor.path("opened.defilade")).document.details().title, "Theirs");
        editor.onMessage(QMessageBox::Save);
        editor.key("Ctrl+S");
        QVERIFY(openMap(editor.path("opened.defilade")).document == editor.session().document());
    }
    void anUntitledMapIsKeptTooAndAStrokeGoesOnMeanwhile()
    {
        Editor editor;
        editor.window().files().openUnsaved(drawnMap(QStringList(9, ".........")));
        editor.window().files().autosave().setDelay(50ms);
        editor.key("B");
        editor.click(editor.at({0, 0}));
        editor.press(editor.at({0, 8}));
        QTRY_COMPARE(copiesIn(editor), 1);
        editor.moveTo(editor.at({8, 8}));
        editor.release();
        QCOMPARE(lettersOf(editor.terrain()).last(), "ggggggggg");
        QCOMPARE(editor.session().history().count(), 2);
    }

    void aChangeOnDiskIsNoticedAndReloadingCanBeUndone()
    {
        Editor editor;
        paintOn(editor);
        const Document ours = editor.session().document();
        QCOMPARE(runCli(editor.path({}), "set opened.defilade title=Theirs").status, 0);
        QTRY_VERIFY(editor.window().findChild<QWidget*>("offer"));
        editor.click(editor.find<QPushButton>("accept-offer"));
        QCOMPARE(editor.session().document().details().title, "Theirs");
        QVERIFY(!editor.window().isWindowModified());
        editor.key("Ctrl+Z");
        QVERIFY(editor.session().document() == ours);
    }

    void thePreviousVersionComesBackFromTheMenu()
    {
        Editor editor;
        paintOn(editor);
        editor.key("Ctrl+S");
        VERIFY_CONTAINS(editor.find<QLabel>("hint").text(), "Saved");
        editor.find<QAction>("previous-version").trigger();
        QCOMPARE(lettersOf(editor.terrain()), QStringList(9, "........."));
        QVERIFY(editor.window().isWindowModified());
    }

    void aMapThatIsOpenElsewhereOpensAsACopy()
    {
        Editor editor;
        {
            const OpenLock otherWindow(editor.path("open"), editor.path("./opened.defilade"));
            editor.onMessage(QMessageBox::Open);
            editor.open(drawnMap({"gg", "gg"}));
            VERIFY_CONTAINS(editor.lastMessage(), "open in another window");
            QVERIFY(editor.window().files().path().isEmpty());
        }
        editor.open(drawnMap({"gg", "gg"}));
        QVERIFY(OpenLock(editor.path("open"), editor.path("opened.defilade")).isHeldElsewhere());
    }
};

WINDOW_TEST_MAIN(RecoveryTest)
#include "RecoveryTest.moc"
