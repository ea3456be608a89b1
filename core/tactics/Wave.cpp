#include "core/tactics/Wave.h"

namespace defilade {
namespace {

/// Past this, buckets span more than a step, and a cell that is bettered within its own is taken again.
constexpr double mostBuckets = 16'000;

} // namespace

Wave::Wave(const Going& going, Index start)
    : m_going(going),
      m_labels(static_cast<std::uint64_t*>(std::calloc(going.count(), sizeof(std::uint64_t)))),
      m_span(std::max(going.quickestStep() * 0.999, going.slowestStep() / mostBuckets)),
      m_buckets(std::bit_ceil(std::size_t(going.slowestStep() / m_span) + 3))
{
    if (!m_labels)
        throw std::bad_alloc();
    m_labels[start] = labelOf(0);
    m_buckets[0].push_back(start);
}

void Wave::advance(int cells, double limit)
{
    std::uint64_t* labels = m_labels.get();
    const std::size_t ringMask = m_buckets.size() - 1;
    const auto bucketOf = [perSpan = 1 / m_span](double seconds) { return std::int64_t(seconds * perSpan); };
    std::vector<Index> taken;
    while (cells > 0 && !isSpent() && reached() <= limit) {
        const std::int64_t current = m_bucket;
        taken.clear();
        taken.swap(m_buckets[current & ringMask]);
        std::size_t added = 0;
        for (const Index cell : taken) {
            const auto now = std::bit_cast<double>(~labels[cell]);
            if (bucketOf(now) != current) // bettered since, and settled already
                continue;
            m_going.forEachStep(cell, [&](Index next, double seconds, bool) {
                const std::uint64_t old = labels[next];
                if (labelOf(now + seconds) <= old)
                    return;
                labels[next] = labelOf(now + seconds);
                const std::int64_t bucket = bucketOf(now + seconds);
                if (old == 0 || bucket == current || bucket != bucketOf(std::bit_cast<double>(~old))) {
                    m_buckets[bucket & ringMask].push_back(next);
                    ++added;
                }
            });
        }
        cells -= int(taken.size());
        m_waiting += added - taken.size();
        if (m_buckets[current & ringMask].empty())
            ++m_bucket;
    }
}

std::vector<Wave::Index> Wave::wayBack(Index cell) const
{
    std::vector<Index> way{cell};
    while (timeAt(way.back()) > 0) {
        std::pair best(std::numeric_limits<double>::infinity(), Index{});
        m_going.forEachStep(way.back(), [&](Index before, double seconds, bool) {
            if (hasTime(before) && timeAt(before) + seconds < best.first)
                best = {timeAt(before) + seconds, before};
        });
        way.push_back(best.second);
    }
    return way;
}

} // namespace defilade
