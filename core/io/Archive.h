#pragma once

#include <QByteArray>
#include <QString>

#include <memory>
#include <optional>
#include <vector>

struct zip;

namespace defilade {

struct ArchiveMember {
    QString name;
    QByteArray bytes;
    bool compress = true; ///< false for what is compressed already
};

/// A ZIP file. The same members always give the same bytes.
QByteArray packArchive(const std::vector<ArchiveMember>& members);

/// A ZIP file in memory.
class Archive {
public:
    explicit Archive(QByteArray bytes);

    static bool looksLikeOne(const QByteArray& bytes) { return bytes.startsWith("PK"); }

    bool has(const QString& name) const;
    /// Absent if there is no such member. Throws if it fails its checksum or is too large.
    std::optional<QByteArray> find(const QString& name, qint64 mostBytes) const;

private:
    QByteArray m_bytes;
    std::unique_ptr<zip, void (*)(zip*)> m_zip;
};

} // namespace defilade
