#include "app/editor/Actions.h"
#include "app/editor/MainWindow.h"
#include "app/editor/features/Features.h"
#include "app/language/Language.h"

#include <QActionGroup>
#include <QCoreApplication>
#include <QMessageBox>
#include <QProcess>
#include <QPushButton>
#include <QSettings>

namespace defilade {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(LanguageFeature)
};

void offerRestart(MainWindow& window)
{
    QMessageBox box(QMessageBox::Information, Text::tr("Language"),
                    Text::tr("The language changes when Defilade next starts."), {}, &window);
    const QPushButton* now = box.addButton(Text::tr("&Restart Now"), QMessageBox::AcceptRole);
    box.addButton(Text::tr("&Later"), QMessageBox::RejectRole);
    box.exec();
    if (box.clickedButton() != now || !window.close())
        return;
    window.settings().sync();
    const QString path = window.files().path();
    // Once the window has gone, and its hold on the map with it.
    QObject::connect(&window, &QObject::destroyed, [path] {
        QProcess::startDetached(QCoreApplication::applicationFilePath(),
                                path.isEmpty() ? QStringList() : QStringList{"--", path});
    });
}

} // namespace

void addLanguageFeature(MainWindow& window)
{
    QMenu& menu = *window.menu(MainWindow::Menu::View).addMenu(Text::tr("Lan&guage"));
    auto* choices = new QActionGroup(&menu);
    const QString saved = window.settings().value("language").toString();
    const auto add = [&](const QString& code, const QString& name) {
        QAction* action = addCommand(menu, "language-" + code, name, {}, [&window, code] {
            if (window.settings().value("language", "system") == code)
                return;
            window.settings().setValue("language", code);
            offerRestart(window);
        });
        choices->addAction(action)->setCheckable(true);
        action->setChecked(code == "system" || code == saved);
    };
    add("system", Text::tr("As the &System"));
    for (const QString& code : Language::codes())
        add(code, Language::nameOf(code));
}

} // namespace defilade
