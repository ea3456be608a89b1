#include "core/document/Contours.h"

#include "core/document/Shape.h"
#include "core/document/SmoothField.h"
#include "core/terrain/Footprint.h"
#include "core/terrain/Region.h"

namespace defilade {
namespace {

/// Beyond the outermost contour, the ground comes back to what it was at about this grade.
constexpr double footGrade = 0.05;
constexpr Metres shortestFoot{80};

Metres footOf(Metres rise)
{
    return std::max(shortestFoot, Metres{std::abs(rise.value) / footGrade});
}

std::vector<HeightPin> pinsOf(const Contour& contour)
{
    std::vector<HeightPin> pins;
    const std::vector<MapPoint> course = contour.course();
    for (const MapPoint point : course) {
        const Decimetres under = contour.underAt(pins.size(), course.size());
        pins.push_back({point, toMetres(contour.height - under), contour.isSpot()});
    }
    return pins;
}

/// Says where the ground must stay as it was: past the foot of the outermost contours. Between contours,
/// inside them, and above the highest of several that cross the map, it is free to follow them.
class Outskirts {
public:
    Outskirts(const Contours& contours, CellRect area, MapSize map)
        : m_slack(area, cellSize * 2), m_nodes(m_slack.nodes()), m_lines(m_nodes, noLine), m_outside(m_nodes)
    {
        std::ranges::fill(m_slack.values(), -1e9F);
        for (const auto& [id, contour] : contours.all)
            lay(contour);
        spreadSlack();
        Region visited(m_nodes);
        const CellRect all = m_nodes.bounds();
        for (const auto& [edge, isMapEdge] :
             {std::pair{CellRect{0, 0, 1, all.bottom}, area.left == 0},
              {CellRect{0, 0, all.right, 1}, area.top == 0},
              {CellRect{all.right - 1, 0, all.right, all.bottom}, area.right == map.columns},
              {CellRect{0, all.bottom - 1, all.right, all.bottom}, area.bottom == map.rows}})
            edge.forEach([&, isFinal = isMapEdge](Cell node) {
                if (m_lines.at(node) != noLine)
                    return;
                if (!visited.contains(node))
                    classifyPatchAt(node, visited);
                m_isWhole &= isFinal || m_outside.contains(node);
            });
    }

    /// False if free ground runs on past the area.
    bool isWhole() const { return m_isWhole; }

    bool contains(MapPoint place) const { return m_outside.contains(m_nodes.clamped(nodeAt(place))); }

    bool holds(MapPoint place)
    {
        const Cell node = m_nodes.clamped(nodeAt(place));
        return m_slack[node] < 0 && m_outside.contains(node);
    }

private:
    static constexpr float noLine = -1;

    Cell nodeAt(MapPoint place) const
    {
        const MapPoint point = m_slack.toLattice(place);
        return {int(std::lround(point.x)), int(std::lround(point.y))};
    }

    /// An open line is marked with its mean rise; a closed one, which divides nothing outside it, with zero.
    void lay(const Contour& contour)
    {
        const std::vector<HeightPin> pins = pinsOf(contour);
        const bool isOpen = !contour.isSpot() && !contour.isClosed();
        float rise = 0;
        for (const HeightPin& pin : pins)
            rise += isOpen ? float(std::abs(pin.height.value)) / float(pins.size()) : 0;
        if (isOpen)
            m_leastRise = std::min(m_leastRise, rise);
        Cell last = nodeAt(pins.front().at);
        for (const HeightPin& pin : pins)
            for (const Cell node : cellsBetween(std::exchange(last, nodeAt(pin.at)), nodeAt(pin.at)))
                if (m_nodes.contains(node)) {
                    m_lines.set(node, std::max(m_lines.at(node), rise));
                    m_slack[node] = std::max(m_slack[node], float(footOf(pin.height) / m_slack.step()));
                }
    }

    /// Each node gets the most foot that any contour has left on reaching it.
    void spreadSlack()
    {
        constexpr std::array<std::pair<Cell, float>, 8> steps{{{{-1, 0}, 1},
                                                               {{0, -1}, 1},
                                                               {{-1, -1}, 1.414F},
                                                               {{1, -1}, 1.414F},
                                                               {{-2, -1}, 2.236F},
                                                               {{2, -1}, 2.236F},
                                                               {{-1, -2}, 2.236F},
                                                               {{1, -2}, 2.236F}}};
        const Cell last{m_nodes.columns - 1, m_nodes.rows - 1};
        for (const bool backwards : {false, true})
            m_nodes.bounds().forEach([&](Cell place) {
                const Cell node = backwards ? last - place : place;
                float slack = m_slack[node];
                for (const auto& [step, length] : steps)
                    if (const Cell from = backwards ? node - step : node + step; m_nodes.contains(from))
                        slack = std::max(slack, m_slack[from] - length);
                m_slack[node] = slack;
            });
    }

