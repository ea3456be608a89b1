#pragma once

#include "core/document/Document.h"

#include <gdal_priv.h>
#include <ogr_spatialref.h>

namespace defilade::gdal {

using Dataset = GDALDatasetUniquePtr;

/// Registers only the drivers that we use, and cuts GDAL and PROJ off from the network. Any use of GDAL
/// starts with this; it is cheap to repeat.
void prepare();

/// Throws an Error made of `what` and, if GDAL gave one on this thread, its reason.
[[noreturn]] void fail(const QString& what);

/// A file of the user's, as a GeoTIFF, HGT, DTED or ASCII grid and as nothing else.
Dataset openRaster(const QString& path);
/// Likewise, as GeoJSON, a GeoPackage or a shapefile.
Dataset openVector(const QString& path);
Dataset createInMemory(MapSize size, GDALDataType type);

/// With x east and y north, whatever order the system's authority prefers.
OGRSpatialReference systemFromWkt(const QString& wkt);
/// The WKT of an EPSG code, with or without "EPSG:".
QString systemNamed(const QString& code);
QString toWkt(const OGRSpatialReference& system);
std::optional<Georeference> georeferenceOf(GDALDataset& dataset);

/// A file in GDAL's memory file system, for as long as this lives.
class MemoryFile {
public:
    /// For GDAL to write.
    MemoryFile();
    /// For GDAL to read; the bytes must outlive it.
    explicit MemoryFile(const QByteArray& bytes);
    ~MemoryFile();
    Q_DISABLE_COPY_MOVE(MemoryFile)

    const char* path() const { return m_path.constData(); }
    QByteArray bytes() const;

private:
    QByteArray m_path;
};

} // namespace defilade::gdal
