#include "core/io/Recovery.h"

#include "core/io/Files.h"
#include "core/io/MapFile.h"
#include "core/terrain/Error.h"

#include <QDir>
#include <QUuid>

namespace defilade {

Recovery::Recovery(const QString& folder) : Recovery(folder, QUuid::createUuid().toString(QUuid::Id128)) {}

Recovery::Recovery(const QString& folder, const QString& name)
    : m_stem(QDir(folder).filePath(name)), m_lock(m_stem + ".lock")
{
    QDir().mkpath(folder);
    m_lock.setStaleLockTime(0); // only its owner's death frees it, never its age
    m_lock.tryLock();
}

std::unique_ptr<Recovery> Recovery::adoptOrphan(const QString& folder)
{
    for (const QFileInfo& file : QDir(folder).entryInfoList({"*.defilade"}, QDir::Files, QDir::Time))
        if (std::unique_ptr<Recovery> orphan(new Recovery(folder, file.completeBaseName()));
            orphan->m_lock.isLocked())
            return orphan;
    return nullptr;
}

void Recovery::write(const Document& map, const QString& origin, Progress* progress) const
{
    concerning(m_stem, [&] { writeFile(m_stem + ".origin", origin.toUtf8()); });
    saveMap(map, mapPath(), progress);
}

void Recovery::discard() const
{
    QFile::remove(mapPath());
    QFile::remove(m_stem + ".origin");
}

QString Recovery::origin() const
{
    QFile file(m_stem + ".origin");
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

} // namespace defilade
