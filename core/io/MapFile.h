#pragma once

#include "core/document/Document.h"
#include "core/terrain/Progress.h"

namespace defilade {

/// The format that `saveMap` writes; see docs/file-format.md. Raise it for any change that an older
/// program would misread or drop on saving.
inline constexpr int mapFormatVersion = 2;

struct OpenedMap {
    Document document;
    int formatVersion;
};

/// Throws an Error that names the file and what is wrong with it.
OpenedMap openMap(const QString& path, Progress* progress = nullptr);
/// Leaves the whole new map or, on an Error or cancellation, the old file as it was.
void saveMap(const Document& document, const QString& path, Progress* progress = nullptr);
/// The same, and what the file held before is then at `previousVersionOf(path)`.
void saveMapKeepingPrevious(const Document& document, const QString& path, Progress& progress);
QString previousVersionOf(const QString& path);

/// A map file's bytes.
QByteArray packMap(const Document& map, Progress& progress);
OpenedMap unpackMap(const QByteArray& bytes, Progress& progress);

} // namespace defilade
