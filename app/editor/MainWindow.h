#pragma once

#include "app/editor/MapFiles.h"
#include "core/edit/Toolbox.h"

#include <QMainWindow>

class QStackedWidget;

namespace defilade {

class Workspace;

/// The editor: a welcome page until a map is open, and then the workspace.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow(QSettings& settings, const QString& recoveryFolder);
    ~MainWindow() override;

    Session& session() { return m_session; }
    Toolbox& toolbox() { return m_toolbox; }
    MapFiles& files() { return m_files; }
    Workspace& workspace() const { return *m_workspace; }
    QSettings& settings() const { return m_settings; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void showWorkspace();
    void showTitle();

    QSettings& m_settings;
    Session m_session;
    Toolbox m_toolbox;
    MapFiles m_files;
    QStackedWidget* m_pages;
    Workspace* m_workspace;
    QList<QAction*> m_needingAMap;
};

} // namespace defilade
