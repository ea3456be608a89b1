#pragma once

#include "core/io/Geography.h"
#include "core/io/HeightRaster.h"
#include "core/terrain/Error.h"
#include "core/terrain/Progress.h"

namespace defilade {

/// A place on the earth for a map.
struct Site {
    LatLon centre;
    MapSize size;
    Degrees turn; ///< the bearing of the map's top

    Georeference georeference() const { return localGeoreference(centre, size, turn); }
};

/// Elevation files, read as one surface.
class ElevationSource {
public:
    /// Heights at a grid of points, in reading order.
    struct Samples {
        static constexpr float noHeight = -1e30F; ///< a void in a file
        static constexpr float outside = -2e30F;  ///< no file reaches there

        MapSize size;
        std::vector<float> decimetres;
    };

    ElevationSource(const QStringList& paths, const RasterHints& hints = {});

    const std::vector<HeightRaster>& files() const { return m_files; }
    /// A box round all that the files cover.
    LatLonBox coverage() const;
    /// The largest north-up map about `centre` that they cover and that stays in `box`, in the box's
    /// proportions. It may be past the limits for a map.
    MapSize largestAbout(LatLon centre, const LatLonBox& box) const;
    MapSize largestAbout(LatLon centre) const { return largestAbout(centre, coverage()); }

    /// Interpolated bilinearly at the centre of each cell of the grid, and rounded to the decimetre.
    Samples sample(const Georeference& grid, MapSize size, Progress& progress) const;

private:
    std::vector<HeightRaster> m_files;
};

} // namespace defilade
