#pragma once

#include "core/io/Gdal.h"

/// What the readers of tracing images and of heightmaps share.
namespace defilade::picture {

/// Null if it is not a TIFF, PNG or JPEG.
gdal::Dataset open(const QString& path);
MapSize sizeOf(GDALDataset& dataset);
/// Throws an Error unless the pixels were read.
void require(CPLErr result);

bool hasSuffix(const QString& path, const QStringList& suffixes);
inline bool isRaw(const QString& path)
{
    return hasSuffix(path, {"raw", "r16"});
}

} // namespace defilade::picture
