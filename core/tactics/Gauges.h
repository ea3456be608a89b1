#pragma once

#include "core/sight/Stretches.h"
#include "core/tactics/Tunable.h"

/// A gauge turns a line into a number: the greatest setting, in decimetres, at which it is still clear.
/// Raising the setting never clears a line, which is what makes margins and the solver's ranges exact.
namespace defilade {

struct GaugedLine {
    Cell from;
    Cell to;
    Decimetres eye; ///< altitudes
    Decimetres target;

    int steps() const { return std::abs(to.col - from.col) + std::abs(to.row - from.row); }
};

/// How far the whole line can sink over a `Surface` for `TestPoints`.
template <typename Surface>
struct SinkingOver {
    Surface terrain;

    static Stretches::Trial trialAt(const GaugedLine& line, Decimetres sunk)
    {
        return {line.eye - sunk, line.target - sunk};
    }

    template <typename Visit>
    bool walk(const GaugedLine& line, Decimetres, int first, int last, const Visit& visit) const
    {
        return TestPoints(terrain, line.from, line.to).forEach(first, last, visit);
    }

    /// The setting for one stretch: `most` at most, and under `least` if it is anything under that.
    Decimetres over(const GaugedLine& line, int first, int last, Decimetres least, Decimetres most) const
    {
        walk(line, most, first, last, [&](const TestPoint& point) {
            if (const std::int64_t lack = -point.clearance(line.eye - most, line.target - most); lack > 0)
                most = most - Decimetres{std::int32_t((lack + point.steps - 1) / point.steps)};
            return most >= least;
        });
        return most;
    }
};

/// A terrain with nothing standing on it.
struct BareGround {
    const Terrain& terrain;

    bool hasCurvature() const { return terrain.hasCurvature(); }
    Decimetres groundAt(Cell cell) const { return terrain.groundAt(cell); }
    static Obstacle obstacleAt(Cell) { return {}; }
};

using SinkingGauge = SinkingOver<const Terrain&>;
using BareGauge = SinkingOver<BareGround>;

/// How tall one thing can be.
struct HeightGauge {
    const Terrain& terrain;
    Tunable tunable;

    static Stretches::Trial trialAt(const GaugedLine& line, Decimetres height)
    {
        return {line.eye, line.target, height};
    }

    template <typename Visit>
    bool walk(const GaugedLine& line, Decimetres height, int first, int last, const Visit& visit) const
    {
        const Retuned surface(terrain, tunable, height);
        return TestPoints(surface, line.from, line.to).forEach(first, last, visit);
    }

    Decimetres over(const GaugedLine& line, int first, int last, Decimetres least, Decimetres most) const
    {
        const auto isClearAt = [&](Decimetres height) {
            return walk(line, height, first, last,
                        [&](const TestPoint& point) { return point.clearance(line.eye, line.target) >= 0; });
        };
        if (isClearAt(most))
            return most;
        if (!isClearAt(least))
            return least - 1_dm;
        while (most - least > 1_dm) {
            const Decimetres middle{(least + most).value / 2};
            (isClearAt(middle) ? least : most) = middle;
        }
        return least;
    }
};

/// The line's setting: `most` at most, and just under `least` if it is anything under that.
template <typename Gauge>
Decimetres settingOf(const GaugedLine& line, const Gauge& gauge, const SightIndex& index, Decimetres least,
                     Decimetres most)
{
    // A few soundings bring `most` near the answer, so that the search can pass over far more.
    constexpr int apart = 32;
    for (int step = apart; step < line.steps() && most >= least; step += apart)
        most = gauge.over(line, step - 1, step + 1, least, most);
    if (most < least)
        return least - 1_dm;
    Stretches::Trial trial = gauge.trialAt(line, most);
    Stretches(index, line.from, line.to).search(0, line.steps(), trial, [&](int first, int last) {
        most = gauge.over(line, first, last, least, most);
        trial = gauge.trialAt(line, most);
        return most >= least;
    });
    return std::max(most, least - 1_dm);
}

/// Lines side by side are mostly stopped by the same thing, so it first looks at `blockedAt`, the share of
/// the way along at which the last one was.
template <typename Gauge>
bool isClearAt(const GaugedLine& line, const Gauge& gauge, const SightIndex& index, Decimetres setting,
               double& blockedAt)
{
    const Stretches::Trial trial = gauge.trialAt(line, setting);
    const auto walk = [&](int first, int last) {
        return gauge.walk(line, setting, first, last, [&](const TestPoint& point) {
            if (point.clearance(trial.eye, trial.target) >= 0)
                return true;
            blockedAt = point.share();
            return false;
        });
    };
    const int near = int(blockedAt * line.steps());
    return walk(std::max(0, near - 2), std::min(near + 2, line.steps())) &&
           Stretches(index, line.from, line.to).search(0, line.steps(), trial, walk);
}

} // namespace defilade
