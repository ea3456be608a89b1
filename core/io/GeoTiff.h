#pragma once

#include "core/document/Document.h"
#include "core/terrain/Progress.h"

#include <functional>

namespace defilade {

struct TiffBand {
    enum class Sample { Byte, Int32, Float32 };

    Sample sample = Sample::Byte;
    std::optional<double> noData; ///< blocks that hold nothing else are left out of the file
    double scale = 1;
    bool inMetres = false; ///< after scaling
    std::vector<Rgb> colours;
};

/// The cells of an area, in a buffer whose rows are `blockSide` long.
template <typename T>
struct TiffBlock {
    static constexpr int blockSide = 256;

    CellRect area;
    T* samples;

    T* from(Cell cell) const { return samples + (cell.row - area.top) * blockSide + (cell.col - area.left); }

    template <typename Sample>
    TiffBlock<Sample> as() const
    {
        return {area, static_cast<Sample*>(samples)};
    }

    /// Calls `visit(first, length)` for each stretch of a row that lies within one tile.
    template <typename Visit>
    void forEachRun(const Visit& visit) const
    {
        for (int row = area.top; row < area.bottom; ++row)
            for (int col = area.left; col < area.right; col += tileSide)
                visit(Cell{col, row}, std::min(tileSide, area.right - col));
    }
};

using BlockVisitor = std::function<void(TiffBlock<void>)>;

/// From column and row to a file's coordinates. A map that lies nowhere still gets 10 m cells, with north up.
std::array<double, 6> geoTransformOf(MapSize size, const std::optional<Georeference>& georeference);

/// A tiled, compressed GeoTIFF of one band. `fill` supplies each block.
QByteArray encodeGeoTiff(MapSize size, const std::optional<Georeference>& georeference, const TiffBand& band,
                         const BlockVisitor& fill);

/// The same, with `Sample sampleAt(Cell)`.
template <typename SampleAt>
QByteArray encodeCells(const Document& map, const TiffBand& band, const SampleAt& sampleAt,
                       Progress* progress = nullptr)
{
    return encodeGeoTiff(map.size(), map.details().georeference, band, [&](TiffBlock<void> raw) {
        const auto block = raw.as<decltype(sampleAt(Cell{}))>();
        block.area.forEach([&](Cell cell) { *block.from(cell) = sampleAt(cell); });
        if (progress)
            progress->advance(block.area.width() * block.area.height() / double(map.size().cellCount()));
    });
}

/// Reads what `encodeGeoTiff` wrote, and nothing else. `take` is called from several threads at once.
void decodeGeoTiff(const QByteArray& bytes, MapSize size, TiffBand::Sample sample, const BlockVisitor& take);

} // namespace defilade
