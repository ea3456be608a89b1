#pragma once

#include "core/document/Document.h"

class GDALDataset;

namespace defilade {

/// What a user can state about a file that doesn't say, or says wrongly.
struct RasterHints {
    QString system;                     ///< such as `EPSG:4326`; for files that have none
    std::optional<Metres> unitOfHeight; ///< overrides the file's
};

inline constexpr Metres foot{0.3048};

/// A raster file of the user's, read as heights. One serves one thread at a time.
class HeightRaster {
public:
    explicit HeightRaster(const QString& path, const RasterHints& hints = {});

    const QString& path() const { return m_path; }
    /// As the file gives it, if it does.
    QString copyright() const;
    MapSize size() const { return m_size; }
    const std::optional<Georeference>& georeference() const { return m_georeference; }

    /// Metres, row after row, with scale, offset and unit applied; NaN where the file has no height.
    std::vector<double> read(CellRect area) const { return read(area, {area.width(), area.height()}); }
    /// The same, thinned out to `samples`.
    std::vector<double> read(CellRect area, MapSize samples) const;

private:
    QString m_path;
    std::shared_ptr<GDALDataset> m_dataset;
    MapSize m_size;
    std::optional<Georeference> m_georeference;
    Metres m_unit{1};
};

} // namespace defilade
