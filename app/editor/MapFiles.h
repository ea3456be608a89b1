#pragma once

#include "core/edit/Session.h"

class QSettings;

namespace defilade {

/// Starting, opening and saving maps. Nothing here replaces unsaved work without asking, and a failure
/// leaves the open map as it was.
class MapFiles : public QObject {
    Q_OBJECT

public:
    MapFiles(Session& session, QSettings& settings, QWidget* window);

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

    Session& m_session;
    QSettings& m_settings;
    QWidget* m_window;
    QString m_path;
};

} // namespace defilade
