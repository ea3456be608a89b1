#include "app/editor/Menus.h"

#include "app/editor/Actions.h"
#include "app/editor/MainWindow.h"
#include "app/editor/Shortcuts.h"
#include "app/editor/Theme.h"
#include "app/editor/Workspace.h"
#include "core/terrain/Words.h"
#include "widgets/panels/ToolGrid.h"
#include "widgets/panels/ToolOptions.h"
#include "widgets/relief/ReliefPane.h"
#include "widgets/view/OverlayLayer.h"

#include <QActionGroup>
#include <QCoreApplication>
#include <QDir>
#include <QMenuBar>
#include <QMessageBox>
#include <QSettings>
#include <QToolBar>

namespace defilade {
namespace {

QString asMenuText(QString text)
{
    return text.replace('&', "&&");
}

class MenuBuilder {
    Q_DECLARE_TR_FUNCTIONS(Menus)

public:
    explicit MenuBuilder(MainWindow& window)
        : m_window(window), m_bar(window.workspace().addToolBar(tr("Tools")))
    {
        m_bar->setObjectName("tools");
        m_bar->setIconSize({22, 22});
        m_bar->setMovable(false);
    }

    QList<QAction*> build()
    {
        addFileMenu(*m_window.menuBar()->addMenu(tr("&File")));
        using enum MainWindow::Menu;
        addEditMenu(addMapMenu(tr("&Edit")));
        addFeatureMenu(Map, tr("&Map"));
        addToolsMenu(addMapMenu(tr("&Tools")));
        addViewMenu(addMapMenu(tr("&View")));
        addOverlayMenu(addMapMenu(tr("&Overlay")));
        addFeatureMenu(Tactics, tr("T&actics"));
        addFeatureMenu(Hex, tr("He&xes"));
        addHelpMenu(*m_window.menuBar()->addMenu(tr("&Help")));
        return m_needingAMap;
    }

private:
    QMenu& addMapMenu(const QString& title)
    {
        QMenu* menu = m_window.menuBar()->addMenu(title);
        m_needingAMap << menu->menuAction();
        return *menu;
    }

    void addFeatureMenu(MainWindow::Menu which, const QString& title)
    {
        m_window.menu(which).setTitle(title);
        m_needingAMap << m_window.menuBar()->addMenu(&m_window.menu(which));
    }

    /// Takes in what the features have added for it.
    QList<QAction*> addFeatures(QMenu& menu, MainWindow::Menu which)
    {
        const QList<QAction*> actions = m_window.menu(which).actions();
        menu.addSeparator();
        menu.addActions(actions);
        menu.addSeparator();
        return actions;
    }

    void addFileMenu(QMenu& menu)
    {
        MapFiles& files = m_window.files();
        addCommand(menu, "new", tr("&New…"), {QKeySequence::New}, [&files] { files.startNew(); });
        addCommand(menu, "real-ground", tr("New from Real &Ground…"), {QKeySequence("Ctrl+Shift+N")},
                   [&files] { files.startFromRealGround(); });
        m_bar->addAction(
            addCommand(menu, "open", tr("&Open…"), {QKeySequence::Open}, [&files] { files.open(); }));
        QMenu* recent = menu.addMenu(tr("Open &Recent"));
        recent->setObjectName("recent");
        const auto listRecent = [recent, &files] {
            for (QAction* old : recent->actions()) {
                recent->removeAction(old);
                old->deleteLater(); // it may be the one that was just chosen
            }
            for (const QString& path : files.recent())
                addCommand(*recent, {}, asMenuText(QDir::toNativeSeparators(path)), {},
                           [&files, path] { files.open(path); });
            recent->setEnabled(!recent->isEmpty());
        };
        QObject::connect(&files, &MapFiles::pathChanged, recent, listRecent);
        listRecent();
        addCommand(menu, "sample", tr("Open the Sa&mple"), {}, [&files] { files.openSample(); });
        menu.addSeparator();
        m_needingAMap << addCommand(menu, "save", tr("&Save"), {QKeySequence::Save},
                                    [&files] { files.save(); });
        m_bar->addAction(m_needingAMap.last());
        m_needingAMap << addCommand(menu, "save-as", tr("Save &As…"), {QKeySequence("Ctrl+Shift+S")},
                                    [&files] { files.saveAs(); });
        QAction* previous = addCommand(menu, "previous-version", tr("Go Back to the Previous &Version"), {},
                                       [&files] { files.openPreviousVersion(); });
        QObject::connect(&files, &MapFiles::pathChanged, previous,
                         [&files, previous] { previous->setEnabled(files.hasPreviousVersion()); });
        m_needingAMap << previous << addFeatures(menu, MainWindow::Menu::File);
        addCommand(menu, "quit", tr("&Quit"), {QKeySequence("Ctrl+Q")},
                   [&window = m_window] { window.close(); });
    }

