#include "core/io/export/Outlines.h"

#include <array>
#include <utility>

namespace defilade {
namespace {

/// Anticlockwise round a cell, from the top: what lies beyond each side, and the corner where it starts.
constexpr std::array<Cell, 4> beyond{{{0, -1}, {-1, 0}, {0, 1}, {1, 0}}};
constexpr std::array<Cell, 4> startOf{{{1, 0}, {0, 0}, {0, 1}, {1, 1}}};

class Tracer {
public:
    explicit Tracer(const std::vector<Cell>& cells)
        : m_cells(cells), m_groups(cells.size(), none), m_traced(cells.size())
    {
    }

    std::vector<Polygon> polygons()
    {
        std::vector<Polygon> found;
        for (int index = 0; index < int(m_cells.size()); ++index) {
            if (m_groups[index] == none) { // so this is its first cell, whose top is on the outer ring
                spread(index, int(found.size()));
                found.emplace_back();
            }
            for (int side = 0; side < 4; ++side)
                if (!m_traced[index][side] && indexOf(m_cells[index] + beyond[side]) == none)
                    found[m_groups[index]].push_back(ringFrom(index, side));
        }
        return found;
    }

private:
    static constexpr int none = -1;

    int indexOf(Cell cell) const
    {
        const auto place = std::ranges::lower_bound(m_cells, cell);
        return place != m_cells.end() && *place == cell ? int(place - m_cells.begin()) : none;
    }

    void spread(int first, int group)
    {
        m_groups[first] = group;
        for (std::vector<int> open{first}; !open.empty();) {
            const Cell cell = m_cells[open.back()];
            open.pop_back();
            for (const Cell step : beyond)
                if (const int next = indexOf(cell + step); next != none && m_groups[next] == none) {
                    m_groups[next] = group;
                    open.push_back(next);
                }
        }
    }

    /// Where the group meets itself at a corner, the ring keeps to the gap that it is going round.
    Ring ringFrom(int index, int side)
    {
        Ring ring;
        while (!std::exchange(m_traced[index][side], true)) {
            const int next = (side + 1) % 4;
            const Cell cell = m_cells[index];
            const int ahead = indexOf(cell + beyond[next]);
            const int across = indexOf(cell + beyond[next] + beyond[side]);
            const bool turnsOut = across != none && m_groups[across] == m_groups[index];
            if (!turnsOut && ahead != none) {
                index = ahead;
                continue;
            }
            ring.push_back(cornerOf(cell + startOf[next]));
            index = turnsOut ? across : index;
            side = turnsOut ? (side + 3) % 4 : next;
        }
        return ring;
    }

    const std::vector<Cell>& m_cells;
    std::vector<int> m_groups;
    std::vector<std::array<bool, 4>> m_traced;
};

} // namespace

std::vector<Polygon> outlinesOf(const std::vector<Cell>& cells)
{
    return Tracer(cells).polygons();
}

} // namespace defilade
