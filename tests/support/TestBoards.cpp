#include "tests/support/TestBoards.h"

namespace defilade::test {

HexMap randomBoard(const std::vector<Hex>& hexes, Dice& dice, int sparseness)
{
    HexRect bounds;
    for (const Hex hex : hexes)
        bounds = bounds.united(HexRect::of(hex));
    HexMap map(bounds, {.column = -bounds.left, .row = -bounds.top});
    for (const Hex hex : hexes)
        map.set(hex, {std::int16_t(dice.oneIn(sparseness) ? dice.roll(0, 4) : 0),
                      HexKind(dice.oneIn(sparseness) ? dice.roll(0, int(HexKind::Orchard)) : 0),
                      std::uint8_t(dice.roll(1, HexFace::mostStoreys)), dice.oneIn(sparseness)});
    for (const Hex hex : hexes)
        for (int side = 0; side < 3; ++side)
            if (map.has(neighbourOf(hex, side)))
                map.set(HexEdge{hex, side},
                        {Barrier(dice.oneIn(3 * sparseness) ? dice.roll(1, 2) : 0), dice.oneIn(2),
                         dice.oneIn(2), Slope(dice.oneIn(sparseness) ? dice.roll(-2, 2) : 0)});
    return map;
}

std::vector<Hex> hexesIn(HexRect area)
{
    std::vector<Hex> hexes;
    area.forEach([&](Hex hex) { hexes.push_back(hex); });
    return hexes;
}

} // namespace defilade::test
