#pragma once

#include "core/hex/HexBoard.h"

namespace defilade {

/// All that a board reads of the catalogue.
struct HexLegend {
    struct Entry {
        HexKind kind = HexKind::Open;
        Decimetres height; ///< 0 unless the kind depends on it
        int rounds = 0;    ///< that make a ruin of it

        friend bool operator==(Entry, Entry) = default;
    };

    explicit HexLegend(const Catalogue& catalogue);

    std::vector<Entry> covers;
    std::vector<Entry> structures;

    friend bool operator==(const HexLegend&, const HexLegend&) = default;
};

/// What the raster says of one hex.
struct HexSample {
    Metres meanGround;
    HexFace face;
    // A bit for each side.
    std::uint8_t walls = 0;
    std::uint8_t hedges = 0;
    std::uint8_t roads = 0;
    std::uint8_t channels = 0;
};

HexSample sampleHex(const Terrain& terrain, const HexLegend& legend, const HexFrame& frame,
                    const HexThresholds& thresholds, Hex hex);

} // namespace defilade
