#include "core/document/SmoothField.h"

#include <numeric>
#include <utility>

// The sheet has the least of: its bending, a little of its stretching, and its misses at the pins. That is
// found by conjugate gradients on a lattice of a few nodes, which gives the first guess for one twice as
// fine, and so on down. Each lattice has only its own detail left to settle, so it needs few rounds.
namespace defilade {
namespace {

using Values = std::vector<float>;

constexpr Metres finestStep{20};
/// A slope carried past the last pin levels off over about this.
constexpr Metres slackLength{160};
constexpr float pinWeight = 120;
constexpr int roundsAtFinest = 20;
constexpr int mostRounds = 300;

/// A weighted sum of nearby nodes, whose square is part of the energy wherever it fits on the lattice.
struct Difference {
    std::vector<std::pair<Cell, float>> taps; ///< the last is the farthest
    float weight;
};

struct Grip {
    std::array<std::size_t, 4> nodes;
    std::array<float, 4> shares;
    float weight;
};

class Energy {
public:
    Energy(const SmoothField& field, const std::vector<HeightPin>& pins,
           const std::function<bool(MapPoint)>& isHeld)
        : m_nodes(field.nodes()), m_holds(m_nodes.cellCount()), m_pull(m_holds.size())
    {
        const auto stretching = float(std::pow(field.step() / slackLength, 2));
        m_differences = {{{{{0, 0}, 1}, {{1, 0}, -2}, {{2, 0}, 1}}, 1},
                         {{{{0, 0}, 1}, {{0, 1}, -2}, {{0, 2}, 1}}, 1},
                         {{{{0, 0}, 1}, {{1, 0}, -1}, {{0, 1}, -1}, {{1, 1}, 1}}, 2},
                         {{{{0, 0}, 1}, {{1, 0}, -1}}, stretching},
                         {{{{0, 0}, 1}, {{0, 1}, -1}}, stretching}};
        if (isHeld)
            m_nodes.bounds().forEach(
                [&](Cell node) { m_holds[indexOf(node)] = isHeld(field.placeOf(node)) ? pinWeight : 0; });
        for (const HeightPin& pin : pins)
            addGrip(field.toLattice(pin.at), pin, pin.isAlone ? 3 : float(finestStep / field.step()));
    }

    /// What the pins ask for: the least energy is where `resist` equals this.
    const Values& pull() const { return m_pull; }

    void resist(const Values& heights, Values& forces) const
    {
        std::ranges::transform(heights, m_holds, forces.begin(), std::multiplies());
        Values sums;
        forEachRow([&](const Difference& difference, int row, int count) {
            sums.assign(count, 0);
            for (const auto& [offset, factor] : difference.taps)
                addScaled(sums.data(), &heights[indexOf(offset + Cell{0, row})], factor, count);
            for (const auto& [offset, factor] : difference.taps)
                addScaled(&forces[indexOf(offset + Cell{0, row})], sums.data(), factor * difference.weight,
                          count);
        });
        for (const Grip& grip : m_grips) {
            float height = 0;
            for (int corner = 0; corner < 4; ++corner)
                height += heights[grip.nodes[corner]] * grip.shares[corner];
            for (int corner = 0; corner < 4; ++corner)
                forces[grip.nodes[corner]] += height * grip.shares[corner] * grip.weight;
        }
    }

    /// How hard each node resists being moved alone.
    Values stiffness() const
    {
        Values stiffness = m_holds;
        const Values ones(m_nodes.columns, 1);
        forEachRow([&](const Difference& difference, int row, int count) {
            for (const auto& [offset, factor] : difference.taps)
                addScaled(&stiffness[indexOf(offset + Cell{0, row})], ones.data(),
                          factor * factor * difference.weight, count);
        });
        for (const Grip& grip : m_grips)
            for (int corner = 0; corner < 4; ++corner)
                stiffness[grip.nodes[corner]] += grip.shares[corner] * grip.shares[corner] * grip.weight;
        return stiffness;
    }

