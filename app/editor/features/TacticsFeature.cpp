#include "app/editor/Actions.h"
#include "app/editor/MainWindow.h"
#include "app/editor/Workspace.h"
#include "app/editor/features/Features.h"
#include "core/edit/tactics/TacticsTools.h"
#include "widgets/panels/PageParts.h"
#include "widgets/plan/PlanView.h"
#include "widgets/relief/ReliefView.h"
#include "widgets/scene/MovementLayer.h"
#include "widgets/tactics/ChecksLayer.h"
#include "widgets/tactics/ChecksPanel.h"
#include "widgets/tactics/MovementPage.h"
#include "widgets/tactics/PositionsLayer.h"
#include "widgets/tactics/PositionsPage.h"
#include "widgets/tactics/ShellPage.h"
#include "widgets/tactics/TeamsLayer.h"
#include "widgets/tactics/UnitTypesDialog.h"

#include <QActionGroup>
#include <QCoreApplication>
#include <QDockWidget>
#include <QTabWidget>

namespace defilade {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(TacticsFeature)
};

void addWashCommands(QMenu& menu, LiveMovement& movement)
{
    auto* washes = new QActionGroup(&menu);
    washes->setExclusionPolicy(QActionGroup::ExclusionPolicy::ExclusiveOptional);
    for (const auto& [id, shortcut] :
         {std::pair("going", "Shift+G"), {"bog-risk", "Shift+B"}, {"reach", "Shift+N"}, {"watched", ""}}) {
        const auto wash = LiveMovement::Wash(washes->actions().size() + 1);
        QAction* action = addCommand(
            menu, QStringLiteral("show-") + id, nameOf(wash), {QKeySequence(shortcut)},
            [&movement, wash](bool on) { movement.setWash(on ? wash : LiveMovement::Wash::None); });
        washes->addAction(action)->setCheckable(true);
        QObject::connect(&movement, &LiveMovement::changed, action,
                         [&movement, action, wash] { action->setChecked(movement.wash() == wash); });
    }
}

} // namespace

void addTacticsFeature(MainWindow& window)
{
    Session& session = window.session();
    Toolbox& toolbox = window.toolbox();
    Workspace& workspace = window.workspace();
    auto& movement = *new LiveMovement(session, &session);
    auto& positions = *new LivePositions(session, &session);
    toolbox.addGroup(Text::tr("&Tactics"), tacticsTools());
    window.layers().add<MovementLayer>(session, movement);
    auto& positionsLayer = window.layers().add<PositionsLayer>(session, positions);
    window.layers().add<TeamsLayer>(session);
    auto& checksLayer = window.layers().add<ChecksLayer>(session);

    auto* checks = new ChecksPanel(
        session, toolbox, [&window](const QString& ending) { return window.files().suggestion(ending); });
    auto* movementPage = new MovementPage(session, toolbox, movement);
    auto* positionsPage = new PositionsPage(session, toolbox, positions);
    auto* pages = new QTabWidget;
    pages->setObjectName("tactics-pages");
    pages->setDocumentMode(true);
    pages->addTab(scrolling(movementPage), Text::tr("Movement"));
    pages->addTab(scrolling(positionsPage), Text::tr("Hull-down"));
    pages->addTab(scrolling(new ShellPage(session, toolbox)), Text::tr("HE"));
    QDockWidget* checksDock =
        workspace.addPanel("checks", Text::tr("Checks"), scrolling(checks), Workspace::Side::Right);
    QDockWidget* tacticsDock =
        workspace.addPanel("tactics", Text::tr("Tactics"), pages, Workspace::Side::Right);

    QObject::connect(checks, &ChecksPanel::wantsSeen, &workspace, &Workspace::reveal);
    QObject::connect(checks, &ChecksPanel::wantsSeen, &workspace,
                     [&workspace] { bringForward(*workspace.findChild<QDockWidget*>("sight-line")); });
    QObject::connect(pages, &QTabWidget::currentChanged, &positionsLayer, [&positionsLayer](int page) {
        positionsLayer.setVisible(page == 1); // its shading and ranks would cover a route
    });
    QObject::connect(movementPage, &MovementPage::wantsSeen, &workspace, &Workspace::reveal);
    QObject::connect(positionsPage, &PositionsPage::wantsSeen, &workspace, &Workspace::reveal);
    QObject::connect(checksDock, &QDockWidget::visibilityChanged, &checksLayer, &ChecksLayer::setShowsAll);
    QObject::connect(&LiveChecks::of(session), &LiveChecks::selectionChanged, checksDock,
                     [&session, checksDock] {
                         if (LiveChecks::of(session).selected() != CheckId::None)
                             bringForward(*checksDock);
                     });
    QObject::connect(tacticsDock, &QDockWidget::visibilityChanged, checksDock,
                     [&session, &workspace, tacticsDock, checksDock](bool isShown) {
                         if (isShown && workspace.tabifiedDockWidgets(tacticsDock).contains(checksDock))
                             LiveChecks::of(session).select(
                                 CheckId::None); // its figures would only be in the way
                     });
    checks->takeKeysFrom(workspace.plan());
    if (workspace.relief())
        checks->takeKeysFrom(*workspace.relief());
    // Taking up a tool brings out the panel that holds its answer.
    QObject::connect(&toolbox, &Toolbox::changed, pages, [=, &toolbox, last = QString()]() mutable {
        const QString id = toolbox.current().id;
        const QMap<QString, int> pageOf{
            {"route", 0}, {"observer", 0}, {"threat", 1}, {"search-area", 1}, {"shell", 2}};
        if (std::exchange(last, id) == id || (id != "check" && !pageOf.contains(id)))
            return;
        pages->setCurrentIndex(pageOf.value(id, pages->currentIndex()));
        bringForward(id == "check" ? *checksDock : *tacticsDock);
    });

    QMenu& menu = window.menu(MainWindow::Menu::Tactics);
    menu.addActions(checks->commands());
    menu.addSeparator();
    addWashCommands(menu, movement);
    menu.addSeparator();
    addCommand(menu, "repair-all", Text::tr("Repair &All Damage"), {},
               [&session] { Aim::of(session).repairAll(); });
    QAction* unitTypes = addCommand(menu, "unit-types", Text::tr("&Unit Types…"), {},
                                    [&window] { UnitTypesDialog(window.session(), &window).exec(); });
    QObject::connect(positionsPage, &PositionsPage::wantsUnitTypes, unitTypes, &QAction::trigger);
}

} // namespace defilade
