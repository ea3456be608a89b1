#pragma once

#include "app/editor/MainWindow.h"
#include "app/editor/Workspace.h"
#include "widgets/plan/PlanView.h"
#include "widgets/relief/ReliefView.h"

#include <QApplication>
#include <QMessageBox>
#include <QSettings>
#include <QTemporaryDir>
#include <QTest>

namespace defilade::test {

/// The real window, driven by mouse and key events that enter where the window system's do.
class Editor {
public:
    enum class View { Plan, Relief };

    Editor();

    MainWindow& window() { return m_window; }
    Session& session() { return m_window.session(); }
    const Terrain& terrain() { return session().terrain(); }
    const Markers& markers() { return session().document().markers(); }
    PlanView& plan() { return m_window.workspace().plan(); }
    ReliefView& relief() { return *m_window.workspace().relief(); }
    const LineReading& line() { return session().readings().lines().at(session().currentLine()); }
    QString path(const QString& name) const { return m_folder.filePath(name); }

    template <typename Widget>
    Widget& find(const QString& name)
    {
        auto* found = m_window.findChild<Widget*>(name);
        if (!found)
            qFatal("no %s in the window", qPrintable(name));
        return *found;
    }

    /// Saves the map and opens it.
    void open(const Document& map);
    /// Where that cell is in the window.
    QPoint at(Cell cell, View view = View::Plan);
    QPoint in(const QWidget& widget, QPoint point) const { return widget.mapTo(&m_window, point); }

    void press(QPoint point, Qt::MouseButton button = Qt::LeftButton, Qt::KeyboardModifiers modifiers = {});
    void moveTo(QPoint point);
    void release(Qt::MouseButton button = Qt::LeftButton);
    void click(QPoint point, Qt::KeyboardModifiers modifiers = {});
    void click(const QWidget& widget) { click(in(widget, widget.rect().center())); }
    void drag(QPoint from, QPoint to, Qt::MouseButton button = Qt::LeftButton);
    void wheel(QPoint point, int notches);
    /// Such as "Ctrl+Z".
    void key(const QString& keys);
    /// Replaces what a field holds, and presses Tab.
    static void type(QWidget& field, const QString& text);

    /// Each answers one dialog to come, in order.
    void onDialog(const std::function<void(QWidget&)>& answer) { m_answers << answer; }
    void onFileDialog(const QString& file);
    /// The box's text is then in `lastMessage`.
    void onMessage(QMessageBox::StandardButton button);
    QString lastMessage() const { return m_lastMessage; }

    /// The relief's picture, once it has come to rest.
    QImage reliefAtRest();

private:
    void answerDialog();
    void activate();

    QTemporaryDir m_folder;
    QSettings m_settings;
    MainWindow m_window;
    QPoint m_pointer;
    QList<std::function<void(QWidget&)>> m_answers;
    QString m_lastMessage;
    QTimer m_watch;
};

/// Before the application is made.
void prepareForWindows();

} // namespace defilade::test

#define WINDOW_TEST_MAIN(TestClass)                                                                          \
    int main(int argc, char** argv)                                                                          \
    {                                                                                                        \
        defilade::test::prepareForWindows();                                                                 \
        const QApplication application(argc, argv);                                                          \
        TestClass test;                                                                                      \
        return QTest::qExec(&test, argc, argv);                                                              \
    }
