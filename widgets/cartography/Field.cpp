#include "widgets/cartography/Field.h"

namespace defilade {
namespace {

constexpr int margin = 2; ///< a node for the spline and a node for the blur

std::vector<Lattice::Taps> tapsAlong(int firstPixel, int count, double pixelsPerNode, bool asSquares,
                                     int& firstNode)
{
    firstNode = int(std::floor((firstPixel + 0.5) / pixelsPerNode)) - margin;
    std::vector<Lattice::Taps> taps;
    for (int pixel = firstPixel; pixel < firstPixel + count; ++pixel) {
        const double position = (pixel + 0.5) / pixelsPerNode;
        const auto t = float(position - std::floor(position));
        const auto perPixel = float(1 / pixelsPerNode);
        taps.push_back({int(std::floor(position)) - 1 - firstNode,
                        asSquares ? std::array{0.0F, 1.0F, 0.0F}
                                  : std::array{(1 - t) * (1 - t) / 2, 0.5F + t * (1 - t), t * t / 2},
                        {(t - 1) * perPixel, (1 - 2 * t) * perPixel, t * perPixel}});
    }
    return taps;
}

} // namespace

Lattice::Lattice(MapSize map, const MapScale& scale, QRect pixels, bool asSquares)
    : m_map(map), m_step(int(std::ceil(1 / scale.pixelsPerCell)))
{
    m_columns =
        tapsAlong(pixels.left(), pixels.width(), scale.pixelsPerCell * m_step, asSquares, m_first.col);
    m_rows = tapsAlong(pixels.top(), pixels.height(), scale.pixelsPerCell * m_step, asSquares, m_first.row);
    m_nodes = {m_columns.back().first + 2 + margin, m_rows.back().first + 2 + margin};
}

std::vector<float> Lattice::blurred(const std::vector<float>& values) const
{
    const auto pass = [](const std::vector<float>& in, std::size_t stride) {
        std::vector<float> out(in.size());
        for (std::size_t index = stride; index < in.size() - stride; ++index)
            out[index] = (in[index - stride] + in[index + stride]) * 0.25F + in[index] * 0.5F;
        return out;
    };
    return pass(pass(values, 1), m_nodes.columns);
}

Field::Field(const Lattice& lattice, std::vector<float> values, Across across)
    : m_lattice(&lattice), m_values(std::move(values)), m_across(across)
{
}

const std::vector<float>& Field::spread(int nodeRow)
{
    std::vector<float>& out = m_spread[nodeRow % 3];
    if (std::exchange(m_spreadRows[nodeRow % 3], nodeRow) == nodeRow)
        return out;
    const float* nodes = &m_values[std::size_t(nodeRow) * m_lattice->nodes().columns];
    const auto kind = m_across == Across::Value ? &Lattice::Taps::weights : &Lattice::Taps::slopes;
    out.resize(m_lattice->columns().size());
    std::ranges::transform(m_lattice->columns(), out.begin(), [&](const Lattice::Taps& taps) {
        const std::array<float, 3>& weights = taps.*kind;
        return nodes[taps.first] * weights[0] + nodes[taps.first + 1] * weights[1] +
               nodes[taps.first + 2] * weights[2];
    });
    return out;
}

void Field::row(int firstNodeRow, const std::array<float, 3>& weights, std::vector<float>& out)
{
    const float* above = spread(firstNodeRow).data();
    const float* middle = spread(firstNodeRow + 1).data();
    const float* below = spread(firstNodeRow + 2).data();
    const auto [a, b, c] = weights;
    out.resize(m_lattice->columns().size());
    for (std::size_t x = 0; x < out.size(); ++x)
        out[x] = above[x] * a + middle[x] * b + below[x] * c;
}

} // namespace defilade
