#include "tests/support/Editor.h"
#include "tests/support/TestMaps.h"

#include <QLabel>

using namespace defilade;
using namespace defilade::test;

/// Runs on Qt's offscreen platform, which has no OpenGL for widgets.
class NoOpenGlTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theWindowSaysSoAndThePlanViewWorks()
    {
        Editor editor;
        editor.open(drawnMap({".....", "....."}));
        QVERIFY(!editor.window().workspace().relief());
        QVERIFY(editor.find<QLabel>("no-opengl").isVisible());
        VERIFY_CONTAINS(editor.find<QLabel>("no-opengl").text(), "OpenGL 3.3");
        editor.key("R");
        editor.drag(editor.at({1, 0}), editor.at({2, 1}));
        editor.key("Ctrl+0");
        QCOMPARE(lettersOf(editor.terrain()), QStringList({".gg..", ".gg.."}));
    }
};

WINDOW_TEST_MAIN(NoOpenGlTest)
#include "NoOpenGlTest.moc"
