#include "core/hex/HexViewshed.h"

#include <tbb/parallel_for.h>

namespace defilade {

std::vector<HexRuling> hexViewshed(const HexMap& map, HexEnd viewer, const HexRuleSet& rules,
                                   const RuleOptions& options, Progress* progress)
{
    const HexRect bounds = map.bounds();
    std::vector<HexRuling> rulings(bounds.count());
    tbb::parallel_for(bounds.left, bounds.right, [&](int col) {
        HexRect{col, bounds.top, col + 1, bounds.bottom}.forEach([&](Hex hex) {
            if (map[hex].isOnBoard)
                rulings[bounds.indexOf(hex)] = rules.judge(map, viewer, {hex}, options, nullptr);
        });
        if (progress)
            progress->advance(1.0 / bounds.width());
    });
    return rulings;
}

} // namespace defilade
