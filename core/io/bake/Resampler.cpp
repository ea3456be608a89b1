#include "core/io/bake/Resampler.h"

#include <tbb/parallel_for.h>

#include <mutex>

namespace defilade {
namespace {

using Samples = ElevationSource::Samples;

/// Projections bend so gently that a parabola through three exact points of a block this wide is within
/// a micrometre or so of the rest; a straight line between two would be out by a decimetre.
constexpr int blockSide = 128;
/// Of a file's samples for one block. Past it the file is far finer than the grid, and is thinned.
constexpr int mostSamplesAcross = 3000;

/// Where a block of the grid falls in one file, and the file's heights there.
class Window {
public:
    Window(const HeightRaster& file, const GridTransform& transform, CellRect block)
        : m_block(block), m_fileSize(file.size())
    {
        for (int index = 0; index < 9; ++index) {
            const Cell node{index % 3, index / 3};
            m_nodes[index] = {block.left + node.col * block.width() / 2.0,
                              block.top + node.row * block.height() / 2.0};
        }
        transform.apply(m_nodes);
        for (const GridPoint node : m_nodes) {
            if (const double size = std::abs(node.x) + std::abs(node.y); std::isnan(size) || size > 1e9) {
                m_area = {};
                return;
            }
            m_area = m_area.united(CellRect::of({int(std::floor(node.x)), int(std::floor(node.y))}));
        }
        m_area =
            m_area.grown(2 + std::max(m_area.width(), m_area.height()) / 64).intersected(m_fileSize.bounds());
        if (m_area.isEmpty())
            return;
        m_samples = {std::min(m_area.width(), mostSamplesAcross),
                     std::min(m_area.height(), mostSamplesAcross)};
        m_heights = file.read(m_area, m_samples);
    }

    bool isEmpty() const { return m_area.isEmpty(); }

    void startRow(int row)
    {
        const double share = (row + 0.5 - m_block.top) / m_block.height();
        for (int column = 0; column < 3; ++column)
            m_row[column] = onParabola(m_nodes[column], m_nodes[column + 3], m_nodes[column + 6], share);
    }

    /// Adds those of the four nearest samples that have a height, by weight. Says whether the point lies in
    /// this file and, if so, whether in a sample that has one.
    std::optional<bool> gather(int col, double& sum, double& weight) const
    {
        const GridPoint point =
            onParabola(m_row[0], m_row[1], m_row[2], (col + 0.5 - m_block.left) / m_block.width());
        const double x = (point.x - m_area.left) * (double(m_samples.columns) / m_area.width()) - 0.5;
        const double y = (point.y - m_area.top) * (double(m_samples.rows) / m_area.height()) - 0.5;
        if (x <= -1 || y <= -1)
            return {};
        const Cell first{int(x + 1) - 1, int(y + 1) - 1};
        for (const Cell step : {Cell{0, 0}, Cell{1, 0}, Cell{0, 1}, Cell{1, 1}}) {
            const double height = heightAt(first + step);
            const double share = (step.col ? x - first.col : 1 - (x - first.col)) *
                                 (step.row ? y - first.row : 1 - (y - first.row));
            if (!std::isnan(height)) {
                sum += height * share;
                weight += share;
            }
        }
        if (!liesWithin(point, m_fileSize))
            return {};
        return !std::isnan(
            heightAt(m_samples.clamped(first + Cell{x - first.col >= 0.5, y - first.row >= 0.5})));
    }

private:
    static GridPoint onParabola(GridPoint start, GridPoint middle, GridPoint end, double t)
    {
        const double a = (1 - t) * (1 - 2 * t);
        const double b = 4 * t * (1 - t);
        const double c = t * (2 * t - 1);
        return {a * start.x + b * middle.x + c * end.x, a * start.y + b * middle.y + c * end.y};
    }

    double heightAt(Cell sample) const
    {
        return m_samples.contains(sample)
                   ? m_heights[std::size_t(sample.row) * m_samples.columns + sample.col]
                   : std::numeric_limits<double>::quiet_NaN();
    }

    CellRect m_block;
    MapSize m_fileSize;
    std::array<GridPoint, 9> m_nodes;
    std::array<GridPoint, 3> m_row;
    CellRect m_area;
    MapSize m_samples;
    std::vector<double> m_heights;
};

/// The first file that has all four samples answers alone. Otherwise the files pool what they have, which
/// along the seam of two tiles is exactly the four samples of their mosaic.
float sampleAt(const std::vector<Window>& windows, int col)
{
    double pooledSum = 0;
    double pooledWeight = 0;
    std::optional<bool> hasHeight;
    for (const Window& window : windows) {
        double sum = 0;
        double weight = 0;
        if (const std::optional<bool> found = window.gather(col, sum, weight))
            hasHeight = hasHeight.value_or(false) || *found;
        if (weight > 1 - 1e-9)
            return float(std::round(sum * 10));
        pooledSum += sum;
        pooledWeight += weight;
    }
    if (!hasHeight)
        return Samples::outside;
    return *hasHeight ? float(std::round(pooledSum / pooledWeight * 10)) : Samples::noHeight;
}

} // namespace

Samples resample(const std::vector<HeightRaster>& files, const Georeference& grid, MapSize size,
                 Progress& progress)
{
    std::vector<GridTransform> transforms;
    transforms.reserve(files.size());
    for (const HeightRaster& file : files)
        concerning(file.path(), [&] { transforms.emplace_back(grid, *file.georeference()); });

    Samples samples{size, std::vector<float>(size.cellCount())};
    const int across = (size.columns + blockSide - 1) / blockSide;
    const int blocks = across * ((size.rows + blockSide - 1) / blockSide);
    std::mutex reading;
    tbb::parallel_for(0, blocks, [&](int index) {
        const Cell first{index % across * blockSide, index / across * blockSide};
        const CellRect block =
            CellRect{first.col, first.row, first.col + blockSide, first.row + blockSide}.intersected(
                size.bounds());
        std::vector<Window> windows;
        for (std::size_t file = 0; file < files.size(); ++file) {
            const std::scoped_lock lock(reading);
            if (windows.emplace_back(files[file], transforms[file], block).isEmpty())
                windows.pop_back();
        }
        for (int row = block.top; row < block.bottom; ++row) {
            for (Window& window : windows)
                window.startRow(row);
            for (int col = block.left; col < block.right; ++col)
                samples.decimetres[std::size_t(row) * size.columns + col] = sampleAt(windows, col);
        }
        progress.advance(0.5 / blocks);
    });
    return samples;
}

} // namespace defilade
