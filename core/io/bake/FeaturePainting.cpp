#include "core/io/bake/FeaturePainting.h"

#include "core/io/bake/Chains.h"
#include "core/terrain/Limits.h"

#include <tbb/parallel_for.h>

namespace defilade {
namespace {

class Painter {
public:
    Painter(Harvest harvest, Document& map, StructureCode usualBuilding)
        : m_harvest(std::move(harvest)), m_map(map), m_terrain(map.terrain()), m_usualBuilding(usualBuilding)
    {
    }

    void paint(Decimetres wadiDepth)
    {
        std::ranges::stable_sort(m_harvest.areas, std::greater(), &Harvest::Area::squareMetres);
        Layers& layers = m_map.layersIn(m_map.size().bounds(), false);
        for (const Harvest::Area& area : m_harvest.areas)
            for (const CellRect run : area.runs)
                layers.cover.fill(run, area.cover);

        std::ranges::stable_sort(m_harvest.lines, {}, &Harvest::Line::rule);
        addLines(false, wadiDepth);
        const Raster<CoverCode> underWays = m_terrain.cover();
        addLines(true, {});
        for (const Shape& span : joinedBridges())
            addBridge(span, underWays);

        // Those that hold a centre go first, so that a shed doesn't take a house's only cell.
        std::ranges::stable_partition(m_harvest.buildings, [](const Harvest::Building& building) {
            return !building.structure.cells.empty();
        });
        Raster<bool> isMapped(m_map.size(), false);
        for (Harvest::Building& building : m_harvest.buildings)
            addBuilding(building, isMapped);
        for (const Harvest::Area& area : m_harvest.areas)
            if (area.isSettlement)
                fillIfEmpty(area, isMapped);
        for (Structure& wall : m_harvest.walls)
            place(std::move(wall), true);
        m_map.settle();
    }

private:
    bool isWay(Cell cell) const { return m_terrain.catalogue()[m_terrain.coverAt(cell)].isWay(); }
    bool isFree(Cell cell) const
    {
        return m_map.size().contains(cell) && m_terrain.structureIds().at(cell) == StructureId::None;
    }

    void addLines(bool ways, Decimetres wadiDepth)
    {
        for (Harvest::Line& line : m_harvest.lines)
            if (!line.isBridge && m_terrain.catalogue()[line.shape.cover].isWay() == ways) {
                line.shape.depth = line.isWatercourse ? wadiDepth : 0_dm;
                m_map.putShape(m_map.unusedShapeId(), std::make_shared<const PlacedShape>(line.shape));
            }
        m_map.settle();
    }

    /// Returns its cells: those that were free and, if it must leave them open, off the roads.
    std::vector<Cell> place(Structure structure, bool avoidsWays)
    {
        std::vector<Cell>& cells = structure.cells;
        std::erase_if(cells, [&](Cell cell) { return !isFree(cell) || (avoidsWays && isWay(cell)); });
        if (cells.empty())
            return {};
        structure.tidy();
        std::vector<Cell> placed = cells;
        m_map.add(std::move(structure));
        return placed;
    }

    /// Makes the cell show that cover, even where a shape lies over it.
    void showCover(Cell cell, CoverCode cover)
    {
        Layers& layers = m_map.layersIn(CellRect::of(cell), false);
        (m_terrain.coverAt(cell) == layers.cover.at(cell) ? layers.cover : layers.brushwork).set(cell, cover);
    }

    /// A long bridge is often mapped as several ways, and has banks only at the ends of them all.
    std::vector<Shape> joinedBridges() const
    {
        std::vector<const Shape*> spans;
        std::map<std::pair<double, double>, std::int64_t> ids;
        std::vector<MapPoint> points;
        std::vector<NodeChain> chains;
        for (const Harvest::Line& line : m_harvest.lines) {
            if (!line.isBridge)
                continue;
            NodeChain& chain = chains.emplace_back();
            for (const MapPoint point : line.shape.points) {
                chain.push_back(ids.try_emplace({point.x, point.y}, points.size()).first->second);
                points.push_back(point);
                spans.push_back(&line.shape);
            }
        }
        std::vector<const NodeChain*> ways(chains.size());
        std::ranges::transform(chains, ways.begin(), [](const NodeChain& chain) { return &chain; });
        const JoinedChains all = joinChains(ways);
        std::vector<Shape> bridges;
        for (const auto* group : {&all.open, &all.closed})
            for (const NodeChain& chain : *group) {
                Shape& bridge = bridges.emplace_back(*spans[chain.front()]);
                bridge.points.resize(chain.size());
                std::ranges::transform(chain, bridge.points.begin(),
                                       [&](std::int64_t id) { return points[id]; });
            }
        return bridges;
    }

