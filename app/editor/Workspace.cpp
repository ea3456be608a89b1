#include "app/editor/Workspace.h"

#include "widgets/panels/HeightsPanel.h"
#include "widgets/panels/HistoryPanel.h"
#include "widgets/panels/InspectorPanel.h"
#include "widgets/panels/OfferBar.h"
#include "widgets/panels/OverlayPanel.h"
#include "widgets/panels/PalettePanel.h"
#include "widgets/panels/SightLinePanel.h"
#include "widgets/panels/ToolGrid.h"
#include "widgets/plan/PlanView.h"
#include "widgets/relief/ReliefPane.h"

#include <QBoxLayout>
#include <QDockWidget>
#include <QKeyEvent>
#include <QSettings>
#include <QSplitter>

namespace defilade {
namespace {

/// Raise it when the set of panels changes, so that an old layout isn't forced on them.
constexpr int layoutVersion = 2;

} // namespace

Workspace::Workspace(Session& session, Toolbox& toolbox, LayerStack& layers)
    : m_terrain(session.terrain()),
      m_plan(new PlanView(session, toolbox, layers)),
      m_relief(new ReliefPane(session, toolbox, layers)),
      m_sightLine(new SightLinePanel(session)),
      m_views(new QSplitter),
      m_toolGrid(new ToolGrid)
{
    setWindowFlags(Qt::Widget);
    m_views->addWidget(m_plan);
    m_views->addWidget(m_relief);
    m_views->setChildrenCollapsible(false);
    m_views->setSizes({10'000, relief() ? 10'000 : 2'500});
    auto* middle = new QWidget; // a splitter would take an offer for one of its panes
    (new QHBoxLayout(middle))->addWidget(m_views);
    middle->layout()->setContentsMargins({});
    setCentralWidget(middle);
    connect(&session, &Session::offered, middle, [this, &session, middle](const Offer& offer) {
        connect(new OfferBar(session, offer, middle), &OfferBar::dismissed, this, [this](bool hadKeyboard) {
            if (hadKeyboard)
                focusView();
        });
    });
    setTabPosition(Qt::LeftDockWidgetArea | Qt::RightDockWidgetArea, QTabWidget::North);
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);

    addDock("tool-grid", tr("Tools"), m_toolGrid, Qt::LeftDockWidgetArea)->setTitleBarWidget(new QWidget);
    addPanel("palette", tr("Palette"), new PalettePanel(session, toolbox), Side::Left);
    addPanel("history", tr("History"), new HistoryPanel(session), Side::Left);
    auto* selected = new InspectorPanel(session, toolbox);
    connect(selected, &InspectorPanel::left, this, &Workspace::focusView);
    QDockWidget* inspector = addDock("inspector", tr("Inspector"), selected, Qt::RightDockWidgetArea);
    QDockWidget* overlay =
        addDock("overlay", tr("Overlay"), new OverlayPanel(session), Qt::RightDockWidgetArea);
    addPanel("catalogue", tr("Heights"), new HeightsPanel(session), Side::Right);
    QDockWidget* profile = addPanel("sight-line", tr("Sight line"), m_sightLine, Side::Bottom);
    connect(&session, &Session::selectionChanged, profile, [&session, profile] {
        if (session.selected<LineId>() != LineId::None)
            profile->raise();
    });
    for (const QDockWidget* form : {inspector, overlay})
        form->widget()->setSizePolicy(QSizePolicy::Ignored,
                                      QSizePolicy::Fixed); // or a selection would shift the views
}

QDockWidget* Workspace::addPanel(const QString& id, const QString& title, QWidget* panel, Side side)
{
    constexpr std::array areas{Qt::LeftDockWidgetArea, Qt::RightDockWidgetArea, Qt::BottomDockWidgetArea};
    QDockWidget* dock = addDock(id, title, panel, areas[int(side)]);
    dock->setTitleBarWidget(new QWidget); // its tab names it, and height is scarce
    QDockWidget*& first = m_firstTabs[int(side)];
    if (first)
        tabifyDockWidget(first, dock);
    else
        first = dock;
    first->raise();
    return dock;
}

void bringForward(QDockWidget& panel)
{
    panel.show();
    panel.raise();
}

void Workspace::toggleProfile()
{
    QList<QDockWidget*> bottom = m_panels;
    bottom.removeIf([this](QDockWidget* dock) { return dockWidgetArea(dock) != Qt::BottomDockWidgetArea; });
    const bool areAway = std::ranges::all_of(bottom, &QWidget::isHidden);
    for (QDockWidget* dock : std::as_const(bottom))
        dock->setVisible(areAway);
}

void Workspace::reveal(MapPoint place)
{
    if (!m_plan->rect()
             .marginsRemoved({30, 30, 30, 30})
             .contains(m_plan->camera().toScreen({place})->toPoint()))
        m_plan->lookAt(place, m_plan->camera().scale().pointsPerCell());
    if (!relief() || relief()->camera().isAtEyeLevel())
        return;
    const auto inRelief = relief()->camera().toScreen(spotOn(m_terrain, place));
    if (!inRelief || !relief()->rect().contains(inRelief->toPoint()))
        relief()->frame(CellRect::of(cellAt(place)).grown(60), {0}, usualTilt);
}

QDockWidget* Workspace::addDock(const QString& id, const QString& title, QWidget* panel,
                                Qt::DockWidgetArea area)
{
    auto* dock = new QDockWidget(title);
    dock->setObjectName(id);
    dock->setWidget(panel);
    addDockWidget(area, dock);
    m_panels << dock;
    return dock;
}

ReliefView* Workspace::relief() const
{
    return m_relief->view();
}

QList<QAction*> Workspace::panelActions() const
{
    QList<QAction*> actions;
    for (const QDockWidget* panel : m_panels)
        actions << panel->toggleViewAction();
    return actions;
}

void Workspace::setViews(Views views)
{
    m_shown = views;
    m_plan->setVisible(views != Views::Relief);
    m_relief->setVisible(views != Views::Plan);
    focusView();
    Q_EMIT viewsChanged();
}

void Workspace::focusView()
{
    if (m_shown != Views::Relief)
        m_plan->setFocus();
    else if (relief())
        relief()->setFocus();
}

void Workspace::keyPressEvent(QKeyEvent* event)
{
    // A field passes these on when it is done with them. The next key is then a shortcut, not a digit.
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter || event->key() == Qt::Key_Escape)
        focusView();
    else
        QMainWindow::keyPressEvent(event);
}

void Workspace::fit()
{
    m_plan->fit();
    if (relief())
        relief()->fit();
}

void Workspace::zoom(double factor)
{
    if (relief() && (relief()->hasFocus() || m_shown == Views::Relief))
        relief()->zoom(factor);
    else
        m_plan->zoom(factor);
}

void Workspace::saveLayout(QSettings& settings) const
{
    settings.setValue("layout/panels", saveState(layoutVersion));
    settings.setValue("layout/views", m_views->saveState());
    settings.setValue("layout/plan-only", m_shown == Views::Plan);
}

void Workspace::restoreLayout(const QSettings& settings)
{
    restoreState(settings.value("layout/panels").toByteArray(), layoutVersion);
    m_views->restoreState(settings.value("layout/views").toByteArray());
    if (settings.value("layout/plan-only").toBool())
        setViews(Views::Plan);
}

} // namespace defilade
