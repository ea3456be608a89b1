#pragma once

#include "core/terrain/Progress.h"
#include "core/terrain/Raster.h"

#include <QString>

namespace defilade {

/// A greyscale PNG or TIFF, or a square of little-endian 16-bit samples in a `.raw` or `.r16` file. Its
/// methods throw an Error that names the file and the cause.
class HeightmapFile {
public:
    explicit HeightmapFile(QString path);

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
