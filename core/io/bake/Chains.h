#pragma once

#include <cstdint>
#include <vector>

namespace defilade {

/// Node ids, in order.
using NodeChain = std::vector<std::int64_t>;

struct JoinedChains {
    std::vector<NodeChain> closed;
    std::vector<NodeChain> open;
};

/// Joins ways end to end, whichever way each runs.
JoinedChains joinChains(const std::vector<const NodeChain*>& ways);

} // namespace defilade
