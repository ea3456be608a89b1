#include "core/io/MapFile.h"
#include "tests/support/Editor.h"
#include "tests/support/TestFiles.h"
#include "tests/support/TestMaps.h"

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
};

WINDOW_TEST_MAIN(RecoveryTest)
#include "RecoveryTest.moc"
