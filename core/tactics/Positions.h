#pragma once

#include "core/document/Document.h"
#include "core/tactics/Gunnery.h"
#include "core/tactics/Place.h"

namespace defilade {

/// The part of a map that holds its search for hull-down positions.
struct PositionSearch {
    /// A larger threat is sampled evenly.
    static constexpr std::size_t mostThreats = 400;

    Place threat; ///< the enemy stands here, with a tank's eye
    Place area;
    UnitCode unit = UnitCode::Tank;

    /// An empty one if the map has none.
    static PositionSearch of(const Document& map);

    std::size_t bytes() const { return threat.bytes() + area.bytes(); }
    PositionSearch reframed(const Reframe& reframe) const
    {
        return {threat.reframed(reframe), area.reframed(reframe), unit};
    }

    friend bool operator==(const PositionSearch&, const PositionSearch&) = default;
};

/// All shares are of the threat.
struct Position {
    Cell cell;
    double hullDown = 0;
    double exposed = 0;
    std::array<double, 4> laying{}; ///< `hullDown`, divided by `Laying`
    Cell faces; ///< a cell of the threat that it is hull-down to: one that it can fire at, if there is any
    /// A cell behind it that it can drive to, and that none of the threat sees it in.
    std::optional<Cell> reverseTo;

    double share(Laying how) const { return laying[int(how)]; }
};

struct Positions {
    std::vector<Position> best;  ///< ranked, and at least 30 m apart
    Raster<std::uint8_t> shares; ///< `hullDown` for every cell of the area that can be driven on, in 255ths
    std::size_t threats = 0;     ///< how many cells of the threat were tried
};

/// Ranks by the share faced hull-down, then by a cell to reverse into, by the share that it can fire at, and
/// by the least exposed; but those that can't fire at all come last. `unit` is a vehicle. Throws an Error
/// past the limit, or `Cancelled`.
Positions findPositions(const SightIndex& index, const Place& threat, Decimetres threatEye, const Place& area,
                        const UnitType& unit, std::size_t count, Progress& progress);

QString shareText(const Position& position);
/// What its gun can't do, or that it can fire.
QString gunText(const Position& position);
QString reverseText(const Position& position);

} // namespace defilade
