#pragma once

#include "parallel_for.h"

#include <array>
#include <functional>

namespace tbb {

template <typename... Work>
void parallel_invoke(const Work&... work)
{
    const std::array<std::function<void()>, sizeof...(Work)> all{std::cref(work)...};
    parallel_for(std::size_t{0}, all.size(), [&](std::size_t index) { all[index](); });
}

} // namespace tbb
