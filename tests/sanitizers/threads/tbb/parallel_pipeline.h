#pragma once

#include "parallel_for.h"

#include <tuple>
#include <vector>

/// Only a parallel filter between two serial ones.
namespace tbb {

enum class filter_mode { parallel, serial_in_order };

struct flow_control {
    bool isStopped = false;

    void stop() { isStopped = true; }
};

template <typename... Bodies>
struct Filters {
    std::tuple<Bodies...> bodies;

    template <typename Next>
    Filters<Bodies..., Next> operator&(const Filters<Next>& next) const
    {
        return {std::tuple_cat(bodies, next.bodies)};
    }
};

template <typename In, typename Out, typename Body>
Filters<Body> make_filter(filter_mode, const Body& body)
{
    return {{body}};
}

template <typename Take, typename Work, typename Put>
void parallel_pipeline(std::size_t tokens, const Filters<Take, Work, Put>& filters)
{
    const auto& [take, work, put] = filters.bodies;
    for (flow_control flow; !flow.isStopped;) {
        std::vector<decltype(take(flow))> taken;
        while (!flow.isStopped && taken.size() < tokens)
            taken.push_back(take(flow));
        std::vector<decltype(work(taken[0]))> done(taken.size() - (flow.isStopped ? 1 : 0));
        parallel_for(std::size_t{0}, done.size(),
                     [&](std::size_t index) { done[index] = work(taken[index]); });
        std::ranges::for_each(done, put);
    }
}

} // namespace tbb
