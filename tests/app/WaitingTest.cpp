#include "widgets/dialogs/Waiting.h"

#include "tests/support/Editor.h"

#include <QApplication>
#include <QProgressDialog>
#include <QPushButton>
#include <QSemaphore>
#include <QThread>
#include <QTimer>
#include <QWindow>

using namespace defilade;
using namespace defilade::test;

class WaitingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theWindowLivesButIsLockedBeforeAnyDialogShows()
    {
        Editor editor;
        QSemaphore looked;
        bool lockedUnseen = false;
        QTimer::singleShot(0, this, [&] {
            const QWidget* modal = QApplication::activeModalWidget();
            lockedUnseen = modal && modal->testAttribute(Qt::WA_DontShowOnScreen);
            looked.release();
        });
        QVERIFY(runWaiting(&editor.window(), "Working", "Failed", [&](Progress&) { looked.acquire(); }));
        QVERIFY(lockedUnseen);
        QVERIFY(!QApplication::activeModalWidget());
    }

    void longWorkShowsADialogThatCancelsIt()
    {
        Editor editor;
        QTimer user;
        connect(&user, &QTimer::timeout, this, [] {
            const auto* dialog = qobject_cast<QProgressDialog*>(QApplication::activeModalWidget());
            if (dialog && dialog->windowHandle() && dialog->windowHandle()->isExposed())
                QTest::mouseClick(dialog->findChild<QPushButton*>(), Qt::LeftButton);
        });
        user.start(5);
        QVERIFY(!runWaiting(&editor.window(), "Working", "Failed", [](Progress& progress) {
            while (true) {
                progress.stopIfCancelled();
                QThread::msleep(1);
            }
        }));
        QVERIFY(!QApplication::activeModalWidget());
    }
};

WINDOW_TEST_MAIN(WaitingTest)
#include "WaitingTest.moc"
