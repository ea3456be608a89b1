#include "tests/support/Tour.h"

#include <QAbstractButton>
#include <QDockWidget>
#include <QFileDialog>
#include <QMenuBar>
#include <QRegularExpression>
#include <QTabWidget>

namespace defilade::test {
namespace {

class Tour {
public:
    Tour(Editor& editor, std::function<void(QWidget&, const QString&)> look)
        : m_editor(editor), m_window(editor.window()), m_look(std::move(look))
    {
    }

    void run()
    {
        stop(m_window, "welcome");
        m_window.files().openSample();
        command("view-plan").trigger();
        seePanels("sample");
        seeSelections();
        for (QAction* action : m_window.findChildren<QAction*>(QRegularExpression("^overlay-"))) {
            action->trigger();
            stop(m_window, action->objectName());
        }
        command("overlay-none").trigger();
        useFeatures();
        seePanels("in-use");
        for (const Tools& group : m_window.toolbox().groups())
            for (const auto& tool : group) {
                m_window.toolbox().choose(tool->info().id);
                stop(m_window, "tool-" + tool->info().id);
            }
        command("view-both").trigger();
        stop(m_window, "both-views");
        command("view-plan").trigger();
        seeDialogs();
    }

private:
    QAction& command(const QString& id) { return m_editor.find<QAction>(id); }

    void stop(QWidget& shown, const QString& where)
    {
        QTest::qWait(15); // layouts settle over a few events
        m_look(shown, where);
    }

    void seeTabs(QWidget& shown, const QWidget& holder, const QString& where)
    {
        stop(shown, where);
        for (QTabWidget* tabs : holder.findChildren<QTabWidget*>())
            for (int index = 0; tabs->isVisible() && index < tabs->count(); ++index) {
                tabs->setCurrentIndex(index);
                stop(shown, where + '-' + QString::number(index));
            }
    }

    void seePanels(const QString& when)
    {
        for (QDockWidget* dock : m_window.findChildren<QDockWidget*>()) {
            dock->show();
            dock->raise();
            seeTabs(m_window, *dock, when + '-' + dock->objectName());
        }
    }

    void seeSelections()
    {
        m_window.toolbox().choose("select");
        for (const auto& [what, cell] :
             {std::pair{"unit", Cell{106, 172}}, {"building", {78, 103}}, {"nothing", {20, 280}}}) {
            m_editor.click(m_editor.at(cell));
            stop(m_window, QStringLiteral("selected-") + what);
        }
    }

    void use(const QString& tool, Cell from, Cell to)
    {
        m_window.toolbox().choose(tool);
        m_editor.drag(m_editor.at(from), m_editor.at(to));
        stop(m_window, "after-" + tool);
    }

    /// So that their panels have answers to show.
    void useFeatures()
    {
        use("road", {20, 20}, {60, 40});
        use("contour", {220, 20}, {260, 40});
        use("route", {60, 180}, {220, 160});
        use("threat", {150, 146}, {160, 154});
        use("search-area", {98, 164}, {112, 180});
        use("hex-sight", {106, 172}, {200, 120});
        use("shell", {78, 103}, {78, 103});
        use("mark", {70, 95}, {90, 115});
        QTest::qWait(500);
    }

    /// Every command that ends in "…" opens one.
    void seeDialogs()
    {
        for (QAction* action : m_window.menuBar()->findChildren<QAction*>()) {
            if (!action->text().contains(QChar(0x2026)) || !action->isEnabled())
                continue;
            bool wasSeen = false;
            m_editor.onDialog([&](QWidget& dialog) {
                seeDialog(dialog, action->objectName());
                wasSeen = true;
            });
            action->trigger();
            QVERIFY2(QTest::qWaitFor([&] { return wasSeen; }), qPrintable(action->objectName()));
        }
    }

    void seeDialog(QWidget& dialog, const QString& where)
    {
        if (!qobject_cast<QFileDialog*>(&dialog)) // that one is all Qt's
            seeTabs(dialog, dialog, "dialog-" + where);
        if (auto* rules = dialog.findChild<QAbstractButton*>("edit-rules")) {
            m_editor.onDialog([this](QWidget& inner) { seeDialog(inner, "rules"); });
            rules->click();
        }
        dialog.close();
    }

    Editor& m_editor;
    MainWindow& m_window;
    std::function<void(QWidget&, const QString&)> m_look;
};

} // namespace

void tour(Editor& editor, const std::function<void(QWidget&, const QString&)>& look)
{
    Tour(editor, look).run();
}

QString describe(const QWidget& widget)
{
    const QObject* owner = widget.parent();
    while (owner && owner->objectName().isEmpty() && *owner->metaObject()->className() == 'Q')
        owner = owner->parent();
    const QStringList names{widget.objectName(), widget.accessibleName(), widget.property("text").toString()};
    return QStringLiteral("%1 “%2” in %3")
        .arg(widget.metaObject()->className(), names.join(' ').trimmed().left(50),
             owner ? owner->metaObject()->className() + (' ' + owner->objectName())
                   : widget.window()->windowTitle());
}

bool noneOf(const std::set<QString>& faults)
{
    for (const QString& fault : faults)
        qWarning().noquote() << fault;
    return faults.empty();
}

} // namespace defilade::test
