#pragma once

#include "core/edit/Toolbox.h"

#include <QMainWindow>

class QSettings;
class QSplitter;

namespace defilade {

class LayerStack;
class PlanView;
class ReliefPane;
class ReliefView;
class ToolGrid;

/// The two views with their panels round them.
class Workspace : public QMainWindow {
    Q_OBJECT

public:
    enum class Views { Both, Plan, Relief };

    /// Where a panel joins others, as a tab.
    enum class Side { Left, Right, Bottom };

    Workspace(Session& session, Toolbox& toolbox, LayerStack& layers);

    /// Raise the dock to bring its tab to the front.
    QDockWidget* addPanel(const QString& id, const QString& title, QWidget* panel, Side side);
    ToolGrid& toolGrid() const { return *m_toolGrid; }
    /// Brings a place to the middle of each view in which it doesn't show.
    void reveal(MapPoint place);

    PlanView& plan() const { return *m_plan; }
    ReliefPane& reliefPane() const { return *m_relief; }
    /// Null without OpenGL 3.3.
    ReliefView* relief() const;
    QList<QAction*> sightLineActions() const { return m_sightLine->actions(); }
    QList<QAction*> panelActions() const;

    /// Puts the bottom panels away if any is showing, and otherwise brings them back.
    void toggleProfile();

    Views views() const { return m_shown; }
    void setViews(Views views);
    void fit();
    /// Zooms the view that has the focus.
    void zoom(double factor);

    void saveLayout(QSettings& settings) const;
    void restoreLayout(const QSettings& settings);

Q_SIGNALS:
    void viewsChanged();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QDockWidget* addDock(const QString& id, const QString& title, QWidget* panel, Qt::DockWidgetArea area);

    void focusView();

    const Terrain& m_terrain;
    PlanView* m_plan;
    ReliefPane* m_relief;
    QWidget* m_sightLine;
    QSplitter* m_views;
    ToolGrid* m_toolGrid;
    std::array<QDockWidget*, 3> m_firstTabs{}; ///< by side
    QList<QDockWidget*> m_panels;
    Views m_shown = Views::Both;
};

void bringForward(QDockWidget& panel);

} // namespace defilade
