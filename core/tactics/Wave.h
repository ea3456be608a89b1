#pragma once

#include "core/tactics/Going.h"

#include <bit>
#include <cstdlib>

namespace defilade {

/// The least time from one cell to each other, worked outward as far as is asked.
///
/// It is Dijkstra's search with buckets for a queue. A bucket spans no more than the quickest step, so that
/// nothing in it can better anything else in it, and the order within it doesn't matter.
class Wave {
public:
    using Index = Going::Index;

    Wave(const Going& going, Index start);

    /// Settles at least `cells` more, unless it runs out of ground or gets past `limit` seconds.
    void advance(int cells, double limit = std::numeric_limits<double>::infinity());
    bool isSpent() const { return m_waiting == 0; }
    /// Every time under this is final.
    double reached() const
    {
        return isSpent() ? std::numeric_limits<double>::infinity() : double(m_bucket) * m_span;
    }

    bool hasTime(Index cell) const { return m_labels[cell] != 0; }
    double timeAt(Index cell) const { return std::bit_cast<double>(~m_labels[cell]); }
    /// From a cell that has a time back to the start, both included.
    std::vector<Index> wayBack(Index cell) const;

    /// The cells that have a time but aren't settled, and perhaps some more.
    template <typename Visit>
    void forEachWaiting(const Visit& visit) const
    {
        for (const std::vector<Index>& bucket : m_buckets)
            std::ranges::for_each(bucket, visit);
    }

private:
    /// Sooner is greater, and 0 is never: so the labels start as zeroed memory, which costs nothing until it
    /// is touched, and a short route on a big map is as quick as on a small one.
    static std::uint64_t labelOf(double seconds) { return ~std::bit_cast<std::uint64_t>(seconds); }

    struct Free {
        void operator()(void* memory) const { std::free(memory); }
    };

    const Going& m_going;
    std::unique_ptr<std::uint64_t[], Free> m_labels;
    double m_span;
    std::vector<std::vector<Index>> m_buckets; ///< a ring
    std::int64_t m_bucket = 0;
    std::size_t m_waiting = 1;
};

} // namespace defilade
