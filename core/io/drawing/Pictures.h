#pragma once

#include "core/document/Document.h"
#include "core/document/Tracing.h"

/// Users' picture files, as far as GDAL is needed for them. Each throws an Error that gives the cause.
namespace defilade {

struct Pixels {
    MapSize size;
    QByteArray rgba;
};

enum class Dropped { Picture, Heightmap, Other };

/// What a file is most likely meant as. It never throws.
Dropped kindOfDropped(const QString& path);

bool isTiff(const QString& path);
/// Shrunk, if need be, to `Tracing::longestSide`.
Pixels readTiffPixels(const QString& path);

struct Located {
    Placement placement;
    std::optional<Georeference> forMap; ///< if the map had no place on the earth, the one that it now gets
};

/// Where a GeoTIFF, or a PNG or JPEG with a world file, lies on the map. Absent if it doesn't say.
std::optional<Located> locatePicture(const QString& path, const Document& map);

} // namespace defilade
