#pragma once

#include "core/document/Document.h"
#include "core/document/Tracing.h"
#include "core/terrain/Progress.h"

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

/// A greyscale PNG or TIFF, or a square of little-endian 16-bit samples in a `.raw` or `.r16` file.
class Heightmap {
public:
    explicit Heightmap(QString path);

    MapSize pixels() const { return m_pixels; }
    bool hasSixteenBits() const { return m_white > 255; }

    /// Resampled to `size`, with black at `lowest`, white at `highest`, and its first row to the north.
    Raster<Decimetres> ground(MapSize size, Decimetres lowest, Decimetres highest, Progress& progress) const;

private:
    QString m_path;
    MapSize m_pixels;
    double m_white = 65535;
};

} // namespace defilade
