#include "core/io/MapFile.h"
#include "tests/support/Editor.h"
#include "tests/support/GoodFiles.h"
#include "tests/support/TestMaps.h"

#include <QAbstractItemView>
#include <QAbstractSpinBox>
#include <QComboBox>
#include <QDesktopServices>
#include <QDialogButtonBox>
#include <QDockWidget>
#include <QFileDialog>
#include <QLineEdit>
#include <QLoggingCategory>
#include <QMenu>
#include <QMenuBar>
#include <QProgressDialog>
#include <QPushButton>
#include <QSlider>
#include <QThread>

using namespace defilade;
using namespace defilade::test;

namespace {

/// QT_LOGGING_RULES=monkey.debug=true lists each step before it is taken.
Q_LOGGING_CATEGORY(steps, "monkey", QtWarningMsg)

int setting(const char* name, int usual)
{
    return qEnvironmentVariableIsSet(name) ? qEnvironmentVariableIntValue(name) : usual;
}

/// Uses one window at random until it is closed. A timer takes each step, so that steps go on inside
/// whatever dialog an earlier one is waiting for.
class Monkey {
public:
    Monkey(const QDir& folder, Dice& dice, int& stepsLeft)
        : m_folder(folder),
          m_dice(dice),
          m_stepsLeft(stepsLeft),
          m_settings(folder.filePath("settings/monkey.ini"), QSettings::IniFormat),
          m_window(m_settings, folder.filePath("settings"))
    {
        m_window.findChild<QAction*>("print")->disconnect();
        m_window.resize(1200, 720);
        m_window.show();
        m_window.files().autosave().setDelay(std::chrono::milliseconds(300));
        m_window.files().open(folder.filePath("map.defilade"));
    }

    void run()
    {
        QVERIFY(QTest::qWaitForWindowExposed(&m_window));
        QTimer timer;
        QObject::connect(&timer, &QTimer::timeout, &m_loop, [this] { tick(); }, Qt::QueuedConnection);
        timer.start(2);
        m_loop.exec();
        letGo();
    }

private:
    template <typename List>
    auto pick(const List& list)
    {
        return list[m_dice.roll(0, int(list.size()) - 1)];
    }

    void tick()
    {
        // Sending an event also runs those that are waiting, and this may be one of them.
        const int level = QThread::currentThread()->loopLevel();
        if (level <= m_busyLevel)
            return;
        const int outer = std::exchange(m_busyLevel, level);
        if (QWidget* popup = QApplication::activePopupWidget())
            answerPopup(*popup);
        else if (QWidget* dialog = QApplication::activeModalWidget())
            answer(*dialog);
        else if (outer < 0 && (isSpent() || !m_window.isVisible()))
            m_loop.quit(); // whatever is being worked out still is, as the window goes
        else if (outer < 0)
            useWindow();
        m_busyLevel = outer;
    }

    bool isSpent() const { return m_stepsLeft <= 0 || QTest::currentTestFailed(); }

    void answerPopup(QWidget& popup)
    {
        qCDebug(steps) << "popup" << &popup;
        if (isSpent() || m_dice.oneIn(5))
            popup.close();
        else
            QTest::keyClick(popup.windowHandle(), pick(QList{Qt::Key_Down, Qt::Key_Down, Qt::Key_Return}));
    }

    void answer(QWidget& dialog)
    {
        letGo();
        if (qobject_cast<QProgressDialog*>(&dialog)) {
            if (isSpent() || m_dice.oneIn(150))
                dialog.close();
            return;
        }
        --m_stepsLeft;
        auto* buttons = dialog.findChild<QDialogButtonBox*>();
        if (auto* box = qobject_cast<QMessageBox*>(&dialog)) {
            QAbstractButton* button = pick(box->buttons());
            qCDebug(steps) << box->text() << button->text();
            button->click();
        } else if (isSpent() || m_dice.oneIn(12) || dialog.inherits("QAbstractPrintDialog")) {
            qCDebug(steps) << "close" << dialog.windowTitle();
            dialog.close();
        } else if (auto* files = qobject_cast<QFileDialog*>(&dialog)) {
            chooseFile(*files);
        } else if (buttons && m_dice.oneIn(5)) {
            qCDebug(steps) << "accept" << dialog.windowTitle();
            for (QAbstractButton* button : buttons->buttons())
                if (buttons->buttonRole(button) == QDialogButtonBox::AcceptRole)
                    button->click();
        } else {
            useControlOf(dialog);
        }
    }

