#pragma once

#include "parallel_for.h"

namespace tbb {

template <typename List, typename Body>
void parallel_for_each(List&& list, const Body& body)
{
    const auto first = std::begin(list);
    parallel_for(0, int(std::size(list)), [&](int index) { body(*std::next(first, index)); });
}

} // namespace tbb
