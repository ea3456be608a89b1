#include "app/editor/Actions.h"
#include "app/editor/MainWindow.h"
#include "app/editor/features/Features.h"
#include "widgets/help/Manual.h"

#include <QCoreApplication>

namespace defilade {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(HelpFeature)
};

} // namespace

void addHelpFeature(MainWindow& window)
{
    QMenu& menu = window.menu(MainWindow::Menu::Help);
    addCommand(menu, "manual", Text::tr("&Manual"), {QKeySequence("F1")}, [&window] {
        auto* manual = window.findChild<Manual*>();
        if (!manual)
            manual = new Manual(&window);
        manual->show();
        manual->raise();
        manual->activateWindow();
    });
}

} // namespace defilade
