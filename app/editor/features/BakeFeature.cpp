#include "app/editor/Actions.h"
#include "app/editor/MainWindow.h"
#include "app/editor/features/Features.h"
#include "core/edit/Rebake.h"
#include "widgets/dialogs/BakeDialog.h"

#include <QCoreApplication>

namespace defilade {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(BakeFeature)
};

void askToBakeAgain(MainWindow& window)
{
    Session& session = window.session();
    RebakeDialog dialog(session.document(), !session.marked().isEmpty(), window.files().folder(), &window);
    std::optional<BakeRecipe>& recipe = window.files().recipe();
    if (recipe)
        dialog.display(*recipe);
    if (dialog.exec() != QDialog::Accepted)
        return;
    recipe = dialog.recipe();
    const BakedMap baked = dialog.takeResult();
    if (dialog.wantsGround() && adoptGround(session, baked.document))
        Q_EMIT session.noticed(
            Text::tr("Baked the ground again. Cells of void or sea filled: %L1").arg(baked.filledCells));
    else if (!dialog.wantsGround() && adoptFeatures(session, baked.document))
        showBakeReport(&window, baked.report());
}

} // namespace

void addBakeFeature(MainWindow& window)
{
    QAction* bake = addCommand(window.menu(MainWindow::Menu::Map), "bake-again", Text::tr("&Bake Again…"), {},
                               [&window] { askToBakeAgain(window); });
    QObject::connect(&window.session(), &Session::historyChanged, bake, [&session = window.session(), bake] {
        bake->setEnabled(session.document().details().georeference.has_value());
    });
}

} // namespace defilade