    void addBridge(const Shape& shape, const Raster<CoverCode>& underWays)
    {
        Structure bridge{.kind = StructureCode::Bridge,
                         .banks = Banks{cellAt(shape.points.front()), cellAt(shape.points.back())}};
        for (const CellRect run : PlacedShape(shape).runsIn(m_map.size().bounds()))
            run.forEach([&](Cell cell) { bridge.cells.push_back(cell); });
        // The roads at its ends reach a little way under it. A road that passes beneath stays.
        const auto isAtAnEnd = [&](Cell cell) {
            return std::min(distance(centreOf(cell), shape.points.front()),
                            distance(centreOf(cell), shape.points.back())) <=
                   std::max(shape.width, cellSize * 1.5) * 0.5;
        };
        for (const Cell cell : place(std::move(bridge), false))
            if (isAtAnEnd(cell) && m_terrain.coverAt(cell) != underWays.at(cell))
                showCover(cell, underWays.at(cell));
    }

    void addBuilding(Harvest::Building& building, Raster<bool>& isMapped)
    {
        std::vector<Cell>& cells = building.structure.cells;
        const Cell middle = cellAt(building.middle);
        if (m_map.size().contains(middle)) {
            isMapped.set(middle, true);
            if (std::ranges::all_of(cells, [&](Cell cell) { return isWay(cell); })) {
                // Too small to hold a centre, or all under the road: it takes the nearest cell that isn't.
                std::vector<Cell> near;
                CellRect::of(middle).grown(1).intersected(m_map.size().bounds()).forEach([&](Cell cell) {
                    near.push_back(cell);
                });
                cells = {std::ranges::min(near, {}, [&](Cell cell) {
                    return std::pair(isWay(cell), distance(centreOf(cell), building.middle));
                })};
            }
        }
        const bool makesVillage = building.structure.kind != StructureCode::Pillbox;
        for (const Cell cell : place(std::move(building.structure), true)) {
            isMapped.set(cell, true);
            if (makesVillage)
                showCover(cell, CoverCode::Village);
        }
    }

    /// A block with no mapped buildings stands as houses of up to 2 × 2 cells.
    void fillIfEmpty(const Harvest::Area& block, const Raster<bool>& isMapped)
    {
        bool hasBuildings = false;
        for (const CellRect run : block.runs)
            run.forEach([&](Cell cell) { hasBuildings = hasBuildings || isMapped.at(cell); });
        if (hasBuildings)
            return;
        std::map<Cell, std::vector<Cell>> houses;
        for (const CellRect run : block.runs)
            run.forEach([&](Cell cell) {
                if (m_terrain.coverAt(cell) == block.cover)
                    houses[{cell.col / 2, cell.row / 2}].push_back(cell);
            });
        for (auto& [square, cells] : houses)
            place({m_usualBuilding, std::move(cells)}, true);
    }

    Harvest m_harvest;
    Document& m_map;
    const Terrain& m_terrain;
    StructureCode m_usualBuilding;
};

} // namespace

void paintFeatures(Harvest harvest, Document& map, StructureCode usualBuilding, Decimetres wadiDepth)
{
    Painter(std::move(harvest), map, usualBuilding).paint(wadiDepth);
}

void lowerGroundUnderCover(Document& map)
{
    constexpr std::array weights{1, 2, 3, 2, 1};
    constexpr int reach = 2;
    const Terrain& terrain = map.terrain();
    Raster<Decimetres>& ground = map.layersIn(map.size().bounds(), true).ground;
    tbb::parallel_for(0, ground.tiling().count(), [&](int tile) {
        const CellRect area = ground.tiling().cellsOf(tile);
        constexpr int pitch = tileSide + 2 * reach;
        std::vector<int> heights(std::size_t{pitch} * pitch);
        const auto at = [&](Cell cell) -> int& {
            return heights[(cell.row - area.top + reach) * pitch + cell.col - area.left + reach];
        };
        area.grown(reach).forEach([&](Cell cell) {
            at(cell) = terrain.catalogue()[terrain.coverAt(map.size().clamped(cell))].height.value;
        });
        area.forEach([&](Cell cell) {
            int sum = 0;
            CellRect::of({}).grown(reach).forEach([&](Cell step) {
                sum += at(cell + step) * weights[step.col + reach] * weights[step.row + reach];
            });
            ground.set(cell, std::max(limits::lowestGround, ground.at(cell) - Decimetres{(sum + 81) / 162}));
        });
    });
    map.settle();
}

} // namespace defilade
