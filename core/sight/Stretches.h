#pragma once

#include "core/sight/SightIndex.h"
#include "core/sight/TestPoints.h"

namespace defilade {

/// A line as stretches of steps, most of which the index shows to pass over all that is near them.
class Stretches {
public:
    /// The altitudes of the line's ends, and a height that any obstacle is taken to have at least.
    struct Trial {
        Decimetres eye;
        Decimetres target;
        Decimetres obstacle;
    };

    Stretches(const SightIndex& index, Cell from, Cell to)
        : m_index(index),
          m_from(from),
          m_offset(to - from),
          m_perStep(1.0 / std::max(1, std::abs(m_offset.col) + std::abs(m_offset.row)))
    {
    }

    /// Halves the stretch until each part either passes over everything, or is short enough to `walk`.
    /// That may alter `trial`, and stops the search by returning false.
    template <typename Walk>
    bool search(int first, int last, const Trial& trial, const Walk& walk) const
    {
        constexpr int shortEnough = 20;
        if (last - first > shortEnough / 2 && passesOver(first, last, trial))
            return true;
        if (last - first > shortEnough) {
            const int middle = (first + last) / 2;
            return search(first, middle, trial, walk) && search(middle, last, trial, walk);
        }
        return walk(first, last);
    }

private:
    bool passesOver(int first, int last, const Trial& trial) const
    {
        const double start = first * m_perStep;
        const double end = last * m_perStep;
        const auto reach = [&](int origin, int offset) {
            const auto [low, high] = std::minmax({origin + offset * start, origin + offset * end});
            return std::pair(int(low + 0.4999), int(high + 1.5001)); // the cells that it passes through
        };
        const auto [left, right] = reach(m_from.col, m_offset.col);
        const auto [top, bottom] = reach(m_from.row, m_offset.row);
        const SightIndex::Peak peak = m_index.peakOf({left, top, right, bottom});
        const double rise = (trial.target - trial.eye).value;
        double lowest = trial.eye.value + rise * (rise > 0 ? start : end);
        if (m_index.terrain().hasCurvature()) {
            const double middle = std::clamp(0.5, start, end);
            lowest -= dropPerSquareCell * middle * (1 - middle) *
                          (m_offset.col * m_offset.col + m_offset.row * m_offset.row) +
                      1e-6;
        }
        return (peak.ground + std::max(peak.obstacle, trial.obstacle)).value <=
               lowest - (rise == 0 ? 0 : 1e-6);
    }

    const SightIndex& m_index;
    Cell m_from;
    Cell m_offset;
    double m_perStep;
};

} // namespace defilade
