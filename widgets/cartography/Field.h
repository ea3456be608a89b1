#pragma once

#include "widgets/cartography/MapScale.h"

#include <array>
#include <vector>

namespace defilade {

/// The cells that are sampled for a rectangle of pixels: all of those under it or, from afar, every nth,
/// so that drawing costs the same at any zoom. A sample is a node, and nodes have a margin all round.
class Lattice {
public:
    /// Three nodes, and their weights in a quadratic B-spline and in its slope per pixel.
    struct Taps {
        int first;
        std::array<float, 3> weights;
        std::array<float, 3> slopes;
    };

    Lattice(MapSize map, const MapScale& scale, QRect pixels, bool asSquares);

    MapSize nodes() const { return m_nodes; }
    const std::vector<Taps>& columns() const { return m_columns; }
    const std::vector<Taps>& rows() const { return m_rows; }

    /// Beyond the map, its edge carries on.
    Cell cellOf(Cell node) const
    {
        return m_map.clamped(
            {(m_first.col + node.col) * m_step + m_step / 2, (m_first.row + node.row) * m_step + m_step / 2});
    }

    /// `valueAt(cell)` for each node, in reading order.
    template <typename ValueAt>
    auto sample(const ValueAt& valueAt) const
    {
        std::vector<decltype(valueAt(Cell{}))> values;
        values.reserve(m_nodes.cellCount());
        m_nodes.bounds().forEach([&](Cell node) { values.push_back(valueAt(cellOf(node))); });
        return values;
    }

    /// Each node averaged with its neighbours; the outermost ones are left meaningless.
    std::vector<float> blurred(const std::vector<float>& values) const;

private:
    MapSize m_map;
    int m_step;
    Cell m_first;
    MapSize m_nodes;
    std::vector<Taps> m_columns;
    std::vector<Taps> m_rows;
};

/// Values at nodes, spread smoothly over the pixels a row at a time, from the top down.
class Field {
public:
    enum class Across { Value, Slope };

    Field(const Lattice& lattice, std::vector<float> values, Across across = Across::Value);

    /// Blends three rows of nodes into `out`, one value for each column of pixels.
    void row(int firstNodeRow, const std::array<float, 3>& weights, std::vector<float>& out);

private:
    const std::vector<float>& spread(int nodeRow);

    const Lattice* m_lattice;
    std::vector<float> m_values;
    Across m_across;
    std::array<std::vector<float>, 3> m_spread;
    std::array<int, 3> m_spreadRows{-1, -1, -1};
};

} // namespace defilade
