#pragma once

#include "core/terrain/Terrain.h"

namespace defilade {

/// How far the earth curves away, with refraction, in decimetres for the square of a distance in cells.
inline constexpr double dropPerSquareCell = 87.0 / 1'274'200;

/// A place where the sight rule compares the line with the terrain: `step / steps` of the way along it.
/// Heights here are decimetres times `steps`, which makes every interpolation a whole number.
struct TestPoint {
    std::int64_t step;
    std::int64_t steps;
    std::int64_t top; ///< what the line must not pass below, curvature included
    Cell cell;
    Obstacle obstacle; ///< of height 0 where the point tests the ground

    double share() const { return double(step) / double(steps); }
    Metres scaled(std::int64_t height) const { return {double(height) / double(steps) / 10.0}; }

    /// How far the line between two altitudes passes above the point. It is blocked below 0.
    std::int64_t clearance(Decimetres from, Decimetres to) const
    {
        return from.value * (steps - step) + to.value * step - top;
    }

    /// The lowest altitude at the far end, and no lower than `to`, from which the line clears the point.
    Decimetres lowestClearing(Decimetres from, Decimetres to) const
    {
        const std::int64_t shortfall = -clearance(from, to);
        return shortfall > 0 ? to + Decimetres{std::int32_t((shortfall + step - 1) / step)} : to;
    }
};

/// The geometry of the sight rule (docs/sight.md), and its only statement in the product. The `Surface` is
/// a terrain, or something that answers like one with a height altered.
template <typename Surface = Terrain>
class TestPoints {
public:
    TestPoints(const Surface& terrain, Cell from, Cell to)
        : m_terrain(terrain),
          m_from(from),
          m_east(to.col < from.col ? -1 : 1),
          m_south(to.row < from.row ? -1 : 1),
          m_columns(std::abs(to.col - from.col)),
          m_rows(std::abs(to.row - from.row))
    {
    }

    /// The number of cell-to-cell steps along the line; `forEach` takes a stretch in these.
    int length() const { return m_columns + m_rows; }

    /// Calls `visit` with each point after step `first` and up to step `last`, in no set order, for as
    /// long as it returns true. Returns whether it always did.
    template <typename Visit>
    bool forEach(int first, int last, const Visit& visit) const
    {
        return obstacles(first, last, visit) && ground<true>(first, last, visit) &&
               ground<false>(first, last, visit);
    }

    template <typename Visit>
    void forEach(const Visit& visit) const
    {
        forEach(0, length(), [&](const TestPoint& point) {
            visit(point);
            return true;
        });
    }

    /// The earth's bulge, 0.87·a·b / (2·6,371 km), at a point and on its scale. The top and the line are
    /// whole numbers on that scale, so rounding up changes no comparison; the product stays under 2^60.
    std::int64_t bulge(std::int64_t step, std::int64_t steps) const
    {
        if (!m_terrain.hasCurvature())
            return 0;
        const std::int64_t divisor = 1'274'200 * steps;
        return (87 * step * (steps - step) * (m_columns * m_columns + m_rows * m_rows) + divisor - 1) /
               divisor;
    }

private:
    /// `step · rise / steps` as a quotient and a remainder, kept without dividing.
    struct Stepper {
        Stepper(int step, int perStep, int count)
            : whole(step * perStep / count),
              part(step * perStep % count),
              wholeRise(perStep / count),
              partRise(perStep % count),
              steps(count)
        {
        }

        void next()
        {
            part += partRise;
            const int carry = part >= steps;
            whole += wholeRise + carry;
            part -= carry * steps;
        }

        int whole, part, wholeRise, partRise, steps;
    };

    Cell cellAt(int columns, int rows) const { return m_from + Cell{columns * m_east, rows * m_south}; }
    std::int64_t elevation(Cell cell) const { return m_terrain.groundAt(cell).value; }

    std::int64_t groundBetween(Cell before, Cell after, const Stepper& at) const
    {
        return elevation(before) * (at.steps - at.part) + elevation(after) * at.part;
    }

    template <bool AtColumns, typename Visit>
    bool ground(int first, int last, const Visit& visit) const
    {
        const int steps = AtColumns ? m_columns : m_rows;
        if (steps < 2)
            return true;
        const int begin = first * steps / length() + 1;
        const int end = std::min(last * steps / length(), steps - 1);
        Stepper at(begin, AtColumns ? m_rows : m_columns, steps);
        for (int step = begin; step <= end; ++step, at.next()) {
            const int beyond = at.whole + (at.part > 0);
            const Cell before = AtColumns ? cellAt(step, at.whole) : cellAt(at.whole, step);
            const Cell after = AtColumns ? cellAt(step, beyond) : cellAt(beyond, step);
            const std::int64_t top = groundBetween(before, after, at) + bulge(step, steps);
            if (!visit(TestPoint{step, steps, top, 2 * at.part <= steps ? before : after, {}}))
                return false;
        }
        return true;
    }

    template <typename Visit>
    bool obstacles(int first, int last, const Visit& visit) const
    {
        const int steps = length();
        if (steps < 2)
            return true;
        Stepper at(first + 1, m_columns, steps);
        for (int step = first + 1; step <= std::min(last, steps - 1); ++step, at.next()) {
            const int beyond = at.whole + (at.part > 0);
            const Cell before = cellAt(at.whole, step - at.whole);
            const Cell after = cellAt(beyond, step - beyond);
            const Cell cell = 2 * at.part <= steps ? before : after;
            const Obstacle obstacle = m_terrain.obstacleAt(cell);
            if (obstacle.height == 0_dm)
                continue;
            const std::int64_t ground = groundBetween(before, after, at);
            const auto pointOn = [&](Cell on, Obstacle standing) {
                const std::int64_t foot = std::max(ground, elevation(on) * steps);
                const std::int64_t top =
                    foot + std::int64_t{standing.height.value} * steps + bulge(step, steps);
                return TestPoint{step, steps, top, on, standing};
            };
            TestPoint point = pointOn(cell, obstacle);
            if (2 * at.part == steps) { // a corner counts only between two obstacles, at the lower top
                const TestPoint other = pointOn(after, m_terrain.obstacleAt(after));
                if (other.obstacle.height == 0_dm)
                    continue;
                point = other.top < point.top ? other : point;
            }
            if (!visit(point))
                return false;
        }
        return true;
    }

    const Surface& m_terrain;
    Cell m_from;
    int m_east;
    int m_south;
    int m_columns;
    int m_rows;
};

} // namespace defilade
