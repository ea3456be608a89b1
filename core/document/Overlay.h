#pragma once

#include "core/sight/Viewshed.h"
#include "core/terrain/Region.h"

namespace defilade {

enum class OverlayKind { None, Seen, SeenFrom, SeenBy, LowestVisible, Exposure };

/// Who looks, in an exposure map.
enum class Watchers { WholeMap, Roads, Marked };

/// Everything about an overlay but the terrain.
struct OverlayQuestion {
    OverlayKind kind = OverlayKind::None;
    /// One, or for `SeenBy` several. For `SeenFrom`, the unit's cell and scope with the viewers' eye; for
    /// `Exposure`, only the eye.
    std::vector<Observer> observers;
    Silhouette target;
    bool keepsThreeStates = false; ///< in a file, even for a target with no hull
    Watchers watchers = Watchers::WholeMap;
    Region marked;
    int every = 0;               ///< cells between watchers; 0 for as many as take a few seconds
    bool othersAreTeams = false; ///< whoever stands in each cell is on foot
    bool bySpotting = false;     ///< for `Seen`: the codes are for `mappedSpotting`

    /// Whether it is worked out in stages, and abandoned as soon as the question changes.
    bool isHeavy() const { return kind >= OverlayKind::LowestVisible; }

    friend bool operator==(const OverlayQuestion&, const OverlayQuestion&) = default;
};

/// An answer for every cell.
struct Overlay {
    /// The code of the most exposed cell. Dead ground is 0, and the rest are in proportion.
    static constexpr std::uint8_t fullExposure = 254;

    OverlayQuestion question;
    Viewshed codes;
    std::array<std::size_t, 256> tally{};
    std::optional<Raster<std::int32_t>> counts; ///< for `Exposure`
    int watchers = 0;
    std::int32_t mostWatchers = 0; ///< of any one cell; what `fullExposure` stands for
    double progress = 1;

    bool isFinal() const { return progress == 1; }
};

/// The exact codes, for any kind but `Exposure`.
Viewshed codesFor(const SightIndex& index, const OverlayQuestion& question,
                  const Progress* progress = nullptr);

/// Hands over the overlay: once or, if it is heavy, better each time. Throws `Cancelled`.
void survey(const SightIndex& index, const OverlayQuestion& question, Progress& progress,
            const std::function<void(Overlay)>& deliver);

} // namespace defilade
