#pragma once

#include "core/sight/HullDown.h"
#include "core/sight/SightIndex.h"
#include "core/terrain/Progress.h"

#include <functional>

namespace defilade {

/// A code for each cell. Every function here gives exactly what a ray to that cell would.
using Viewshed = Raster<std::uint8_t>;

/// The code of a cell beyond an observer's range or sector.
inline constexpr std::uint8_t outOfScope = 255;

/// Where an observer looks: by default, everywhere.
struct Scope {
    std::optional<Metres> range;
    Degrees facing;
    Degrees width{360}; ///< of the sector

    bool isEverywhere() const { return !range && width >= Degrees{360}; }
    /// The limits themselves are within it, and so is the observer's own cell.
    bool contains(Cell offset) const;

    friend bool operator==(const Scope&, const Scope&) = default;
};

/// The `Exposure` of a target in each cell.
Viewshed whatIsSeen(const SightIndex& index, SightEnd eye, Silhouette target, const Scope& scope = {},
                    const Progress* progress = nullptr);

/// The `Exposure` of a unit at `at` to a viewer in each cell.
Viewshed whereSeenFrom(const SightIndex& index, Cell at, Silhouette unit, Decimetres viewerEye,
                       const Scope& scope = {}, const Progress* progress = nullptr);

struct Observer {
    SightEnd eye;
    Scope scope;
    bool isTeam = false; ///< on foot, so in a building it looks out from every side

    friend bool operator==(const Observer&, const Observer&) = default;
};

/// How many of the observers see a target in each cell, up to 254. Dead ground is 0.
Viewshed seenByHowMany(const SightIndex& index, const std::vector<Observer>& observers, Decimetres target,
                       const Progress* progress = nullptr, bool targetIsTeam = false);

/// Turns `Exposure` codes into codes for `mappedSpotting`.
Viewshed shadedBySpotting(Viewshed seen, const Terrain& terrain);

/// The spotting factor, to half a percent. A cell that isn't seen has code 0.
inline double mappedSpotting(std::uint8_t code)
{
    return code == 0 ? 0 : (code - 1) / 200.0;
}

inline constexpr Decimetres highestMappedHeight = 250_dm;
enum class Precision { Draft, Exact };

/// Codes for `mappedHeight`. A draft is quicker, and may be a little out.
Viewshed lowestVisibleHeights(const SightIndex& index, SightEnd eye, Precision precision,
                              const Scope& scope = {}, const Progress* progress = nullptr);

/// Absent where nothing up to `highestMappedHeight` is seen.
inline std::optional<Decimetres> mappedHeight(std::uint8_t code)
{
    return code == 0 || code == outOfScope ? std::nullopt
                                           : std::optional(highestMappedHeight + 1_dm - Decimetres{code});
}

/// How many cells have each code.
std::array<std::size_t, 256> tallyOf(const Viewshed& viewshed);

} // namespace defilade
