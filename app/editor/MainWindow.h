#pragma once

#include "app/editor/MapFiles.h"
#include "core/edit/Toolbox.h"
#include "widgets/view/LayerStack.h"

#include <QMainWindow>

class QStackedWidget;

namespace defilade {

class Workspace;

/// The editor: a welcome page until a map is open, and then the workspace.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// `dataFolder` is for what all windows share: recovery copies, stamps, and which maps are open.
    MainWindow(QSettings& settings, const QString& dataFolder);
    ~MainWindow() override;

    Session& session() { return m_session; }
    Toolbox& toolbox() { return m_toolbox; }
    LayerStack& layers() { return m_layers; }
    /// Where features add their commands.
    enum class Menu { File, Edit, Map, View, Overlay, Tactics, Hex, Help };
    QMenu& menu(Menu which) const { return *m_menus.at(which); }
    /// For a small control at the right of the tool bar.
    QToolBar& featureBar() const { return *m_featureBar; }
    MapFiles& files() { return m_files; }
    Workspace& workspace() const { return *m_workspace; }
    QSettings& settings() const { return m_settings; }
    const QString& dataFolder() const { return m_dataFolder; }

    /// Makes a picture the tracing image, and takes up the tool that places it.
    void trace(const QString& path);

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void showWorkspace();
    void showTitle();
    bool hasMap() const;
    void openDropped(const QStringList& paths);

    QSettings& m_settings;
    QString m_dataFolder;
    Session m_session;
    Toolbox m_toolbox;
    LayerStack m_layers;
    MapFiles m_files;
    QStackedWidget* m_pages;
    Workspace* m_workspace;
    QToolBar* m_featureBar;
    std::map<Menu, QMenu*> m_menus;
    QList<QAction*> m_needingAMap;
};

} // namespace defilade
