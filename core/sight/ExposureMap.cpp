#include "core/sight/ExposureMap.h"

#include "core/sight/sweep/Sweep.h"

#include <tbb/parallel_for.h>
#include <tbb/spin_mutex.h>

#include <numeric>

namespace defilade {

void ExposureMap::add(std::span<const Cell> observers, Progress& progress, double share)
{
    const Tiling& tiling = m_counts.tiling();
    std::vector<tbb::spin_mutex> locks(tiling.count());
    // A thread for each observer wastes less than all threads on each, once there are enough observers.
    const auto threads = std::ssize(observers) >= 2 * tbb::this_task_arena::max_concurrency()
                             ? sweep::Threads::One
                             : sweep::Threads::All;
    tbb::parallel_for(std::size_t{0}, observers.size(), [&](std::size_t index) {
        const auto seen = sweep::gradeCells(m_index, {observers[index], m_eye}, tiling.size().bounds(),
                                            {m_target.value, m_target.value}, threads, &progress);
        for (int tile = 0; tile < tiling.count(); ++tile) {
            if (seen.tile(tile) == sweep::emptyTile())
                continue;
            const tbb::spin_mutex::scoped_lock lock(locks[tile]);
            std::int32_t* counts =
                m_counts.writableFrom({tiling.cellsOf(tile).left, tiling.cellsOf(tile).top});
            std::transform(counts, counts + tileArea, seen.tile(tile)->cells.begin(), counts,
                           [](std::int32_t count, std::uint8_t code) { return count + code / 2; });
        }
        progress.advance(share / double(observers.size()));
    });
    m_observers += int(observers.size());
}

std::vector<Cell> latticeOf(MapSize size, int every)
{
    std::vector<Cell> cells;
    for (int row = 0; row < size.rows; row += every)
        for (int col = 0; col < size.columns; col += every)
            cells.push_back({col, row});
    return cells;
}

void spreadOut(std::vector<Cell>& cells)
{
    // Steps of the golden section visit a list about as evenly as can be.
    auto step = std::size_t(double(cells.size()) * 0.6180339887) + 1;
    while (std::gcd(step, cells.size()) > 1)
        ++step;
    std::vector<Cell> spread(cells.size());
    for (std::size_t index = 0; index < cells.size(); ++index)
        spread[index] = cells[index * step % cells.size()];
    cells = std::move(spread);
}

} // namespace defilade
