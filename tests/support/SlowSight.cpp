#include "tests/support/SlowSight.h"

namespace defilade::test {
namespace {

using Whole = std::int64_t;

/// A coordinate of the point `k / n` of the way along: `cell + part / n`, with `part` from 0 up to `n`.
struct Coordinate {
    int cell;
    Whole part;

    Coordinate(int start, int offset, Whole k, Whole n)
        : cell(int((start * n + offset * k) / n)), part((start * n + offset * k) % n)
    {
    }
};

class SlowLine {
public:
    SlowLine(const Terrain& terrain, SightEnd from, SightEnd to)
        : m_terrain(terrain),
          m_from(from.cell),
          m_dx(to.cell.col - from.cell.col),
          m_dy(to.cell.row - from.cell.row),
          m_start(ground(from.cell) + from.height.value),
          m_end(ground(to.cell) + to.height.value)
    {
    }

    bool isClear() const
    {
        for (Whole k = 1, n = std::abs(m_dx); k < n; ++k)
            if (blocks(groundAtCrossing(k, n), k, n))
                return false;
        for (Whole k = 1, n = std::abs(m_dy); k < n; ++k)
            if (blocks(groundAtCrossing(k, n), k, n))
                return false;
        for (Whole k = 1, n = std::abs(m_dx) + std::abs(m_dy); k < n; ++k)
            if (const auto top = obstacleTop(k, n); top && blocks(*top, k, n))
                return false;
        return true;
    }

private:
    Whole ground(Cell cell) const { return m_terrain.groundAt(m_terrain.size().clamped(cell)).value; }

    /// Heights are times `n`. A wide enough margin is cut short so that the products fit 64 bits.
    bool blocks(Whole top, Whole k, Whole n) const
    {
        const Whole margin = m_start * (n - k) + m_end * k - top;
        const Whole bulge = m_terrain.hasCurvature() ? 87 * k * (n - k) * (m_dx * m_dx + m_dy * m_dy) : 0;
        return std::clamp<Whole>(margin, -1, 100'000'000) * 1'274'200 * n < bulge;
    }

    /// One of the two parts is 0, since the point is on a column or a row of centres.
    Whole groundAtCrossing(Whole k, Whole n) const
    {
        const Coordinate x(m_from.col, m_dx, k, n);
        const Coordinate y(m_from.row, m_dy, k, n);
        return ground({x.cell, y.cell}) * (n - x.part - y.part) + ground({x.cell + 1, y.cell}) * x.part +
               ground({x.cell, y.cell + 1}) * y.part;
    }

    std::optional<Whole> obstacleTop(Whole k, Whole n) const
    {
        const Coordinate x(m_from.col, m_dx, k, n);
        const Coordinate y(m_from.row, m_dy, k, n);
        // The two centres on the diagonal that lies across the line.
        const int rowOfWest = x.part != 0 && (m_dx > 0) == (m_dy > 0) ? 1 : 0;
        const Cell west{x.cell, y.cell + rowOfWest};
        const Cell east{x.cell + 1, y.cell + 1 - rowOfWest};
        const Whole between = ground(west) * (n - x.part) + ground(east) * x.part;
        const auto topOf = [&](Cell cell) -> std::optional<Whole> {
            const Whole height = m_terrain.obstacleAt(cell).height.value;
            return height > 0 ? std::optional(std::max(ground(cell) * n, between) + height * n)
                              : std::nullopt;
        };
        if (2 * x.part != n)
            return topOf(2 * x.part < n ? west : east);
        return topOf(west) && topOf(east) ? std::min(topOf(west), topOf(east)) : std::nullopt;
    }

    const Terrain& m_terrain;
    Cell m_from;
    int m_dx;
    int m_dy;
    Whole m_start;
    Whole m_end;
};

} // namespace

bool slowIsClear(const Terrain& terrain, SightEnd from, SightEnd to)
{
    return SlowLine(terrain, from, to).isClear();
}

} // namespace defilade::test
