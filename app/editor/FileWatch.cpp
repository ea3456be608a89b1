#include "app/editor/FileWatch.h"

#include <QApplication>
#include <QFileInfo>

namespace defilade {

using namespace std::chrono_literals;

FileWatch::FileWatch(QString folder) : m_folder(std::move(folder))
{
    m_settling.setSingleShot(true);
    m_settling.setInterval(300ms);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_settling, qOverload<>(&QTimer::start));
    connect(&m_settling, &QTimer::timeout, this, &FileWatch::look);
}

void FileWatch::follow(const QString& path)
{
    m_path = path;
    m_isGone = false;
    m_modified = QFileInfo(path).lastModified();
    m_lock.reset();
    if (!m_watcher.files().isEmpty())
        m_watcher.removePaths(m_watcher.files());
    if (!path.isEmpty()) {
        m_lock = std::make_unique<OpenLock>(m_folder, path);
        m_watcher.addPath(path);
    }
}

bool FileWatch::hasChanged() const
{
    const QFileInfo file(m_path);
    return file.isFile() && file.lastModified() != m_modified;
}

bool FileWatch::isOpenElsewhere(const QString& path) const
{
    const bool isOurs = m_lock && m_lock->isFor(path) && !m_lock->isHeldElsewhere();
    return !isOurs && OpenLock(m_folder, path).isHeldElsewhere();
}

void FileWatch::look()
{
    if (m_path.isEmpty())
        return;
    if (QApplication::activeModalWidget()) { // it may be our own save, not yet done
        m_settling.start();
    } else if (!QFile::exists(m_path)) {
        if (!std::exchange(m_isGone, true))
            Q_EMIT vanished();
        m_settling.start(); // a sync or a change of branch may bring it back
    } else {
        m_isGone = false;
        m_watcher.addPath(m_path); // a file that was replaced is no longer watched
        if (hasChanged())
            Q_EMIT changed();
    }
}

} // namespace defilade