    void addEditMenu(QMenu& menu)
    {
        Session& session = m_window.session();
        QAction* undo =
            addCommand(menu, "undo", tr("Undo"), {QKeySequence("Ctrl+Z")}, [&session] { session.undo(); });
        QAction* redo =
            addCommand(menu, "redo", tr("Redo"), {QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y")},
                       [&session] { session.redo(); });
        menu.addSeparator();
        QAction* remove = addCommand(menu, "delete", tr("&Delete Selected"), {QKeySequence::Delete},
                                     [&session] { session.removeSelected(); });
        addFeatures(menu, MainWindow::Menu::Edit);
        menu.addActions(m_window.workspace().sightLineActions());
        menu.addSeparator();
        addCommand(menu, "shortcuts", tr("&Keyboard Shortcuts…"), {},
                   [&window = m_window] { askToEditShortcuts(*window.menuBar(), window.settings()); });
        m_bar->addActions({undo, redo});

        const auto showState = [&session, undo, redo, remove] {
            const History& history = session.history();
            undo->setEnabled(history.canUndo());
            undo->setText(history.canUndo()
                              ? tr("&Undo: %1").arg(asMenuText(history.title(history.done() - 1)))
                              : tr("&Undo"));
            redo->setEnabled(history.canRedo());
            redo->setText(history.canRedo() ? tr("&Redo: %1").arg(asMenuText(history.title(history.done())))
                                            : tr("&Redo"));
            remove->setEnabled(session.selection() != Selection() || !session.marked().isEmpty());
        };
        QObject::connect(&session, &Session::historyChanged, undo, showState);
        QObject::connect(&session, &Session::selectionChanged, undo, showState);
        QObject::connect(&session, &Session::markedChanged, undo, showState);
        showState();
    }

    void addToolsMenu(QMenu& menu)
    {
        Toolbox& toolbox = m_window.toolbox();
        auto* choices = new QActionGroup(&menu);
        for (const Tools& group : toolbox.groups()) {
            QMenu* submenu = menu.addMenu(iconNamed(group.front()->info().id),
                                          toolbox.groupTitles().at(&group - toolbox.groups().data()));
            for (const auto& tool : group) {
                const ToolInfo& info = tool->info();
                QAction* action = addCommand(*submenu, info.id, info.name,
                                             info.shortcut.isEmpty() ? QList<QKeySequence>()
                                                                     : QList<QKeySequence>{info.shortcut},
                                             [&toolbox, id = info.id] { toolbox.choose(id); });
                action->setWhatsThis(info.hint);
                choices->addAction(action)->setCheckable(true);
            }
            m_window.workspace().toolGrid().addGroup(submenu->actions());
        }
        menu.addSeparator();
        const auto showCurrent = [&toolbox, choices] {
            for (QAction* action : choices->actions())
                action->setChecked(action->objectName() == toolbox.current().id);
        };
        QObject::connect(&toolbox, &Toolbox::changed, choices, showCurrent);
        showCurrent();

        addCommand(menu, "smaller", tr("Smaller Brush"), {QKeySequence("[")},
                   [&toolbox] { toolbox.resizeTool(-1); });
        addCommand(menu, "larger", tr("Larger Brush"), {QKeySequence("]")},
                   [&toolbox] { toolbox.resizeTool(1); });
        QMenu* covers = menu.addMenu(tr("&Cover"));
        for (const CoverType& type : Catalogue::standard().covers) {
            const auto code = int(covers->actions().size());
            addCommand(*covers, "cover-" + type.name, listedName(type), {QKeySequence(Qt::Key_0 + code)},
                       [&toolbox, code] { toolbox.choose(CoverCode(code)); });
        }
        m_bar->addSeparator();
        auto* options = new ToolOptions(m_window.session(), toolbox);
        options->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
        m_bar->addWidget(options);
        m_bar->addWidget(&m_window.featureBar());
    }

    void addViewMenu(QMenu& menu)
    {
        Workspace& workspace = m_window.workspace();
        addCommand(menu, "zoom-in", tr("Zoom &In"), {QKeySequence::ZoomIn, QKeySequence("Ctrl+=")},
                   [&workspace] { workspace.zoom(1.5); });
        addCommand(menu, "zoom-out", tr("Zoom &Out"), {QKeySequence::ZoomOut},
                   [&workspace] { workspace.zoom(1 / 1.5); });
        m_bar->addAction(addCommand(menu, "fit", tr("&Fit the Map"), {QKeySequence("Ctrl+0")},
                                    [&workspace] { workspace.fit(); }));
        menu.addSeparator();

        auto* layouts = new QActionGroup(&menu);
        for (const auto& [id, name, key, views] :
             {std::tuple{"view-plan", tr("&Plan Only"), "Ctrl+1", Workspace::Views::Plan},
              {"view-both", tr("&Both Views"), "Ctrl+2", Workspace::Views::Both},
              {"view-relief", tr("&Relief Only"), "Ctrl+3", Workspace::Views::Relief}}) {
            QAction* action = addCommand(menu, id, name, {QKeySequence(key)},
                                         [&workspace, shown = views] { workspace.setViews(shown); });
            action->setCheckable(true);
            action->setChecked(views == workspace.views());
            m_bar->addAction(layouts->addAction(action));
            QObject::connect(
                &workspace, &Workspace::viewsChanged, action,
                [&workspace, action, shown = views] { action->setChecked(shown == workspace.views()); });
        }
        m_bar->addAction(addCommand(menu, "view-profile", tr("Show or &Hide the Profile"),
                                    {QKeySequence("F9")}, [&workspace] { workspace.toggleProfile(); }));
        menu.addSeparator();
        menu.addActions(workspace.reliefPane().cameraActions());
        for (const QAction* camera : workspace.reliefPane().cameraActions())
            QObject::connect(camera, &QAction::triggered, layouts, [&workspace] {
                if (workspace.views() == Workspace::Views::Plan)
                    workspace.setViews(Workspace::Views::Both);
            });
        addFeatures(menu, MainWindow::Menu::View);
        menu.addMenu(tr("Pa&nels"))->addActions(workspace.panelActions());
        addThemeMenu(*menu.addMenu(tr("&Theme")));
    }

    void addOverlayMenu(QMenu& menu)
    {
        LiveOverlay& overlay = m_window.session().overlay();
        auto* kinds = new QActionGroup(&menu);
        for (const QString id : {"none", "seen", "seen-from", "seen-by", "lowest-visible", "exposure"}) {
            const auto kind = OverlayKind(kinds->actions().size());
            const auto choose = [&overlay, kind] {
                OverlaySettings settings = overlay.settings();
                settings.kind = kind;
                overlay.setSettings(settings);
            };
            kinds
                ->addAction(addCommand(menu, "overlay-" + id, nameOf(kind),
                                       {QKeySequence(Qt::ALT | Qt::Key(Qt::Key_0 + int(kind)))}, choose))
                ->setCheckable(true);
        }
        addFeatures(menu, MainWindow::Menu::Overlay);
        const auto showState = [&overlay, kinds] {
            kinds->actions().at(int(overlay.settings().kind))->setChecked(true);
        };
        QObject::connect(&overlay, &LiveOverlay::changed, kinds, showState);
        showState();
    }

    void addThemeMenu(QMenu& menu)
    {
        QSettings& settings = m_window.settings();
        auto* themes = new QActionGroup(&menu);
        for (const auto& [id, name, theme] : {std::tuple{"theme-system", tr("As the &System"), Theme::System},
                                              {"theme-light", tr("&Light"), Theme::Light},
                                              {"theme-dark", tr("&Dark"), Theme::Dark}}) {
            QAction* action = themes->addAction(addCommand(menu, id, name, {}, [&settings, chosen = theme] {
                settings.setValue("theme", int(chosen));
                applyTheme(chosen);
            }));
            action->setCheckable(true);
            action->setChecked(settings.value("theme").toInt() == int(theme));
        }
    }

    void addHelpMenu(QMenu& menu)
    {
        addFeatures(menu, MainWindow::Menu::Help);
        addCommand(menu, "about", tr("&About Defilade"), {}, [&window = m_window] {
            QMessageBox::about(
                &window, tr("About Defilade"),
                tr("Defilade %1\nA battle-map editor and line-of-sight visualiser.").arg(DEFILADE_VERSION));
        });
    }

    MainWindow& m_window;
    QToolBar* m_bar;
    QList<QAction*> m_needingAMap;
};

} // namespace

QList<QAction*> buildMenus(MainWindow& window)
{
    return MenuBuilder(window).build();
}

} // namespace defilade
