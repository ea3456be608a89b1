#pragma once

#include "core/hex/HexBoard.h"
#include "core/hex/HexSample.h"
#include "core/terrain/Progress.h"

#include <map>

namespace defilade {

/// A board's hexes and hexsides, as the raster and the overrides make them, kept up with edits.
class HexSurvey {
public:
    struct Refresh {

        int sampled = 0;          ///< how many hexes were read from the raster again
        std::vector<Hex> changed; ///< those that differ, or whose overrides do
    };

    HexSurvey(const Terrain& terrain, const HexBoard& board, const Progress* progress = nullptr);
    /// Only these hexes, and the hexsides between them.
    HexSurvey(const Terrain& terrain, const HexBoard& board, const std::vector<Hex>& hexes,
              const Progress* progress = nullptr);

    const HexBoard& board() const { return m_board; }
    const HexFrame& frame() const { return m_frame; }
    const HexMap& map() const { return m_map; }
    /// The lowest and the highest of any hex.
    std::pair<int, int> levels() const
    {
        return m_levels.empty() ? std::pair(0, 0)
                                : std::pair(m_levels.begin()->first, m_levels.rbegin()->first);
    }

    /// Not if the hexes lie otherwise, or are derived by other rules: that takes a new survey.
    bool canUpdate(const Terrain& terrain, const HexBoard& board) const;
    /// Catches up with a map of the same size whose cells differ only within `areas`.
    Refresh update(const Terrain& terrain, const HexBoard& board, const std::vector<CellRect>& areas);

private:
    void sample(const Terrain& terrain, const std::vector<Hex>& hexes, const Progress* progress = nullptr);
    void compose(Hex hex, int sides);
    Hexside hexsideAt(HexEdge edge) const;
    const HexSample& sampleOf(Hex hex) const { return m_samples[m_map.bounds().indexOf(hex)]; }

    HexBoard m_board;
    HexFrame m_frame;
    HexLegend m_legend;
    HexMap m_map;
    std::vector<HexSample> m_samples;
    std::map<int, int> m_levels; ///< how many hexes are on each
};

} // namespace defilade