    /// Nothing else is ever done in a file dialog, so no file outside the folder is touched.
    void chooseFile(QFileDialog& dialog)
    {
        const bool saves = dialog.acceptMode() == QFileDialog::AcceptSave;
        QStringList names = m_folder.entryList(QDir::Files);
        if (const QStringList fitting = m_folder.entryList(
                dialog.selectedNameFilter().section('(', 1).remove(')').split(' '), QDir::Files);
            !fitting.isEmpty() && !m_dice.oneIn(5))
            names = fitting;
        const QString name = saves ? QStringLiteral("écrit %1").arg(m_dice.roll(1, 3)) : pick(names);
        qCDebug(steps) << dialog.windowTitle() << name;
        auto* field = dialog.findChild<QLineEdit*>("fileNameEdit");
        field->setText(m_folder.filePath(name));
        QTest::keyClick(field, Qt::Key_Return);
    }

    void useWindow()
    {
        --m_stepsLeft;
        if (QApplication::activeWindow() != &m_window)
            m_window.activateWindow();
        const int roll = m_dice.roll(0, 99);
        if (m_window.session().document().size().cellCount() > 400'000)
            m_window.files().open(m_folder.filePath("map.defilade")); // or every step would be slow
        else if (m_held != Qt::NoButton && roll < 85)
            roll < 50 ? moveNearby() : letGo();
        else if (roll < 36)
            pressInView();
        else if (roll < 46)
            trigger(true);
        else if (roll < 62)
            trigger(false);
        else if (roll < 84)
            useControlOf(m_window);
        else if (roll < 94)
            pressKey();
        else if (roll < 98)
            changeWindow();
        else
            checkNothingIsLost();
    }

    Qt::KeyboardModifiers someModifier()
    {
        return m_dice.oneIn(5) ? pick(QList{Qt::ShiftModifier, Qt::ControlModifier, Qt::AltModifier})
                               : Qt::NoModifier;
    }

    QPoint somewhereIn(const QWidget& widget)
    {
        return {m_dice.roll(0, widget.width()), m_dice.roll(0, widget.height())};
    }

    void pressInView()
    {
        const Workspace& workspace = m_window.workspace();
        const QWidget* view = &workspace.plan();
        if (workspace.relief() &&
            (!view->isVisible() || (workspace.relief()->isVisible() && m_dice.oneIn(4))))
            view = workspace.relief();
        m_pointer = view->mapTo(&m_window, (somewhereIn(*view) + somewhereIn(*view)) / 2);
        qCDebug(steps) << "press" << m_pointer << "with" << m_window.toolbox().current().id;
        QTest::mouseMove(m_window.windowHandle(), m_pointer);
        if (m_dice.oneIn(12)) {
            QWheelEvent event(m_pointer, m_window.mapToGlobal(m_pointer), {}, {0, 120 * m_dice.roll(-9, 9)},
                              {}, someModifier(), Qt::NoScrollPhase, false);
            QCoreApplication::sendEvent(m_window.windowHandle(), &event);
        } else if (m_dice.oneIn(10)) {
            QTest::mouseDClick(m_window.windowHandle(), Qt::LeftButton, {}, m_pointer);
        } else {
            m_held = m_dice.oneIn(7) ? pick(QList{Qt::RightButton, Qt::MiddleButton}) : Qt::LeftButton;
            QTest::mousePress(m_window.windowHandle(), m_held, someModifier(), m_pointer);
        }
    }

    void moveNearby()
    {
        const int reach = m_dice.oneIn(8) ? 700 : 60;
        m_pointer = {std::clamp(m_pointer.x() + m_dice.roll(-reach, reach), 1, m_window.width() - 1),
                     std::clamp(m_pointer.y() + m_dice.roll(-reach, reach), 1, m_window.height() - 1)};
        qCDebug(steps) << "move" << m_pointer;
        QTest::mouseMove(m_window.windowHandle(), m_pointer);
    }

    void letGo()
    {
        if (m_held == Qt::NoButton)
            return;
        qCDebug(steps) << "release";
        QTest::mouseRelease(m_window.windowHandle(), std::exchange(m_held, Qt::NoButton), {}, m_pointer);
    }

    static QList<QAction*> commandsIn(const QWidget& menu)
    {
        QList<QAction*> commands;
        for (QAction* action : menu.actions())
            if (action->isEnabled() && action->isVisible() && !action->isSeparator())
                commands << (action->menu() ? commandsIn(*action->menu()) : QList{action});
        return commands;
    }

    void trigger(bool takesTool)
    {
        QStringList tools;
        for (const Tools& group : m_window.toolbox().groups())
            for (const auto& tool : group)
                tools << tool->info().id;
        QList<QAction*> commands = commandsIn(*m_window.menuBar());
        commands.removeIf([&](QAction* action) { return tools.contains(action->objectName()) != takesTool; });
        if (commands.isEmpty())
            return;
        QAction* command = pick(commands);
        qCDebug(steps) << "command" << command->objectName() << command->text();
        command->trigger();
    }

    void pressKey()
    {
        static const QStringList keys =
            QStringLiteral(
                "Ctrl+Z Ctrl+Z Ctrl+Z Ctrl+Y Ctrl+Y Esc Return Return Backspace Del Space Tab Left "
                "Right Up Down PgUp PgDown Home [ ] Ctrl+A Ctrl+C Ctrl+X Ctrl+V Shift+Up")
                .split(' ');
        const QKeyCombination key = m_dice.oneIn(4) ? someModifier() | Qt::Key(Qt::Key_A + m_dice.roll(0, 25))
                                                    : QKeySequence(pick(keys))[0];
        qCDebug(steps) << "key" << QKeySequence(key).toString();
        QTest::keyClick(m_window.windowHandle(), key.key(), key.keyboardModifiers());
    }

    void useControlOf(QWidget& window)
    {
        letGo();
        if (const auto docks = window.findChildren<QDockWidget*>(); !docks.isEmpty() && m_dice.oneIn(3)) {
            QDockWidget* dock = pick(docks);
            dock->show();
            dock->raise();
        }
        QList<QWidget*> controls = window.findChildren<QWidget*>();
        controls.removeIf([](const QWidget* widget) {
            return !widget->isEnabled() || widget->visibleRegion().isEmpty() ||
                   widget->focusPolicy() == Qt::NoFocus;
        });
        if (controls.isEmpty())
            return;
        const QPointer<QWidget> control = pick(controls);
        qCDebug(steps) << "use" << control << control->accessibleName() << control->property("text");
        if (auto* box = qobject_cast<QComboBox*>(control); box && box->count() > 0) {
            for (int presses = m_dice.roll(1, 4), key = pick(QList{Qt::Key_Up, Qt::Key_Down});
                 control && presses > 0; --presses)
                QTest::keyClick(box, Qt::Key(key));
        } else if (qobject_cast<QAbstractSpinBox*>(control) || qobject_cast<QLineEdit*>(control)) {
            typeIn(control);
        } else {
            const QPointer<QWindow> handle = control->window()->windowHandle();
            const auto somewhere = [&] { return control->mapTo(control->window(), somewhereIn(*control)); };
            const QPoint from = somewhere();
            const QPoint to = m_dice.oneIn(3) ? somewhere() : from;
            if (qobject_cast<QAbstractItemView*>(control) && m_dice.oneIn(3))
                return QTest::mouseDClick(handle, Qt::LeftButton, {}, from);
            QTest::mousePress(handle, Qt::LeftButton, {}, from);
            if (handle)
                QTest::mouseMove(handle, to);
            if (handle)
                QTest::mouseRelease(handle, Qt::LeftButton, {}, to);
        }
    }

    void typeIn(const QPointer<QWidget>& field)
    {
        static const QStringList texts{"",   "0",    "1",    "2",     "7",     "20",        "45",
                                       "-1", "0.01", "360",  "1000",  "99999", "999999999", "-999999999",
                                       "B3", "0203", "1e99", "grove", "tank",  "<b>&%1",    "47 N 8 E"};
        const QString text = pick(texts);
        qCDebug(steps) << "type" << text;
        field->setFocus();
        QTest::keyClick(field, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClick(field, Qt::Key_Backspace);
        for (const QChar letter : text)
            if (field)
                QTest::keyClick(field, letter.toLatin1());
        if (field && !m_dice.oneIn(5))
            QTest::keyClick(field, pick(QList{Qt::Key_Tab, Qt::Key_Return}));
    }

    void changeWindow()
    {
        const int roll = m_dice.roll(0, 9);
        qCDebug(steps) << "window" << roll;
        if (roll < 4) {
            m_window.resize(m_dice.roll(300, 1400), m_dice.roll(200, 900));
        } else if (roll < 7) {
            QDockWidget* dock = pick(m_window.findChildren<QDockWidget*>());
            dock->setFloating(!dock->isFloating() && m_dice.oneIn(2));
        } else if (roll < 8) {
            m_window.hide();
            m_window.show();
        } else if (roll < 9) {
            m_window.files().open(m_folder.filePath("map.defilade"));
        } else {
            m_window.close();
        }
    }

    void checkNothingIsLost()
    {
        qCDebug(steps) << "undo all, redo all, save and open";
        Session& session = m_window.session();
        Q_EMIT session.interrupting();
        const Document map = session.document();
        const int done = session.history().done();
        session.goTo(0);
        session.goTo(done);
        QVERIFY2(session.document() == map, "undoing and redoing everything changed the map");
        Progress progress;
        QCOMPARE(errorFrom([&] {
                     QVERIFY2(unpackMap(packMap(map, progress), progress).document == map,
                              "saving and opening changed the map");
                 }),
                 "no error");
    }

    QDir m_folder;
    Dice& m_dice;
    int& m_stepsLeft;
    QSettings m_settings;
    MainWindow m_window;
    QEventLoop m_loop;
    int m_busyLevel = -1; ///< of the event loop whose step is under way
    QPoint m_pointer;
    Qt::MouseButton m_held = Qt::NoButton;
};

} // namespace

/// DEFILADE_MONKEY_STEPS and DEFILADE_MONKEY_SEED make it longer, or another. A seed fixes the dice, but
/// not when background work ends, so two runs can part ways.
class MonkeyTest : public QObject {
    Q_OBJECT

public Q_SLOTS:
    void ignore(const QUrl&) {}

private Q_SLOTS:
    void randomUseNeverCrashesOrLosesWork()
    {
        const QTemporaryDir folder;
        qputenv("HOME", folder.path().toUtf8());
        QDir::setCurrent(folder.path());
        QGuiApplication::setQuitOnLastWindowClosed(false);
        for (const char* scheme : {"http", "https", "file", "mailto"})
            QDesktopServices::setUrlHandler(scheme, this, "ignore");
        writeGoodFiles(folder.path());

        Dice dice(setting("DEFILADE_MONKEY_SEED", 1));
        int stepsLeft = setting("DEFILADE_MONKEY_STEPS", 400);
        while (stepsLeft > 0 && !QTest::currentTestFailed())
            Monkey(folder.path(), dice, stepsLeft).run();
        for (const char* scheme : {"http", "https", "file", "mailto"})
            QDesktopServices::unsetUrlHandler(scheme);
    }
};

WINDOW_TEST_MAIN(MonkeyTest)
#include "MonkeyTest.moc"
