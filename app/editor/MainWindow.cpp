#include "app/editor/MainWindow.h"

#include "app/editor/Menus.h"
#include "app/editor/Shortcuts.h"
#include "app/editor/WelcomePage.h"
#include "app/editor/Workspace.h"
#include "app/editor/features/Features.h"
#include "core/io/drawing/Pictures.h"
#include "widgets/dialogs/BakeDialog.h"
#include "widgets/dialogs/Waiting.h"
#include "widgets/drawing/MapDialogs.h"
#include "widgets/drawing/TracingPicture.h"
#include "widgets/panels/Icons.h"
#include "widgets/panels/LayersPanel.h"
#include "widgets/panels/StatusLine.h"
#include "widgets/plan/PlanView.h"
#include "widgets/relief/ReliefView.h"

#include <QCloseEvent>
#include <QFileInfo>
#include <QMenuBar>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>
#include <QToolBar>

namespace defilade {

MainWindow::MainWindow(QSettings& settings, const QString& dataFolder)
    : m_settings(settings),
      m_dataFolder(dataFolder),
      m_session(Document(Layers::flat({2, 2}, 0_dm))),
      m_toolbox(m_session),
      m_layers(m_session),
      m_files(m_session, settings, dataFolder, this),
      m_pages(new QStackedWidget),
      m_workspace(new Workspace(m_session, m_toolbox, m_layers)),
      m_featureBar(new QToolBar(tr("Features")))
{
    setWindowIcon(iconNamed("defilade"));
    setAcceptDrops(true);
    m_pages->addWidget(new WelcomePage(m_files));
    m_pages->addWidget(m_workspace);
    setCentralWidget(m_pages);
    m_workspace->setStatusBar(new StatusLine(m_session, m_toolbox, m_layers));
    m_session.setWaiter([this](const QString& title, const std::function<void(Progress&)>& work) {
        return runWaiting(this, title, tr("The map is unchanged."), work);
    });
    for (int which = 0; which <= int(Menu::Help); ++which)
        m_menus[Menu(which)] = new QMenu(menuBar());
    for (const auto addFeature : {addDrawingFeature, addBakeFeature, addTacticsFeature, addHexFeature,
                                  addExportFeature, addHelpFeature, addLanguageFeature})
        addFeature(*this);
    m_workspace->addPanel("layers", tr("Layers"), new LayersPanel(m_layers), Workspace::Side::Left);
    m_needingAMap = buildMenus(*this);
    restoreShortcuts(*menuBar(), settings);
    for (QAction* action : std::as_const(m_needingAMap))
        action->setVisible(false);

    connect(&m_files, &MapFiles::opened, this, &MainWindow::showWorkspace);
    connect(&m_files, &MapFiles::pathChanged, this, &MainWindow::showTitle);
    connect(&m_session, &Session::historyChanged, this, &MainWindow::showTitle);
    connect(&m_files, &MapFiles::sampleOpened, this, [this] {
        if (m_workspace->relief()) // over the tank's shoulder, towards the bridge and the village
            m_workspace->relief()->frame({104, 134, 184, 178}, {56}, {25});
    });

    // The screen, or its scaling, may have changed since.
    const bool isRestored = restoreGeometry(settings.value("layout/window").toByteArray());
    resize((isRestored ? size() : QSize(1600, 960)).boundedTo(screen()->availableSize() - QSize(8, 40)));
    m_workspace->resize(size()); // or the panels are squeezed into a widget that has no size yet
    m_workspace->restoreLayout(settings);
    showTitle();
}

MainWindow::~MainWindow()
{
    // A field hands over its text as it goes, and the half-dismantled window must not hear of that.
    m_session.blockSignals(true);
    m_toolbox.blockSignals(true);
    // The widgets refer to the session, so they go first.
    delete menuWidget();
    delete takeCentralWidget();
}

void MainWindow::showWorkspace()
{
    m_pages->setCurrentWidget(m_workspace);
    for (QAction* action : std::as_const(m_needingAMap))
        action->setVisible(true);
    m_workspace->plan().setFocus();
    showTitle();
}

void MainWindow::showTitle()
{
    // Qt reads a doubled "[*]" as the text itself.
    setWindowTitle(hasMap() ? tr("%1[*] – Defilade").arg(m_files.displayName().replace("[*]", "[*][*]"))
                            : "Defilade[*]");
    setWindowModified(m_session.isModified());
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    if (!m_files.mayLeave()) {
        event->ignore();
        return;
    }
    m_files.autosave().discard();
    m_settings.setValue("layout/window", saveGeometry());
    if (hasMap())
        m_workspace->saveLayout(m_settings);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (!localFilesOf(*event).isEmpty())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event)
{
    // Later, so that the program that the files came from isn't held up by our dialogs.
    QTimer::singleShot(0, this, [this, paths = localFilesOf(*event)] { openDropped(paths); });
}

void MainWindow::openDropped(const QStringList& paths)
{
    const QString& path = paths.first();
    const QString suffix = QFileInfo(path).suffix().toLower();
    const Dropped kind = paths.size() == 1 ? kindOfDropped(path) : Dropped::Other;
    if (suffix.startsWith("defilade")) {
        m_files.open(path);
    } else if (kind == Dropped::Other) {
        m_files.startFromRealGround(paths);
    } else {
        if (!hasMap())
            m_files.startNew();
        if (hasMap())
            kind == Dropped::Picture ? trace(path) : askToImportHeightmap(this, m_session, path);
    }
}

void MainWindow::trace(const QString& path)
{
    if (adoptTracing(m_session, path))
        m_toolbox.choose("tracing-place");
}

bool MainWindow::hasMap() const
{
    return m_pages->currentWidget() == m_workspace;
}

} // namespace defilade
