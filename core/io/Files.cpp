#include "core/io/Files.h"

#include "core/terrain/Error.h"

#include <QCoreApplication>
#include <QDir>
#include <QSaveFile>

#include <deque>

namespace defilade {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(Files)
};

/// When a disk fills in the middle of a write, Qt 6.4 returns a short count and records no error.
class WholeFile : public QSaveFile {
public:
    explicit WholeFile(const QString& path) : QSaveFile(path)
    {
        const QFileInfo target(path);
        if (!target.dir().exists())
            throw Error(Text::tr("its folder doesn't exist"));
        if (target.exists() && !target.isFile())
            throw Error(Text::tr("a folder or device has that name"));
        require(QSaveFile::open(QIODevice::WriteOnly));
    }

    /// Qt 6.4's commit() reports success after a failed flush (QTBUG-132332), so each step is checked.
    void finishWriting() { require(error() == QFile::NoError && flush()); }
    void takeItsPlace() { require(commit()); }

    void require(bool isDone) const
    {
        if (!isDone || !m_cause.isEmpty())
            throw Error(Text::tr("it can't be written: %1").arg(m_cause.isEmpty() ? errorString() : m_cause));
    }

protected:
    qint64 writeData(const char* data, qint64 length) override
    {
        const qint64 written = QSaveFile::writeData(data, length);
        if (written < length && m_cause.isEmpty())
            m_cause = written < 0 ? errorString() : Text::tr("the disk is full");
        return written;
    }

private:
    QString m_cause;
};

} // namespace

QString readableFile(const QString& path)
{
    const QFileInfo file(path);
    if (!file.exists())
        throw Error(Text::tr("there is no such file"));
    if (!file.isFile())
        throw Error(file.isDir() ? Text::tr("it is a folder, not a file")
                                 : Text::tr("it is not an ordinary file"));
    if (!file.isReadable())
        throw Error(Text::tr("you don't have permission to read it"));
    if (file.size() == 0)
        throw Error(Text::tr("the file is empty"));
    return file.absoluteFilePath();
}

QByteArray beginningOf(const QString& path)
{
    QFile file(readableFile(path));
    return file.open(QIODevice::ReadOnly) ? file.read(4096) : QByteArray();
}

QByteArray readFile(const QString& path, qint64 mostBytes)
{
    QFile file(readableFile(path));
    if (file.size() > mostBytes)
        throw Error(Text::tr("the file is larger than the limit of %1 MB").arg(mostBytes >> 20));
    QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    if (file.error() != QFile::NoError)
        throw Error(Text::tr("it can't be read: %1").arg(file.errorString()));
    return bytes;
}

void writeFile(const QString& path, const QByteArray& bytes)
{
    writeFile(path, [&](QIODevice& file) { file.write(bytes); });
}

void writeFile(const QString& path, const std::function<void(QIODevice&)>& write)
{
    WholeFile file(path);
    write(file);
    file.finishWriting();
    file.takeItsPlace();
}

void writeFiles(const QStringList& paths, const std::vector<QByteArray>& contents)
{
    std::deque<WholeFile> files;
    for (const QString& path : paths)
        concerning(path, [&] {
            WholeFile& file = files.emplace_back(path);
            file.write(contents[files.size() - 1]);
            file.finishWriting();
        });
    for (WholeFile& file : files)
        concerning(file.fileName(), [&] { file.takeItsPlace(); });
}

} // namespace defilade
