#pragma once

#include "core/sight/SightIndex.h"
#include "core/terrain/Progress.h"

#include <span>

namespace defilade {

/// For each cell, how many observers see a target there.
class ExposureMap {
public:
    ExposureMap(const SightIndex& index, Decimetres eye, Decimetres target)
        : m_index(index), m_eye(eye), m_target(target), m_counts(index.terrain().size(), 0)
    {
    }

    /// Adds these observers, on all cores, advancing `progress` by `share`. After `Cancelled` the counts
    /// are meaningless.
    void add(std::span<const Cell> observers, Progress& progress, double share = 1);

    int observers() const { return m_observers; }
    const Raster<std::int32_t>& counts() const { return m_counts; }

private:
    const SightIndex& m_index;
    Decimetres m_eye;
    Decimetres m_target;
    int m_observers = 0;
    Raster<std::int32_t> m_counts;
};

/// Each `every`th column and row, from cell 0,0.
std::vector<Cell> latticeOf(MapSize size, int every);

/// Reorders them so that any first part is spread evenly over the whole.
void spreadOut(std::vector<Cell>& cells);

} // namespace defilade