    void classifyPatchAt(Cell seed, Region& visited)
    {
        float highest = 0;
        const std::vector<CellRect> patch = patchAround(seed, m_nodes, Touching::Edges, [&](Cell node) {
            highest = std::max(highest, m_lines.at(node));
            return m_lines.at(node) == noLine;
        });
        visited.add(patch);
        if (highest <= m_leastRise + 0.5F)
            m_outside.add(patch);
    }

    SmoothField m_slack;
    MapSize m_nodes;
    Raster<float> m_lines;
    Region m_outside;
    float m_leastRise = 1e9F;
    bool m_isWhole = true;
};

} // namespace

std::vector<MapPoint> Contour::course() const
{
    return isSpot() ? points : PlacedShape({points}).course();
}

CellRect Contours::reachOn(MapSize map) const
{
    CellRect reach;
    for (const auto& [id, contour] : all)
        for (const HeightPin& pin : pinsOf(contour))
            reach = reach.united(CellRect::of(cellAt(pin.at)).grown(int(footOf(pin.height) / cellSize) + 8));
    // On a lattice that doesn't shift as one contour moves, so that the others' ground keeps still.
    constexpr int grain = 32;
    return CellRect{reach.left & -grain, reach.top & -grain, (reach.right + grain - 1) & -grain,
                    (reach.bottom + grain - 1) & -grain}
        .intersected(map.bounds());
}

void Contours::interpolate(MapSize map, Progress& progress)
{
    lift = {map, 0_dm};
    lifted = reachOn(map);
    if (lifted.isEmpty()) {
        lifted = {};
        return;
    }
    Outskirts outskirts(*this, lifted, map);
    if (!outskirts.isWhole()) {
        lifted = map.bounds();
        outskirts = Outskirts(*this, lifted, map);
    }
    std::vector<HeightPin> pins;
    for (const auto& [id, contour] : all)
        pins.append_range(pinsOf(contour));
    // A stiff sheet swings a little past where it is held, which would put a moat round a hill.
    const auto [lowest, highest] = std::ranges::minmax(pins, {}, &HeightPin::height);
    const Metres floor{lowest.height >= 0_m ? 0 : -1e4};
    const Metres ceiling{highest.height <= 0_m ? 0 : 1e4};
    sheetThrough(
        lifted, pins, [&](MapPoint place) { return outskirts.holds(place); }, progress)
        .forEachCell(map, lifted, [&](Cell cell, Metres rise) {
            lift.set(cell,
                     toDecimetres(outskirts.contains(centreOf(cell)) ? std::clamp(rise, floor, ceiling)
                                                                     : std::clamp(rise, {-1e4}, {1e4})));
        });
}

void Contours::findLifted()
{
    lifted = {};
    for (int tile = 0; tile < lift.tiling().count(); ++tile)
        if (std::ranges::count(lift.tile(tile)->cells, 0_dm) < tileArea)
            lifted = lifted.united(lift.tiling().cellsOf(tile));
}

std::size_t Contours::bytes() const
{
    std::size_t total = std::size_t(lifted.width()) * lifted.height() * sizeof(Decimetres);
    for (const auto& [id, contour] : all)
        total += contour.points.size() * sizeof(MapPoint) + contour.under.size() * sizeof(Decimetres);
    return total;
}

Contours Contours::reframed(const Reframe& reframe) const
{
    Contours moved;
    for (auto [id, contour] : all) {
        for (MapPoint& point : contour.points)
            point = reframe(point);
        if (std::ranges::any_of(contour.course(),
                                [&](MapPoint point) { return reframe.to.contains(cellAt(point)); }))
            moved.all.emplace(id, std::move(contour));
    }
    if (const CellRect kept = reframe(reframe.from.bounds()); kept.intersected(reframe.to.bounds()) == kept) {
        moved.lift = reframe(lift, std::nullopt);
        moved.findLifted();
    } else {
        // What is left of them shapes other ground. The map's own stays, and must not jump at their next
        // edit.
        Progress unwatched;
        moved.interpolate(reframe.to, unwatched);
    }
    return moved;
}

} // namespace defilade
