#pragma once

#include "core/hex/HexLayout.h"
#include "core/hex/HexRules.h"

#include <QMap>

namespace defilade {

class Document;
class Terrain;

/// How hexes are read from the raster. Shares are of a hex's cells, and grades are between the mean
/// heights of neighbouring hexes.
struct HexThresholds {
    static constexpr Metres leastLevel{1};
    static constexpr Metres greatestLevel{1000};

    Metres levelHeight{10};
    Metres levelZero; ///< the elevation at which level 0 begins
    double terrainShare = 0.5;
    double buildingShare = 0.2;
    double depressionShare = 0.25;
    Metres storeyHeight{3.5};
    Metres wallHeight{1};    ///< a lower wall makes no hexside
    Metres crossingWidth{2}; ///< of road or depression on a hexside
    double slopeGrade = 0;   ///< 0 for no slopes
    double extremeGrade = 0;

    friend bool operator==(const HexThresholds&, const HexThresholds&) = default;
};

/// What the designer has said of a hex. The rest of it still follows the raster.
struct HexOverride {
    std::optional<int> level;
    std::optional<HexKind> terrain;
    std::optional<int> storeys;
    std::optional<bool> isDepression;

    HexFace over(HexFace face) const;
    /// Takes whatever `later` says.
    void merge(const HexOverride& later);

    friend bool operator==(const HexOverride&, const HexOverride&) = default;
};

struct HexsideOverride {
    std::optional<Barrier> barrier;
    std::optional<bool> isRoad;
    std::optional<bool> isChannel;
    std::optional<Slope> slope;

    Hexside over(Hexside side) const;
    void merge(const HexsideOverride& later);
    /// From the other hex.
    HexsideOverride reversed() const;

    friend bool operator==(const HexsideOverride&, const HexsideOverride&) = default;
};

struct HexLine {
    HexEnd from;
    HexEnd to;

    friend bool operator==(HexLine, HexLine) = default;
};

/// The part of a map that lays hexes over it. What they hold is worked out by a `HexSurvey`.
struct HexBoard {
    HexLayout layout;
    HexNumbering numbering;
    HexThresholds thresholds;
    QMap<Hex, HexOverride> hexes;
    QMap<HexEdge, HexsideOverride> hexsides; ///< by primary edge
    QString rules = QStringLiteral("asl");
    RuleOptions options;
    Decimetres eye = 20_dm; ///< of both ends, where a rule is compared with true sight
    std::optional<HexLine> line;
    bool isShown = true;
    bool isDrawnAsGameBoard = false; ///< every hex is filled with its level and terrain, over the map

    /// Covering that terrain, under the preset's own rule set.
    static HexBoard preset(HexPreset preset, const Terrain& terrain);

    /// Adds to what is already said there.
    void paint(Hex hex, const HexOverride& said) { hexes[hex].merge(said); }
    void paint(HexEdge edge, const HexsideOverride& said)
    {
        hexsides[edge.primary()].merge(edge.isPrimary() ? said : said.reversed());
    }

    /// Drops the limits on its size, and numbers it afresh so that every hex on the map has a name.
    void cover(MapSize size);

    std::size_t bytes() const { return sizeof(HexBoard) + 64 * std::size_t(hexes.size() + hexsides.size()); }
    HexBoard reframed(const Reframe& reframe) const;

    friend bool operator==(const HexBoard&, const HexBoard&) = default;
};

/// The map's own board or, if it has none, that preset. Without a preset, one that suits the map's size.
HexBoard boardOf(const Document& map, std::optional<HexPreset> preset = {});

/// Which hexes a board has: those with names whose centres are on the map, up to its limits.
class HexExtent {
public:
    HexExtent(const HexBoard& board, MapSize size);

    HexRect bounds() const { return m_bounds; }
    bool has(Hex hex) const;

private:
    HexFrame m_frame;
    HexNumbering m_numbering;
    MapSize m_size;
    HexRect m_bounds;
    bool m_hasRowLimit;
};

} // namespace defilade
