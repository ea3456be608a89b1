#pragma once

#include "core/hex/HexRules.h"
#include "core/terrain/Progress.h"

namespace defilade {

/// The ruling from one end to floor 0 of every hex, by `map.bounds().indexOf`. Each is exactly the line's
/// own.
std::vector<HexRuling> hexViewshed(const HexMap& map, HexEnd viewer, const HexRuleSet& rules,
                                   const RuleOptions& options, Progress* progress = nullptr);

} // namespace defilade
