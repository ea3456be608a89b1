#include "core/io/Archive.h"

#include "core/terrain/Error.h"

#include <QCoreApplication>
#include <QDateTime>

#include <zip.h>

namespace defilade {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(Archive)
};

using Source = std::unique_ptr<zip_source_t, decltype(&zip_source_free)>;

Source sourceOver(const QByteArray& bytes)
{
    Source source(zip_source_buffer_create(bytes.constData(), bytes.size(), 0, nullptr), zip_source_free);
    if (!source)
        throw std::bad_alloc();
    return source;
}

/// Null if it is no archive. The archive takes a reference of its own to the source.
zip_t* openOn(const Source& source, int flags)
{
    zip_t* archive = zip_open_from_source(source.get(), flags, nullptr);
    if (archive)
        zip_source_keep(source.get());
    return archive;
}

} // namespace

QByteArray packArchive(const std::vector<ArchiveMember>& members)
{
    const Source packed = sourceOver({});
    std::unique_ptr<zip_t, decltype(&zip_discard)> archive(openOn(packed, ZIP_TRUNCATE), zip_discard);
    const auto require = [](bool done) {
        if (!done)
            throw Error(Text::tr("there is not enough memory to pack the file"));
    };
    require(archive != nullptr);
    const auto fixedTime = QDate(2000, 1, 1).startOfDay().toSecsSinceEpoch();
    for (const ArchiveMember& member : members) {
        const Source source = sourceOver(member.bytes);
        const zip_int64_t index =
            zip_file_add(archive.get(), member.name.toUtf8().constData(), source.get(), ZIP_FL_ENC_UTF_8);
        require(index >= 0);
        zip_source_keep(source.get());
        require(zip_set_file_compression(archive.get(), index,
                                         member.compress ? ZIP_CM_DEFLATE : ZIP_CM_STORE,
                                         member.compress ? 3 : 0) == 0);
        require(zip_file_set_mtime(archive.get(), index, fixedTime, 0) == 0);
    }
    require(zip_close(archive.get()) == 0);
    std::ignore = archive.release(); // closing freed it

    zip_stat_t stat;
    require(zip_source_stat(packed.get(), &stat) == 0 && zip_source_open(packed.get()) == 0);
    QByteArray bytes(qsizetype(stat.size), Qt::Uninitialized);
    require(zip_source_read(packed.get(), bytes.data(), stat.size) == bytes.size());
    return bytes;
}

Archive::Archive(QByteArray bytes)
    : m_bytes(std::move(bytes)), m_zip(openOn(sourceOver(m_bytes), ZIP_RDONLY), zip_discard)
{
    if (!m_zip)
        throw Error(Text::tr("its end is missing or corrupt"));
}

bool Archive::has(const QString& name) const
{
    return zip_name_locate(m_zip.get(), name.toUtf8().constData(), 0) >= 0;
}

std::optional<QByteArray> Archive::find(const QString& name, qint64 mostBytes) const
{
    zip_stat_t stat;
    if (zip_stat(m_zip.get(), name.toUtf8().constData(), 0, &stat) != 0)
        return {};
    if (stat.size > zip_uint64_t(mostBytes))
        throw Error(Text::tr("%1 is larger than the limit of %2 MB").arg(name).arg(mostBytes >> 20));
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(zip_fopen_index(m_zip.get(), stat.index, 0),
                                                                  zip_fclose);
    QByteArray bytes(qsizetype(stat.size), Qt::Uninitialized);
    char beyond = 0;
    // The checksum is compared only on reading past the end.
    if (!file || zip_fread(file.get(), bytes.data(), stat.size) != bytes.size() ||
        zip_fread(file.get(), &beyond, 1) != 0)
        throw Error(Text::tr("%1 is corrupt").arg(name));
    return bytes;
}

} // namespace defilade
