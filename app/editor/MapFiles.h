#pragma once

#include "app/editor/Autosave.h"
#include "app/editor/FileWatch.h"
#include "core/io/bake/Bake.h"

class QSettings;

namespace defilade {

/// Starting, opening and saving maps. Nothing here replaces unsaved work without asking, and a failure
/// leaves the open map as it was.
class MapFiles : public QObject {
    Q_OBJECT

public:
    MapFiles(Session& session, QSettings& settings, const QString& dataFolder, QWidget* window);

    Autosave& autosave() { return m_autosave; }

    /// Empty for a map that has never been saved.
    const QString& path() const { return m_path; }
    QString displayName() const;
    QStringList recent() const;
    /// Where file dialogs start.
    QString folder() const;
    /// The map's name as any file system takes it, and a path in that folder for a file made from the map.
    QString fileStem() const;
    QString suggestion(const QString& ending) const;
    /// What the open map was last baked from, if that was in this window.
    std::optional<BakeRecipe>& recipe() { return m_recipe; }

    void startNew();
    void startFromRealGround(const QStringList& paths = {});
    void openSample();
    /// Asks which, if `path` is empty.
    void open(QString path = {});
    /// As a new map that has no file yet, once any unsaved work is dealt with. Returns whether it did.
    bool openUnsaved(Document map);
    bool hasPreviousVersion() const;
    /// What the map's file held before its last save.
    void openPreviousVersion();
    /// If an earlier window left unsaved work behind.
    void offerRecovery();
    bool save();
    bool saveAs();
    /// Offers to save unsaved work. False if the user would rather stay.
    bool mayLeave();

Q_SIGNALS:
    void opened();
    void sampleOpened();
    void pathChanged();

private:
    void finishEditing();
    std::optional<Document> read(const QString& path);
    void offerReload();
    /// Returns whether it was opened.
    bool recover(std::unique_ptr<Recovery>& orphan);
    void adopt(Document map, const QString& path);
    bool saveTo(const QString& path);
    void setPath(const QString& path);

    Session& m_session;
    QSettings& m_settings;
    QWidget* m_window;
    QString m_path;
    QString m_dataFolder;
    std::optional<BakeRecipe> m_recipe;
    FileWatch m_watch;
    Autosave m_autosave;
};

} // namespace defilade
