#pragma once

#include <QByteArray>
#include <QStringList>

#include <functional>
#include <vector>

class QIODevice;

namespace defilade {

// These throw an Error that gives the cause; the caller adds the file's name.

/// The absolute path of an existing, readable, ordinary file.
QString readableFile(const QString& path);
QByteArray readFile(const QString& path, qint64 mostBytes);
/// Enough to tell what kind of file it is, before reading all of a large one.
QByteArray beginningOf(const QString& path);
/// Leaves either the whole new file or the old one as it was.
void writeFile(const QString& path, const QByteArray& bytes);
/// The same, for a file that `write` makes a piece at a time. It may throw, and needn't check its writes.
void writeFile(const QString& path, const std::function<void(QIODevice&)>& write);

/// None replaces an old one until all are on the disk. Its errors name the file.
void writeFiles(const QStringList& paths, const std::vector<QByteArray>& contents);

} // namespace defilade
