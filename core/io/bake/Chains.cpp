#include "core/io/bake/Chains.h"

#include <algorithm>
#include <unordered_map>

namespace defilade {

JoinedChains joinChains(const std::vector<const NodeChain*>& ways)
{
    std::unordered_multimap<std::int64_t, std::size_t> endingAt;
    std::vector<bool> isUsed(ways.size());
    for (std::size_t index = 0; index < ways.size(); ++index) {
        isUsed[index] = ways[index]->size() < 2;
        if (!isUsed[index] && ways[index]->front() != ways[index]->back())
            endingAt.insert({{ways[index]->front(), index}, {ways[index]->back(), index}});
    }
    const auto extend = [&](NodeChain& chain) {
        while (chain.front() != chain.back()) {
            const auto [begin, end] = endingAt.equal_range(chain.back());
            const auto next =
                std::find_if(begin, end, [&](const auto& entry) { return !isUsed[entry.second]; });
            if (next == end)
                return;
            isUsed[next->second] = true;
            const NodeChain& way = *ways[next->second];
            if (way.front() == chain.back())
                chain.insert(chain.end(), way.begin() + 1, way.end());
            else
                chain.insert(chain.end(), way.rbegin() + 1, way.rend());
        }
    };
    JoinedChains chains;
    for (std::size_t first = 0; first < ways.size(); ++first) {
        if (isUsed[first])
            continue;
        isUsed[first] = true;
        NodeChain chain = *ways[first];
        extend(chain);
        std::ranges::reverse(chain);
        extend(chain);
        (chain.front() == chain.back() ? chains.closed : chains.open).push_back(std::move(chain));
    }
    return chains;
}

} // namespace defilade
