#include "core/edit/WholeLine.h"

#include "core/edit/Bridging.h"
#include "core/edit/ShapeParts.h"

#include <set>

namespace defilade {
namespace {

/// Where a line stops, and which way it was going.
struct Tip {
    MapPoint at;
    MapPoint heading;

    /// Within 45°.
    bool leadsOnTo(MapPoint onward) const { return dot(heading, onward) > std::abs(cross(heading, onward)); }
};

std::array<Tip, 2> tipsOf(const PlacedShape& placed)
{
    const std::vector<MapPoint>& course = placed.course();
    const std::size_t in = std::min<std::size_t>(1, course.size() - 1);
    return {{{course.front(), course.front() - course[in]},
             {course.back(), course.back() - course[course.size() - 1 - in]}}};
}

/// Those with a bank in that cell.
std::set<StructureId> bridgesFrom(const Terrain& terrain, Cell bank)
{
    std::set<StructureId> found;
    CellRect::of(bank).grown(2).intersected(terrain.size().bounds()).forEach([&](Cell cell) {
        if (const Structure* built = terrain.structureAt(cell);
            built && built->banks && (built->banks->first == bank || built->banks->second == bank))
            found.insert(terrain.structureIds().at(cell));
    });
    return found;
}

bool isWay(const Document& map, const PlacedShape& placed)
{
    return placed.shape().cover != CoverCode::None && map.catalogue()[placed.shape().cover].isWay();
}

/// A painted one, or a line that passes through or ends there.
bool hasWayAt(const Document& map, Cell cell)
{
    const CoverCode painted = map.layers().brushwork.at(cell);
    return (painted != CoverCode::None && map.catalogue()[painted].isWay()) ||
           std::ranges::any_of(map.shapesIn(CellRect::of(cell)), [&](const PlacedShape* placed) {
               return isWay(map, *placed) && !placed->runsIn(CellRect::of(cell)).empty();
           });
}

} // namespace

std::vector<ShapeId> wholeLineOf(const Document& map, ShapeId id)
{
    const Shape& like = map.shapes().value(id)->shape();
    std::vector<ShapeId> found{id};
    std::set<const PlacedShape*> taken{map.shapes().value(id).get()};
    std::set<StructureId> crossed;
    const std::array first = tipsOf(*map.shapes().value(id));
    for (std::vector<Tip> open(std::from_range, first); !open.empty();) {
        const Tip tip = open.back();
        open.pop_back();
        const Cell cell = cellAt(tip.at);
        for (const PlacedShape* next : map.shapesIn(CellRect::of(cell).intersected(map.size().bounds()))) {
            const std::array tips = tipsOf(*next);
            for (const int end : {0, 1})
                if (next->shape().cover == like.cover && next->shape().width == like.width &&
                    cellAt(tips[end].at) == cell && tip.leadsOnTo(tips[end].heading * -1) &&
                    taken.insert(next).second) {
                    found.push_back(idOf(map, next));
                    open.push_back(tips[1 - end]);
                }
        }
        for (const StructureId bridge : bridgesFrom(map.terrain(), cell))
            if (const Banks banks = *map.terrain().structure(bridge)->banks; crossed.insert(bridge).second)
                open.push_back({centreOf(banks.first == cell ? banks.second : banks.first), tip.heading});
    }
    return found;
}

void removeLines(Edit& edit, const std::vector<ShapeId>& ids)
{
    const Document& map = edit.document();
    std::set<StructureId> bridges;
    for (const ShapeId id : ids) {
        if (const SharedShape line = map.shapes().value(id); isWay(map, *line))
            for (const Tip& tip : tipsOf(*line))
                bridges.merge(bridgesFrom(map.terrain(), cellAt(tip.at)));
        removeWithBridges(edit, id);
    }
    for (const StructureId id : bridges)
        if (const Structure* bridge = map.terrain().structure(id);
            bridge && !hasWayAt(map, bridge->banks->first) && !hasWayAt(map, bridge->banks->second))
            edit.remove(id);
}

} // namespace defilade
