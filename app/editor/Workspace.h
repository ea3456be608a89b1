#pragma once

#include "core/edit/Toolbox.h"

#include <QMainWindow>

class QSettings;
class QSplitter;

namespace defilade {

class PlanView;
class ReliefPane;
class ReliefView;

/// The two views with their panels round them.
class Workspace : public QMainWindow {
    Q_OBJECT

public:
    enum class Views { Both, Plan, Relief };

    Workspace(Session& session, Toolbox& toolbox);

    PlanView& plan() const { return *m_plan; }
    ReliefPane& reliefPane() const { return *m_relief; }
    /// Null without OpenGL 3.3.
    ReliefView* relief() const;
    QList<QAction*> sightLineActions() const { return m_sightLine->actions(); }
    QList<QAction*> panelActions() const;

    Views views() const { return m_shown; }
    void setViews(Views views);
    void fit();
    /// Zooms the view that has the focus.
    void zoom(double factor);

    void saveLayout(QSettings& settings) const;
    void restoreLayout(const QSettings& settings);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QDockWidget* addPanel(const QString& id, const QString& title, QWidget* panel, Qt::DockWidgetArea area);

    PlanView* m_plan;
    ReliefPane* m_relief;
    QWidget* m_sightLine;
    QSplitter* m_views;
    QList<QDockWidget*> m_panels;
    Views m_shown = Views::Both;
};

} // namespace defilade
