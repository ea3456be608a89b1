#pragma once

#include "app/editor/Autosave.h"

#include <QDateTime>
#include <QMessageBox>

class QSettings;

namespace defilade {

/// Starting, opening and saving maps. Nothing here replaces unsaved work without asking, and a failure
/// leaves the open map as it was.
class MapFiles : public QObject {
    Q_OBJECT

public:
    MapFiles(Session& session, QSettings& settings, const QString& recoveryFolder, QWidget* window);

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
    void adopt(Document map, const QString& path);
    bool saveTo(const QString& path);
    void setPath(const QString& path);
    int ask(const QString& question, QMessageBox::StandardButtons answers, QMessageBox::StandardButton usual);

    Session& m_session;
    QSettings& m_settings;
    QWidget* m_window;
    QString m_path;
    QDateTime m_pathModified; ///< when it was opened or saved here
    QString m_recoveryFolder;
    Autosave m_autosave;
};

} // namespace defilade
