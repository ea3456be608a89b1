#pragma once

#include "core/document/Document.h"
#include "core/io/Archive.h"

#include <QJsonValue>

namespace defilade {

/// How one part of a map is saved: under a key of `map.json`, with anything bulky in members of its own.
struct PartFormat {
    const char* key;
    /// Null if the map has no such part.
    QJsonValue (*write)(const Document& map, std::vector<ArchiveMember>& members);
    /// Called if the key is there, once the terrain and the earlier parts are. It checks what it reads.
    void (*read)(const QJsonValue& json, const Archive& archive, Document& map);
};

using PartFormats = QList<PartFormat>;

PartFormats drawingFormats();
PartFormats hexFormats();
PartFormats tacticsFormats();

} // namespace defilade
