#include "core/io/OpenLock.h"

#include <QCryptographicHash>
#include <QDir>

#include <filesystem>

namespace defilade {
namespace {

QString keyOf(const QString& mapPath)
{
    std::error_code ignored; // a folder that can't be searched can't be opened or saved in either
    const auto canonical =
        std::filesystem::weakly_canonical(QFileInfo(mapPath).filesystemAbsoluteFilePath(), ignored);
    return QCryptographicHash::hash(QFileInfo(canonical).filePath().toUtf8(), QCryptographicHash::Sha256)
        .toHex();
}

} // namespace

OpenLock::OpenLock(const QString& folder, const QString& mapPath)
    : m_key(keyOf(mapPath)), m_lock(QDir(folder).filePath(m_key + ".lock"))
{
    QDir().mkpath(folder);
    m_lock.setStaleLockTime(0); // only its owner's death frees it, never its age
    m_lock.tryLock();
}

bool OpenLock::isFor(const QString& mapPath) const
{
    return keyOf(mapPath) == m_key;
}

} // namespace defilade
