#include "tests/support/Editor.h"

#include "core/io/MapFile.h"

#include <QAbstractButton>
#include <QLineEdit>
#include <QProgressDialog>
#include <QStandardPaths>

namespace defilade::test {

void prepareForWindows()
{
    ReliefView::requestFormat();
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    QStandardPaths::setTestModeEnabled(true);
    QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedKingdom));
}

Editor::Editor()
    : m_settings(path("settings.ini"), QSettings::IniFormat), m_window(m_settings, m_folder.path())
{
    m_window.resize(1366, 720);
    m_window.show();
    activate();
    // Answered outside the timer's own event, so that it keeps ticking if the answer opens another dialog.
    QObject::connect(&m_watch, &QTimer::timeout, &m_window, [this] { answerDialog(); }, Qt::QueuedConnection);
    m_watch.start(20);
}

void Editor::activate()
{
    if (QApplication::activeWindow() == &m_window)
        return;
    QVERIFY(QTest::qWaitForWindowExposed(&m_window));
    m_window.activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(&m_window));
}

void Editor::answerDialog()
{
    QWidget* dialog = QApplication::activeModalWidget();
    if (!dialog || qobject_cast<QProgressDialog*>(dialog) || dialog->property("beingAnswered").toBool())
        return;
    if (m_answers.isEmpty() && !QTest::currentTestFunction()) // a benchmark closes its own
        return;
    if (m_answers.isEmpty()) {
        const auto* box = qobject_cast<QMessageBox*>(dialog);
        QTest::qFail(qPrintable("an unexpected dialog: " + (box ? box->text() : dialog->windowTitle())),
                     __FILE__, __LINE__);
        dialog->close();
        return;
    }
    dialog->setProperty("beingAnswered", true);
    m_answers.takeFirst()(*dialog);
}

void Editor::onFileDialog(const QString& file)
{
    onDialog([file](QWidget& dialog) {
        auto* name = dialog.findChild<QLineEdit*>("fileNameEdit");
        name->setText(file);
        QTest::keyClick(name, Qt::Key_Return);
    });
}

void Editor::onMessage(QMessageBox::StandardButton button)
{
    onDialog([this, button](QWidget& dialog) {
        auto& box = dynamic_cast<QMessageBox&>(dialog);
        m_lastMessage = box.text();
        QTest::mouseClick(box.button(button), Qt::LeftButton);
    });
}

void Editor::open(const Document& map)
{
    saveMap(map, path("opened.defilade"));
    m_window.files().open(path("opened.defilade"));
    QCoreApplication::processEvents();
    activate();
}

QPoint Editor::at(Cell cell, View view)
{
    const Spot spot = spotOn(terrain(), centreOf(cell));
    return view == View::Plan ? in(plan(), plan().camera().toScreen(spot)->toPoint())
                              : in(relief(), relief().camera().toScreen(spot)->toPoint());
}

void Editor::press(QPoint point, Qt::MouseButton button, Qt::KeyboardModifiers modifiers)
{
    activate();
    moveTo(point);
    QTest::mousePress(m_window.windowHandle(), button, modifiers, point);
}

void Editor::moveTo(QPoint point)
{
    m_pointer = point;
    QTest::mouseMove(m_window.windowHandle(), point);
}

void Editor::release(Qt::MouseButton button)
{
    QTest::mouseRelease(m_window.windowHandle(), button, {}, m_pointer);
}

void Editor::click(QPoint point, Qt::KeyboardModifiers modifiers)
{
    press(point, Qt::LeftButton, modifiers);
    release();
}

void Editor::drag(QPoint from, QPoint to, Qt::MouseButton button)
{
    press(from, button);
    moveTo((from + to) / 2);
    moveTo(to);
    release(button);
}

void Editor::wheel(QPoint point, int notches)
{
    QWheelEvent event(point, m_window.mapToGlobal(point), {}, {0, 120 * notches}, {}, {}, Qt::NoScrollPhase,
                      false);
    QCoreApplication::sendEvent(m_window.windowHandle(), &event);
}

void Editor::key(const QString& keys)
{
    activate();
    const QKeyCombination combination = QKeySequence(keys)[0];
    QTest::keyClick(m_window.windowHandle(), combination.key(), combination.keyboardModifiers());
    QCoreApplication::processEvents();
}

void Editor::type(QWidget& field, const QString& text)
{
    field.setFocus();
    QTest::keyClick(&field, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(&field, text);
    QTest::keyClick(&field, Qt::Key_Tab);
}

QImage Editor::reliefAtRest()
{
    if (!QTest::qWaitFor([this] { return relief().isAtRest(); }, 60'000))
        QTest::qFail("the relief never came to rest", __FILE__, __LINE__);
    return relief().grabFramebuffer().convertToFormat(QImage::Format_RGB32);
}

} // namespace defilade::test
