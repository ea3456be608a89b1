#pragma once

#include "core/tactics/Judge.h"

/// Checks that a hex rule set judges, between the hexes that hold their cells.
namespace defilade {

/// Fails, with the reason, if an end is off the board.
Verdict hexVerdictOn(const Check& check, const Document& map, const Progress* progress);
/// None in that case.
std::optional<Verdict> hexOpinionOn(const Check& check, const Document& map, const Progress* progress);
HeightRange hexRangeOf(const Check& check, const Document& map, Tunable tunable, const Progress* progress);

} // namespace defilade
