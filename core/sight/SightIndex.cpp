#include "core/sight/SightIndex.h"

#include "core/sight/Stretches.h"

#include <tbb/parallel_for_each.h>

#include <bit>
#include <cstring>
#include <numeric>

namespace defilade {
namespace {

CellRect blocksOf(CellRect area, int shift)
{
    return {area.left >> shift, area.top >> shift, ((area.right - 1) >> shift) + 1,
            ((area.bottom - 1) >> shift) + 1};
}

std::vector<int> allTilesOf(const Terrain& terrain)
{
    std::vector<int> tiles(terrain.ground().tiling().count());
    std::ranges::iota(tiles, 0);
    return tiles;
}

template <typename T>
bool isAllZero(const std::array<T, tileArea>& cells)
{
    static constexpr std::array<T, tileArea> zeros{};
    return std::memcmp(cells.data(), zeros.data(), sizeof zeros) == 0;
}

} // namespace

SightIndex::SightIndex(const Terrain& terrain) : m_terrain(terrain), m_obstacles(terrain.size(), 0)
{
    for (int shift = blockShift; m_levels.empty() || m_levels.back().blocks.cellCount() > 1; ++shift) {
        const CellRect blocks = blocksOf(terrain.size().bounds(), shift);
        const MapSize size{blocks.width(), blocks.height()};
        m_levels.push_back({size, std::vector<Peak>(size.cellCount())});
    }
    rebuild(allTilesOf(terrain));
}

int SightIndex::update(const Terrain& terrain)
{
    if (terrain.size() != m_terrain.size()) {
        *this = SightIndex(terrain);
        return terrain.ground().tiling().count();
    }
    const std::vector<int> tiles = tilesThatDiffer(terrain);
    m_terrain = terrain;
    rebuild(tiles);
    return int(tiles.size());
}

std::vector<int> SightIndex::tilesThatDiffer(const Terrain& terrain) const
{
    std::vector<int> tiles = allTilesOf(terrain);
    if (terrain.catalogue() != m_terrain.catalogue())
        return tiles;
    // A structure's height or damage can change while its cells don't.
    std::vector<bool> isRebuilt(tiles.size());
    if (!terrain.structures().isSharedWith(m_terrain.structures()))
        for (auto entry = terrain.structures().begin(); entry != terrain.structures().end(); ++entry)
            if (m_terrain.structure(entry.key()) != entry.value().get())
                for (const Cell cell : entry.value()->cells)
                    isRebuilt[terrain.ground().tiling().tileOf(cell)] = true;
    // Our snapshot holds the old tiles, so any that has been written to since is a new one.
    const Tiling& tiling = terrain.ground().tiling();
    for (const int tile : tiles)
        if (terrain.ground().tile(tile) != m_terrain.ground().tile(tile))
            tiling.split(tiling.cellsOf(tile).grown(1), [&](int near, CellRect) { isRebuilt[near] = true; });
    std::erase_if(tiles, [&](int tile) {
        return !isRebuilt[tile] && terrain.cover().tile(tile) == m_terrain.cover().tile(tile) &&
               terrain.structureIds().tile(tile) == m_terrain.structureIds().tile(tile);
    });
    return tiles;
}

void SightIndex::rebuild(const std::vector<int>& tiles)
{
    std::array<std::uint16_t, 256> coverHeights{};
    std::ranges::transform(m_terrain.catalogue().covers, coverHeights.begin(),
                           [](const CoverType& cover) { return std::uint16_t(cover.height.value); });
    tbb::parallel_for_each(tiles, [&](int tile) { rebuildTile(tile, coverHeights); });

    for (std::size_t level = 1; level < m_levels.size(); ++level)
        for (const int tile : tiles)
            blocksOf(m_obstacles.tiling().cellsOf(tile), blockShift + int(level)).forEach([&](Cell block) {
                Peak peak;
                CellRect{2 * block.col, 2 * block.row, 2 * block.col + 2, 2 * block.row + 2}
                    .intersected(m_levels[level - 1].blocks.bounds())
                    .forEach([&](Cell finer) { peak.include(m_levels[level - 1].at(finer)); });
                m_levels[level].at(block) = peak;
            });
}

void SightIndex::rebuildTile(int tile, const std::array<std::uint16_t, 256>& coverHeights)
{
    const CellRect area = m_obstacles.tiling().cellsOf(tile);
    std::array<std::uint16_t, tileArea> heights{};
    if (const auto& covers = m_terrain.cover().tile(tile)->cells; coverHeights[0] != 0 || !isAllZero(covers))
        std::ranges::transform(covers, heights.begin(),
                               [&](CoverCode cover) { return coverHeights[int(cover)]; });
    if (const auto& ids = m_terrain.structureIds().tile(tile)->cells; !isAllZero(ids))
        area.forEach([&](Cell cell) {
            if (ids[Tiling::offsetOf(cell)] != StructureId::None)
                heights[Tiling::offsetOf(cell)] = std::uint16_t(m_terrain.obstacleAt(cell).height.value);
        });
    if (heights != m_obstacles.tile(tile)->cells)
        std::ranges::copy(heights, m_obstacles.writableFrom({area.left, area.top}));

    const Raster<Decimetres>& ground = m_terrain.ground();
    const CellRect round = area.grown(1).intersected(m_terrain.size().bounds());
    for (int top = area.top; top < area.bottom; top += blockSide) {
        // Down each column first, which the compiler does many columns at a time.
        std::array<std::int32_t, tileSide + 2> highest{}; // from the column before the tile
        std::array<std::int16_t, tileSide> tallest{};
        highest.fill(Peak().ground.value);
        for (int row = std::max(top - 1, round.top); row < std::min(top + blockSide + 1, round.bottom);
             ++row) {
            const Decimetres* cells = ground.from({area.left, row});
            for (int col = 0; col < area.width(); ++col)
                highest[col + 1] = std::max(highest[col + 1], cells[col].value);
            for (const int col : {round.left, round.right - 1})
                highest[col - area.left + 1] =
                    std::max(highest[col - area.left + 1], ground.at({col, row}).value);
        }
        for (int row = top; row < std::min(top + blockSide, area.bottom); ++row)
            for (int col = 0; col < tileSide; ++col)
                tallest[col] =
                    std::max(tallest[col], std::int16_t(heights[Tiling::offsetOf({0, row}) + col]));
        for (int left = 0; left < area.width(); left += blockSide)
            m_levels[0].at({(area.left + left) >> blockShift, top >> blockShift}) = {
                {*std::max_element(&highest[left], &highest[left + blockSide + 1] + 1)},
                {*std::max_element(&tallest[left], &tallest[left + blockSide - 1] + 1)}};
    }
}

SightIndex::Peak SightIndex::peakOf(CellRect area) const
{
    const auto span = unsigned(std::max(area.width(), area.height()) - 1) / (2 * blockSide);
    const int level = std::min(int(std::bit_width(span)), topLevel());
    Peak peak;
    blocksOf(area, blockShift + level).forEach([&](Cell block) { peak.include(peakAt(level, block)); });
    return peak;
}

Decimetres SightIndex::lowestVisibleOver(SightEnd from, Cell to, int first, int last, Decimetres least,
                                         Decimetres most) const
{
    const TestPoints points(m_terrain, from.cell, to);
    const Decimetres foot = m_terrain.groundAt(to);
    Stretches::Trial line{altitudeOf(m_terrain, from), foot + least};
    Stretches(*this, from.cell, to).search(first, last, line, [&](int after, int upTo) {
        return points.forEach(after, upTo, [&](const TestPoint& point) {
            line.target = point.lowestClearing(line.eye, line.target);
            return line.target <= foot + most;
        });
    });
    return line.target - foot;
}

Decimetres SightIndex::lowestVisibleHeight(SightEnd from, Cell to) const
{
    constexpr Decimetres unlimited{2'000'000'000};
    return lowestVisibleOver(from, to, 0, TestPoints(m_terrain, from.cell, to).length(), 0_dm, unlimited);
}

bool SightIndex::isClear(SightEnd from, SightEnd to) const
{
    return lowestVisibleOver(from, to.cell, 0, TestPoints(m_terrain, from.cell, to.cell).length(), to.height,
                             to.height) == to.height;
}

} // namespace defilade
