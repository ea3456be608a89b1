#pragma once

#include "core/io/OpenLock.h"

#include <QDateTime>
#include <QFileSystemWatcher>
#include <QTimer>

#include <memory>

namespace defilade {

/// Claims the open map's file against other windows, and notices when another program touches it.
class FileWatch : public QObject {
    Q_OBJECT

public:
    /// `folder` is where all windows keep their claims.
    explicit FileWatch(QString folder);

    /// The file as it is now; empty for none.
    void follow(const QString& path);
    /// The open map is no newer than this, so a later file counts as changed.
    void backdate(const QDateTime& time) { m_modified = std::min(m_modified, time); }

    bool hasChanged() const;
    bool isOpenElsewhere(const QString& path) const;

Q_SIGNALS:
    void changed();
    void vanished();

private:
    void look();

    QString m_folder;
    QString m_path;
    QDateTime m_modified;
    bool m_isGone = false;
    std::unique_ptr<OpenLock> m_lock;
    QFileSystemWatcher m_watcher;
    QTimer m_settling; ///< another program may take a moment to finish writing
};

} // namespace defilade
