#pragma once

// ThreadSanitizer can't see how the system's oneTBB orders its tasks. In its build, the headers of this
// folder run the same loops on plain threads, which it can see, so nothing of ours need be suppressed.

#include <tbb/blocked_range.h>
#include <tbb/task_arena.h>

#include <algorithm>
#include <concepts>
#include <future>

namespace tbb {

template <std::integral Index, typename Body>
void parallel_for(Index first, Index last, const Body& body)
{
    // Turns are dealt out beforehand: a shared counter would order them, and hide races between them.
    const auto takeEveryOther = [&](Index start) {
        for (Index index = start; index < last; index += 2)
            body(index);
    };
    if (first + 1 >= last)
        return takeEveryOther(first);
    std::future<void> other = std::async(std::launch::async, takeEveryOther, Index(first + 1));
    takeEveryOther(first);
    other.get();
}

template <typename Index, typename Body>
void parallel_for(const blocked_range<Index>& range, const Body& body)
{
    const auto grain = Index(range.grainsize());
    parallel_for(Index{0}, Index((range.size() + grain - 1) / grain), [&](Index part) {
        const Index first = range.begin() + part * grain;
        body(blocked_range<Index>(first, std::min<Index>(first + grain, range.end())));
    });
}

} // namespace tbb
