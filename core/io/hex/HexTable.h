#pragma once

#include "core/hex/HexRules.h"
#include "core/terrain/Progress.h"

namespace defilade {

/// Writes the ruling between floor 0 of every two hexes as CSV, on every core and a piece at a time. Each
/// pair has one row or, with `bothWays`, two. Returns how many rows. An Error names the file, which is then
/// as it was.
std::int64_t writeHexTable(const HexMap& map, const HexRuleSet& rules, const RuleOptions& options,
                           bool bothWays, const QString& path, Progress& progress);

} // namespace defilade
