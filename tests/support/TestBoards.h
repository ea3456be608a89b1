#pragma once

#include "core/hex/HexMap.h"
#include "tests/support/TestMaps.h"

namespace defilade::test {

/// Low hills with every terrain and hexside on them. `sparseness` is how many hexes there are to each
/// feature.
HexMap randomBoard(const std::vector<Hex>& hexes, Dice& dice, int sparseness);
std::vector<Hex> hexesIn(HexRect area);

} // namespace defilade::test
