#include "widgets/cartography/Isolines.h"

#include "core/terrain/Footprint.h"

#include <array>
#include <tuple>
#include <utility>

namespace defilade {
namespace {

/// A line's way through one square, from one numbered edge of the grid to another.
struct Piece {
    std::size_t entry;
    std::size_t exit;
    MapPoint from;
    MapPoint to;
    bool isFollower = false;
    bool isUsed = false;
};

/// Clockwise.
constexpr std::array<Cell, 4> corners{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}};

void addPieces(std::vector<Piece>& pieces, Cell square, int columns, const std::array<float, 4>& at,
               float level)
{
    const auto isHigh = [&](int corner) { return at[corner % 4] >= level; };
    const auto edgeOf = [&](int side) {
        const Cell start = square + std::array<Cell, 4>{{{0, 0}, {1, 0}, {0, 1}, {0, 0}}}[side];
        return (std::size_t(start.row) * columns + start.col) * 2 + side % 2;
    };
    const auto crossingOf = [&](int side) {
        const int next = (side + 1) % 4;
        const auto pointOf = [&](int corner) {
            return MapPoint{double(square.col + corners[corner].col),
                            double(square.row + corners[corner].row)};
        };
        return between(pointOf(side), pointOf(next), double(level - at[side]) / (at[next] - at[side]));
    };
    for (int side = 0; side < 4; ++side) {
        if (isHigh(side) || !isHigh(side + 1))
            continue;
        int exit = (side + 1) % 4;
        while (isHigh(exit + 1))
            exit = (exit + 1) % 4;
        pieces.push_back({edgeOf(side), edgeOf(exit), crossingOf(side), crossingOf(exit)});
    }
}

/// Douglas and Peucker's thinning.
QPolygonF thinned(const Ring& line, double tolerance)
{
    QPolygonF kept{{line.front().x, line.front().y}};
    std::vector<std::size_t> ends{line.size() - 1};
    for (std::size_t start = 0; !ends.empty();) {
        std::size_t worst = start;
        Metres most{tolerance};
        for (std::size_t index = start + 1; index < ends.back(); ++index)
            if (const Metres off = distanceToSegment(line[index], line[start], line[ends.back()]); off > most)
                std::tie(worst, most) = std::pair(index, off);
        if (worst != start) {
            ends.push_back(worst);
            continue;
        }
        start = ends.back();
        ends.pop_back();
        kept << QPointF(line[start].x, line[start].y);
    }
    return kept;
}

std::vector<QPolygonF> joinedUp(std::vector<Piece>& pieces, double tolerance)
{
    std::ranges::sort(pieces, {}, &Piece::entry);
    const auto after = [&](const Piece& piece) {
        const auto next = std::ranges::lower_bound(pieces, piece.exit, {}, &Piece::entry);
        return next != pieces.end() && next->entry == piece.exit ? &*next : nullptr;
    };
    for (const Piece& piece : pieces)
        if (Piece* next = after(piece))
            next->isFollower = true;
    std::vector<QPolygonF> lines;
    for (const bool rings : {false, true})
        for (Piece& first : pieces) {
            if (first.isUsed || first.isFollower != rings)
                continue;
            Ring line{first.from};
            for (Piece* piece = &first; piece && !std::exchange(piece->isUsed, true); piece = after(*piece))
                line.push_back(piece->to);
            lines.push_back(thinned(line, tolerance));
        }
    return lines;
}

} // namespace

std::map<int, std::vector<QPolygonF>> isolinesOf(std::span<const float> values, MapSize size,
                                                 double tolerance)
{
    std::vector<int> bands(values.size());
    std::ranges::transform(values, bands.begin(), [](float value) { return int(std::floor(value)); });
    std::map<int, std::vector<Piece>> pieces;
    CellRect{0, 0, size.columns - 1, size.rows - 1}.forEach([&](Cell square) {
        const std::size_t top = std::size_t(square.row) * size.columns + square.col;
        const std::size_t bottom = top + size.columns;
        const auto [low, high] = std::minmax({bands[top], bands[top + 1], bands[bottom], bands[bottom + 1]});
        for (int level = low + 1; level <= high; ++level)
            addPieces(pieces[level], square, size.columns,
                      {values[top], values[top + 1], values[bottom + 1], values[bottom]}, float(level));
    });
    std::map<int, std::vector<QPolygonF>> lines;
    for (auto& [level, ofLevel] : pieces)
        lines[level] = joinedUp(ofLevel, tolerance);
    return lines;
}

} // namespace defilade
