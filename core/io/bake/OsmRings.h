#pragma once

#include <cstdint>
#include <vector>

namespace defilade {

/// Node ids, in order.
using NodeChain = std::vector<std::int64_t>;

struct JoinedRings {
    std::vector<NodeChain> closed;
    bool hasLooseEnds = false;
};

/// Joins a multipolygon's ways end to end, whichever way each runs.
JoinedRings joinRings(const std::vector<const NodeChain*>& ways);

} // namespace defilade