    static void addScaled(float* sums, const float* values, float factor, std::size_t count)
    {
        for (std::size_t index = 0; index < count; ++index)
            sums[index] += values[index] * factor;
    }

private:
    std::size_t indexOf(Cell node) const { return std::size_t(node.row) * m_nodes.columns + node.col; }

    void addGrip(MapPoint at, const HeightPin& pin, float share)
    {
        if (at.x < 0 || at.y < 0 || at.x > m_nodes.columns - 1 || at.y > m_nodes.rows - 1)
            return;
        const Cell first{std::min(int(at.x), m_nodes.columns - 2), std::min(int(at.y), m_nodes.rows - 2)};
        const auto east = float(at.x - first.col);
        const auto south = float(at.y - first.row);
        const std::size_t index = indexOf(first);
        const Grip grip{{index, index + 1, index + m_nodes.columns, index + m_nodes.columns + 1},
                        {(1 - east) * (1 - south), east * (1 - south), (1 - east) * south, east * south},
                        pinWeight * share};
        for (int corner = 0; corner < 4; ++corner)
            m_pull[grip.nodes[corner]] += float(pin.height.value) * grip.shares[corner] * grip.weight;
        m_grips.push_back(grip);
    }

    template <typename Visit>
    void forEachRow(const Visit& visit) const
    {
        for (int row = 0; row < m_nodes.rows; ++row)
            for (const Difference& difference : m_differences)
                if (const Cell reach = difference.taps.back().first;
                    row + reach.row < m_nodes.rows && reach.col < m_nodes.columns)
                    visit(difference, row, m_nodes.columns - reach.col);
    }

    MapSize m_nodes;
    std::vector<Difference> m_differences;
    std::vector<Grip> m_grips;
    Values m_holds;
    Values m_pull;
};

double dot(const Values& a, const Values& b)
{
    return std::transform_reduce(a.begin(), a.end(), b.begin(), 0.0);
}

void settle(Values& heights, const Energy& energy, int rounds, Progress& progress, double share)
{
    const Values stiffness = energy.stiffness();
    const std::size_t count = heights.size();
    Values residual(count);
    Values direction(count);
    Values work(count);
    energy.resist(heights, work);
    std::ranges::transform(energy.pull(), work, residual.begin(), std::minus());
    double before = 1;
    for (int round = 0; round < rounds; ++round) {
        std::ranges::transform(residual, stiffness, work.begin(), std::divides());
        const double unsettled = dot(residual, work);
        if (unsettled < 1e-9)
            return;
        const auto kept = float(unsettled / std::exchange(before, unsettled));
        std::ranges::transform(work, direction, direction.begin(),
                               [kept](float fresh, float old) { return fresh + kept * old; });
        energy.resist(direction, work);
        const double curvature = dot(direction, work);
        if (curvature <= 0) // only rounding is left
            return;
        Energy::addScaled(heights.data(), direction.data(), float(unsettled / curvature), count);
        Energy::addScaled(residual.data(), work.data(), -float(unsettled / curvature), count);
        progress.advance(share / rounds);
    }
}

} // namespace

SmoothField sheetThrough(CellRect area, const std::vector<HeightPin>& pins,
                         const std::function<bool(MapPoint)>& isHeldAtZero, Progress& progress)
{
    int coarseness = 1;
    while (finestStep * coarseness * 8 < cellSize * std::max(area.width(), area.height()))
        coarseness *= 2;
    SmoothField sheet(area, finestStep * coarseness);
    for (; coarseness >= 1; coarseness /= 2) {
        SmoothField finer(area, finestStep * coarseness);
        finer.nodes().bounds().forEach(
            [&](Cell node) { finer[node] = float(sheet.at(finer.placeOf(node)).value); });
        settle(finer.values(), Energy(finer, pins, isHeldAtZero),
               std::min(mostRounds, roundsAtFinest * coarseness), progress, 0.4 / coarseness);
        sheet = std::move(finer);
    }
    return sheet;
}

} // namespace defilade
