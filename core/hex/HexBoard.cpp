#include "core/hex/HexBoard.h"

#include "core/document/Document.h"

namespace defilade {
namespace {

template <typename T>
void take(std::optional<T>& earlier, const std::optional<T>& later)
{
    if (later)
        earlier = later;
}

bool isOn(MapSize size, MapPoint point)
{
    constexpr double slack = 1e-3; // a standard board's edges pass through the centres of its half hexes
    return point.x > -slack && point.y > -slack && point.x < size.width().value + slack &&
           point.y < size.height().value + slack;
}

/// Near enough, from a few thousand cells.
Metres lowestGround(const Terrain& terrain)
{
    const MapSize size = terrain.size();
    const int stride = 1 + std::max(size.columns, size.rows) / 100;
    Decimetres lowest = terrain.groundAt(Cell{});
    for (int row = 0; row < size.rows; row += stride)
        for (int col = 0; col < size.columns; col += stride)
            lowest = std::min(lowest, terrain.groundAt(Cell{col, row}));
    return toMetres(lowest);
}

} // namespace

HexFace HexOverride::over(HexFace face) const
{
    return {std::int16_t(level.value_or(face.level)), terrain.value_or(face.terrain),
            std::uint8_t(storeys.value_or(face.storeys)), isDepression.value_or(face.isDepression)};
}

void HexOverride::merge(const HexOverride& later)
{
    take(level, later.level);
    if (later.terrain)
        storeys.reset();
    take(terrain, later.terrain);
    take(storeys, later.storeys);
    take(isDepression, later.isDepression);
}

Hexside HexsideOverride::over(Hexside side) const
{
    return {barrier.value_or(side.barrier), isRoad.value_or(side.isRoad), isChannel.value_or(side.isChannel),
            slope.value_or(side.slope)};
}

void HexsideOverride::merge(const HexsideOverride& later)
{
    take(barrier, later.barrier);
    take(isRoad, later.isRoad);
    take(isChannel, later.isChannel);
    take(slope, later.slope);
}

HexsideOverride HexsideOverride::reversed() const
{
    return {barrier, isRoad, isChannel, slope ? std::optional(defilade::reversed(*slope)) : slope};
}

HexBoard HexBoard::preset(HexPreset preset, const Terrain& terrain)
{
    struct Figures {
        Metres width;
        Metres level;
        double slopeGrade;
        double extremeGrade;
        double depressionShare;
        double buildingShare;
        const char* rules;
    };
    const Figures figures =
        std::array<Figures, 3>{{{{40}, {10}, 0.15, 0.3, 0.25, 0.2, "asl"},
                                {{125}, {20}, 0.1, 0.15, 0.1, 0.1, "tcs-graded"},
                                {{182.88}, {9.144}, 0.05, 0.1, 0.07, 0.1, "cwb-relaxed"}}}[int(preset)];
    HexBoard board;
    board.rules = figures.rules;
    board.layout.width = figures.width;
    board.layout.origin.y = figures.width.value / 2;
    board.thresholds.levelHeight = figures.level;
    board.thresholds.slopeGrade = figures.slopeGrade;
    board.thresholds.extremeGrade = figures.extremeGrade;
    board.thresholds.depressionShare = figures.depressionShare;
    board.thresholds.buildingShare = figures.buildingShare;
    board.numbering.row = 1;
    if (preset == HexPreset::Asl) {
        board.thresholds.levelZero = figures.level * std::floor(lowestGround(terrain) / figures.level);
        // Past ZZZZ, doubling letters is no help to anyone.
        if (terrain.size().width() / board.layout.sideLength() / 1.5 < 4 * 26)
            return board;
    }
    board.numbering.style =
        preset == HexPreset::Asl ? HexNumbering::Style::Digits : HexNumbering::Style::Dotted;
    board.numbering.column = 1;
    board.layout.origin.x = board.layout.sideLength().value / 2;
    return board;
}

void HexBoard::cover(MapSize size)
{
    layout.columns = 0;
    layout.rows = 0;
    const HexFrame frame(layout);
    std::optional<std::pair<int, int>> least;
    frame.hexesOver(size.bounds()).forEach([&](Hex hex) {
        if (const std::pair numbers(numbering.columnOf(hex), numbering.rowOf(hex));
            isOn(size, frame.centreOf(hex)))
            least = least ? std::pair(least->first, std::min(least->second, numbers.second)) : numbers;
    });
    if (!least)
        return;
    numbering.column -= least->first - (numbering.style == HexNumbering::Style::Lettered ? 0 : 1);
    numbering.row -= least->second - 1;
}

HexBoard HexBoard::reframed(const Reframe& reframe) const
{
    HexBoard moved = *this;
    moved.layout = layout.reframed(reframe);
    if (const HexExtent extent(moved, reframe.to);
        line && !(extent.has(line->from.hex) && extent.has(line->to.hex)))
        moved.line.reset();
    return moved;
}

HexBoard boardOf(const Document& map, std::optional<HexPreset> preset)
{
    if (const auto* own = map.part<HexBoard>())
        return *own;
    const bool isSmall = std::max(map.size().width(), map.size().height()) <= 1500_m;
    return HexBoard::preset(preset.value_or(isSmall ? HexPreset::Asl : HexPreset::Tcs), map.terrain());
}

HexExtent::HexExtent(const HexBoard& board, MapSize size)
    : m_frame(board.layout),
      m_numbering(board.numbering),
      m_size(size),
      m_bounds(m_frame.hexesOver(size.bounds())),
      m_hasRowLimit(board.layout.rows > 0)
{
    const HexLayout& layout = board.layout;
    m_bounds.left = std::max(m_bounds.left, -m_numbering.column);
    if (m_numbering.rowsRunUp)
        m_bounds.bottom = std::min(m_bounds.bottom, m_numbering.row + 1);
    else
        m_bounds.top = std::max(m_bounds.top, -m_numbering.row - 1);
    if (layout.columns > 0)
        m_bounds = m_bounds.intersected({0, m_bounds.top, layout.columns, m_bounds.bottom});
    if (layout.rows > 0)
        m_bounds = m_bounds.intersected({m_bounds.left, -1, m_bounds.right, layout.rows});
    m_bounds.right = std::clamp(m_bounds.right, m_bounds.left, m_bounds.left + mostHexesAcross + 2);
    m_bounds.bottom = std::clamp(m_bounds.bottom, m_bounds.top, m_bounds.top + mostHexesAcross + 2);
}

bool HexExtent::has(Hex hex) const
{
    // With a limit, the top edge runs through the half hexes above the lower columns, as on a standard board.
    return m_bounds.contains(hex) && m_numbering.names(hex) && isOn(m_size, m_frame.centreOf(hex)) &&
           (!m_hasRowLimit || pointOf(hex).y >= -1);
}

} // namespace defilade
