#pragma once

#include "core/tactics/Judge.h"

namespace defilade {

/// What all the checks together ask of one height.
struct Solution {
    /// Where all of them pass, but for the hopeless. Empty if they conflict.
    HeightRange range;
    std::vector<CheckId> hopeless;      ///< they fail whatever this height is
    CheckId lowerLimit = CheckId::None; ///< the check that sets `range.least`, if any does
    CheckId upperLimit = CheckId::None;
    std::vector<CheckId> needHigher; ///< in a conflict: each than some of `needLower` allow
    std::vector<CheckId> needLower;

    static Solution of(const std::map<CheckId, HeightRange>& ranges);

    bool satisfiesAll() const { return hopeless.empty() && !range.isEmpty(); }

    friend bool operator==(const Solution&, const Solution&) = default;
};

/// In sentences, with the checks that limit it or conflict.
QString explanationOf(const Solution& solution, const std::map<CheckId, Check>& checks);

/// A change of one height that makes a failing check pass.
struct Mend {
    Tunable tunable;
    Decimetres from;
    Decimetres to;
    std::vector<CheckId> breaks; ///< of those that pass now

    Cell near; ///< by the line, to name a long wall by

    Decimetres size() const { return std::max(to - from, from - to); }
};

/// For each height that can mend the check, the least change that does. Those that break nothing come first,
/// the smallest leading and, of two as small, the one that alters less of the map.
std::vector<Mend> mendsFor(CheckId failing, const Judge& judge);

/// "Lower grove from 5.0 m to 3.4 m".
QString describe(const Mend& mend, const Terrain& terrain);
/// The same, with the checks that it would break.
QString describeWithCost(const Mend& mend, const Document& map);
/// In quotes, the first few by name.
QString titlesOf(const std::vector<CheckId>& ids, const std::map<CheckId, Check>& checks);

} // namespace defilade
