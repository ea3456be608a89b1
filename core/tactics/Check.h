#pragma once

#include "core/document/Document.h"
#include "core/tactics/Place.h"

namespace defilade {

enum class CheckId : std::uint32_t { None };

struct CheckEnd {
    Place place; ///< never empty
    UnitCode type = UnitCode::Tank;
    std::optional<Decimetres> height; ///< typed, in place of the unit type's

    friend bool operator==(const CheckEnd&, const CheckEnd&) = default;
};

/// What must be true of the sight between two places. A cell of `to` is seen if any cell of `from` sees it.
struct Check {
    enum class Must {
        See,      ///< at least `share` of the target
        NotSee,   ///< any more than `share` of it
        HullDown, ///< see at least `share` of it, and no hull anywhere
    };

    /// Viewers times targets.
    static constexpr double mostLines = 250e6;

    QString name;
    CheckEnd from;
    CheckEnd to;
    Must must = Must::See;
    double share = 1;
    QString rules; ///< the hex rule set that judges it; empty for the true ground

    static Check of(const SightLine& line, Must must);
    static double usualShare(Must must) { return must == Must::NotSee ? 0 : 1; }

    bool isLine() const { return from.place.isPoint() && to.place.isPoint(); }
    CellRect bounds() const { return from.place.bounds().united(to.place.bounds()); }
    /// All that its lines can cross, since a team may look out from any cell of its building.
    CellRect reachOn(const Terrain& terrain) const;
    /// One of its lines.
    SightLine line(Cell viewer, Cell target, const Catalogue& catalogue) const;
    /// Of so many targets, in order of how well they are seen, the one that decides it; the first is 1.
    std::size_t decidingRank(std::size_t targets) const;
    /// Its name or, without one, what it demands.
    QString title() const;
    /// Throws an Error if an end is empty or too large, or it has more than `mostLines`.
    void checkSize() const;

    friend bool operator==(const Check&, const Check&) = default;
};

/// The part of a map that holds its checks.
struct SavedChecks {
    static constexpr std::size_t most = 10'000;

    std::map<CheckId, Check> checks;

    /// None if the map has no such part.
    static const std::map<CheckId, Check>& of(const Document& map);

    /// Throws an Error past the limit.
    CheckId add(const Check& check);
    /// Each replaces an earlier check of the same name, or one just like it, and is otherwise added.
    void merge(const std::vector<Check>& incoming);

    std::size_t bytes() const;
    /// A check that loses all of an end is dropped.
    SavedChecks reframed(const Reframe& reframe) const;

    friend bool operator==(const SavedChecks&, const SavedChecks&) = default;
};

/// As in files, in the order of `Check::Must`.
QStringList mustKeys();
QString nameOf(Check::Must must);
/// The demand that a line in that state meets.
Check::Must mustOf(Exposure exposure);

/// The code itself or, if the catalogue has since lost that type, the tank's.
inline UnitCode knownType(UnitCode code, const Catalogue& catalogue)
{
    return int(code) < catalogue.units.size() ? code : UnitCode::Tank;
}

} // namespace defilade
