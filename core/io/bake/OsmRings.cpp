#include "core/io/bake/OsmRings.h"

#include <algorithm>
#include <unordered_map>

namespace defilade {

JoinedRings joinRings(const std::vector<const NodeChain*>& ways)
{
    std::unordered_multimap<std::int64_t, std::size_t> endingAt;
    std::vector<bool> isUsed(ways.size());
    for (std::size_t index = 0; index < ways.size(); ++index) {
        isUsed[index] = ways[index]->size() < 2;
        if (!isUsed[index] && ways[index]->front() != ways[index]->back())
            endingAt.insert({{ways[index]->front(), index}, {ways[index]->back(), index}});
    }
    JoinedRings rings;
    for (std::size_t first = 0; first < ways.size(); ++first) {
        if (isUsed[first])
            continue;
        isUsed[first] = true;
        NodeChain chain = *ways[first];
        while (chain.front() != chain.back()) {
            const auto [begin, end] = endingAt.equal_range(chain.back());
            const auto next =
                std::find_if(begin, end, [&](const auto& entry) { return !isUsed[entry.second]; });
            if (next == end)
                break;
            isUsed[next->second] = true;
            const NodeChain& way = *ways[next->second];
            if (way.front() == chain.back())
                chain.insert(chain.end(), way.begin() + 1, way.end());
            else
                chain.insert(chain.end(), way.rbegin() + 1, way.rend());
        }
        if (chain.front() == chain.back())
            rings.closed.push_back(std::move(chain));
        else
            rings.hasLooseEnds = true;
    }
    return rings;
}

} // namespace defilade
