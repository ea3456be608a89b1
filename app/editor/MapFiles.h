#pragma once

#include "app/editor/Autosave.h"
#include "app/editor/FileWatch.h"

#include <QMessageBox>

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

    void startNew();
    void startFromRealGround(const QStringList& paths = {});
    void bakeAgain();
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
    void exportOverlay();
    /// Offers to save unsaved work. False if the user would rather stay.
    bool mayLeave();

Q_SIGNALS:
    void opened();
    void sampleOpened();
    void pathChanged();
    void reported(const QString& message);

private:
    void finishEditing();
    std::optional<Document> read(const QString& path);
    void offerReload();
    void adopt(Document map, const QString& path);
    bool saveTo(const QString& path);
    void setPath(const QString& path);
    int ask(const QString& question, QMessageBox::StandardButtons answers, QMessageBox::StandardButton usual);

    Session& m_session;
    QSettings& m_settings;
    QWidget* m_window;
    QString m_path;
    QString m_dataFolder;
    FileWatch m_watch;
    Autosave m_autosave;
};

} // namespace defilade
