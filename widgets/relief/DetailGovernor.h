#pragma once

#include "widgets/scene/QuadTree.h"

#include <chrono>

namespace defilade {

/// Learns how many triangles this renderer can draw in a live frame.
class DetailGovernor {
public:
    using Milliseconds = std::chrono::duration<double, std::milli>;

    double liveBudget() const { return m_budget; }
    /// The one frame drawn when everything has come to rest may take several times as long.
    double restingBudget() const { return m_budget * 12; }
    /// Whether live frames can afford antialiasing and sharp filtering too.
    bool isRoomy() const { return m_budget > 1.5e6; }

    void record(const ReliefPlan& plan, Milliseconds took)
    {
        const double affordable = plan.triangles * (liveFrame / std::max(took, Milliseconds(0.05)));
        m_budget = std::clamp(std::sqrt(m_budget * std::clamp(affordable, m_budget / 4, m_budget * 16)),
                              fewest, most);
    }

private:
    static constexpr Milliseconds liveFrame{16};
    static constexpr double fewest = 16'000;
    static constexpr double most = 3e7;

    double m_budget = 30'000;
};

} // namespace defilade
