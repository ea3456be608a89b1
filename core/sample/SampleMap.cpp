#include "core/sample/SampleMap.h"

#include "core/document/Labels.h"
#include "core/sample/SampleBoard.h"
#include "core/sample/SampleChecks.h"
#include "core/terrain/Footprint.h"
#include "core/terrain/Polyline.h"

#include <glm/gtc/noise.hpp>

#include <QCoreApplication>

#include <ranges>

namespace defilade {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(SampleMap)
};

using Line = std::vector<MapPoint>;

constexpr MapSize size{300, 300};
constexpr MapPoint villageCentre{1905, 1385};
constexpr MapPoint marshCentre{2130, 2700};
constexpr Cell tankPosition{106, 172};

Shape way(CoverCode cover, double width, Line points, Decimetres depth = {})
{
    return {.points = std::move(points), .width = {width}, .depth = depth, .cover = cover};
}

/// The wadi first, then its side streams, the tracks and the roads.
std::vector<Shape> ways()
{
    using enum CoverCode;
    return {
        way(Wadi, 34,
            {{1330, -30},
             {1420, 220},
             {1310, 480},
             {1400, 760},
             {1340, 1010},
             {1470, 1260},
             {1485, 1505},
             {1470, 1720},
             {1640, 1950},
             {1690, 2230},
             {1900, 2440},
             {2090, 2660},
             {2330, 2830},
             {2420, 3030}},
            40_dm),
        way(Wadi, 18, {{2330, 330}, {2090, 520}, {1850, 560}, {1640, 720}, {1400, 790}}, 20_dm),
        way(Wadi, 18, {{760, 2620}, {1020, 2470}, {1270, 2450}, {1480, 2290}, {1690, 2240}}, 20_dm),
        way(Track, 6,
            {{1130, 1460},
             {990, 1590},
             {960, 1760},
             {850, 1870},
             {700, 2060},
             {560, 2330},
             {330, 2520},
             {-20, 2640}}),
        way(Track, 6, {{960, 1330}, {1030, 1080}, {980, 800}, {1060, 520}, {960, 250}, {990, -20}}),
        way(Track, 6, {{2130, 1370}, {2250, 1150}, {2430, 1010}, {2480, 820}, {2640, 700}}),
        way(Track, 6, {{2010, 1780}, {2260, 1850}, {2520, 2030}, {2780, 2080}, {3020, 2250}}),
        way(Track, 6, {{1905, 1385}, {1830, 1200}, {1860, 1000}, {1760, 860}}),
        way(Road, 8,
            {{1905, 1395},
             {1925, 1570},
             {2010, 1780},
             {2080, 2050},
             {2330, 2340},
             {2620, 2600},
             {2760, 3020}}),
        way(Road, 12,
            {{-20, 930},
             {300, 990},
             {640, 1120},
             {960, 1330},
             {1180, 1485},
             {1400, 1505},
             {1570, 1505},
             {1740, 1465},
             {1905, 1390},
             {2130, 1370},
             {2420, 1470},
             {2720, 1440},
             {3020, 1300}}),
    };
}

/// Smooth noise from about -1 to 1, in features about `wavelength` metres across.
double noise(MapPoint point, double wavelength, int seed)
{
    return glm::simplex(glm::vec2(point.x / wavelength + seed * 17.3, point.y / wavelength - seed * 9.1));
}

double chance(Cell cell, int seed)
{
    auto bits = std::uint32_t(cell.col) * 0x9e3779b1U ^ std::uint32_t(cell.row) * 0x85ebca77U ^
                std::uint32_t(seed) * 0xc2b2ae3dU;
    for (int round = 0; round < 2; ++round)
        bits = (bits ^ bits >> 15) * 0x2c1b3c6dU;
    return (bits >> 8) / double(1 << 24);
}

double bell(double distance, double width)
{
    return std::exp(-distance * distance / (width * width));
}

/// A row of overlapping mounds, which has none of the creases of a distance to a line.
double ridge(MapPoint point, const Line& crest, double width)
{
    double height = 0;
    for (const auto& [from, to] : std::views::pairwise(crest)) {
        const double step = distance(from, to).value / 4;
        for (const double share : {0.125, 0.375, 0.625, 0.875})
            height += bell(distance(point, between(from, to, share)).value, width) * step / (1.77 * width);
    }
    return height;
}

class Builder {
public:
    Document build()
    {
        size.bounds().forEach(
            [&](Cell cell) { m_layers.ground.set(cell, toDecimetres(groundAt(centreOf(cell)))); });
        size.bounds().forEach([&](Cell cell) { m_layers.cover.set(cell, coverAt(cell)); });
        digScrape();
        Document map(m_layers);
        for (const Shape& shape : m_ways)
            map.putShape(map.unusedShapeId(), std::make_shared<const PlacedShape>(shape));
        map.settle();
        addDefences(map);
        addHouses(map);
        map.setDetails({.title = QStringLiteral("Wadi Zeitun")});
        map.settle();
        addMarkers(map);
        addNames(map);
        map.settle();
        return map;
    }

private:
    Metres groundAt(MapPoint point) const
    {
        const MapPoint warped = point + MapPoint{noise(point, 700, 1), noise(point, 700, 2)} * 38;
        const double hills = 44 * ridge(warped, {{130, 2750}, {480, 2230}, {800, 1880}, {1130, 1690}}, 215) +
                             20 * ridge(warped, {{560, 2150}, {900, 2170}, {1260, 2080}}, 140) +
                             17 * ridge(warped, {{640, 1980}, {420, 1700}, {330, 1420}}, 160) +
                             62 * ridge(warped, {{2330, 900}, {2660, 620}, {2900, 150}}, 290) +
                             22 * ridge(warped, {{2500, 300}, {2100, 170}, {1750, 230}}, 190) +
                             34 * ridge(warped, {{120, 560}, {430, 330}, {760, 300}}, 240) +
                             15 * bell(distance(warped, {2760, 1830}).value, 270) +
                             9 * bell(distance(warped, {1000, 2880}).value, 260) +
                             11 * bell(distance(point, villageCentre + MapPoint{60, -50}).value, 250);
        double valley = 0;
        for (int index = 0; index < 3; ++index)
            valley = std::max(valley,
                              (index == 0 ? 1 : 0.6) * bell(distanceToLine(point, m_ways[index].points).value,
                                                            index == 0 ? 330 : 150));
        const double rough = 2.6 * noise(point, 620, 3) + (0.4 + hills / 22) * noise(point, 260, 4) +
                             hills / 70 * noise(point, 120, 5);
        return {148 - point.y * 0.009 + (hills + rough) * (1 - 0.45 * valley) - 8 * valley};
    }

    /// A level floor behind a lip that faces the bridge, high enough to hide a hull from the valley below.
    void digScrape()
    {
        const Decimetres floor = m_layers.ground.at(tankPosition);
        CellRect::of(tankPosition).grown(1).forEach([&](Cell cell) {
            const bool isLip =
                cell.col > tankPosition.col || (cell.row < tankPosition.row && cell.col == tankPosition.col);
            m_layers.ground.set(cell, floor + (isLip ? 12_dm : 0_dm));
        });
    }

    double slopeAt(Cell cell) const
    {
        const auto at = [&](Cell step) {
            return toMetres(m_layers.ground.at(size.clamped(cell + step))).value;
        };
        return std::hypot(at({2, 0}) - at({-2, 0}), at({0, 2}) - at({0, -2})) / 40;
    }

    static double villageReach(MapPoint point)
    {
        const MapPoint offset = point - villageCentre;
        return std::hypot((offset.x - 0.3 * offset.y) / 215, offset.y / 150) + 0.16 * noise(point, 190, 6);
    }

    /// Farmland lies in strips on a slightly bent grid, with a headland between each and the next.
    std::optional<CoverCode> parcelAt(MapPoint point) const
    {
        const MapPoint bent = point + MapPoint{noise(point, 1500, 7), noise(point, 1500, 8)} * 35;
        const double across = (bent.x * 0.956 - bent.y * 0.292) / 175;
        const int strip = int(std::floor(across));
        const double length = 110 + 90 * chance({strip, 0}, 1);
        const double down = (bent.x * 0.292 + bent.y * 0.956) / length + chance({strip, 0}, 2);
        const Cell parcel{strip, int(std::floor(down))};
        const double toEdgeAcross = (parcel.col + 0.5 - across) * 175;
        const double toEdgeDown = (parcel.row + 0.5 - down) * length;
        const MapPoint middle =
            point + MapPoint{0.956, -0.292} * toEdgeAcross + MapPoint{0.292, 0.956} * toEdgeDown;

        const double fromVillage = distance(middle, villageCentre).value;
        const double fromWadi = distanceToLine(middle, m_ways[0].points).value;
        const double farmed = 1.25 * bell(fromVillage, 800) + 0.7 * bell(fromWadi, 330) +
                              0.45 * bell(distance(middle, {620, 1000}).value, 420);
        if (chance(parcel, 3) > farmed - 0.12 || slopeAt(size.clamped(cellAt(middle))) > 0.085)
            return {};
        if (std::abs(toEdgeAcross) > 175 / 2.0 - 8 || std::abs(toEdgeDown) > length / 2 - 8)
            return CoverCode::Open;
        const bool underTheGuns = distanceToSegment(middle, {1000, 1760}, {1640, 1490}) < 170_m;
        return !underTheGuns && chance(parcel, 4) < 0.2 + 0.6 * bell(fromVillage, 620)
                   ? CoverCode::Grove
                   : CoverCode::Cultivated;
    }

    CoverCode coverAt(Cell cell) const
    {
        const MapPoint point = centreOf(cell);
        const double patchy = noise(point, 330, 9) + 0.45 * noise(point, 110, 10);
        const double fromWadi = distanceToLine(point, m_ways[0].points).value;
        if (villageReach(point) < 1)
            return CoverCode::Village;
        if (bell(distance(point, marshCentre).value, 380) * bell(fromWadi, 190) + 0.1 * patchy > 0.42)
            return CoverCode::Marsh;
        if (const auto parcel = parcelAt(point); parcel && fromWadi > 55)
            return *parcel;
        if (slopeAt(cell) + 0.045 * patchy > 0.175)
            return CoverCode::Rock;
        return slopeAt(cell) * 7 + 0.55 * patchy + 0.7 * bell(fromWadi, 70) > 0.72 ? CoverCode::Scrub
                                                                                   : CoverCode::Open;
    }

    static bool isFree(const Document& map, Cell cell)
    {
        const CoverCode cover = map.terrain().coverAt(cell);
        return !map.terrain().structureAt(cell) && cover != CoverCode::Road && cover != CoverCode::Track &&
               cover != CoverCode::Wadi;
    }

    /// Gaps are left where roads and tracks pass through.
    static void addWall(Document& map, const std::vector<Cell>& corners)
    {
        std::vector<Cell> cells;
        for (const auto& [from, to] : std::views::pairwise(corners))
            for (const Cell cell : cellsBetween(from, to))
                if (isFree(map, cell))
                    cells.push_back(cell);
        std::ranges::sort(cells);
        cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
        for (std::vector<Cell>& stretch : touchingGroups(cells))
            map.add({StructureCode::Wall, std::move(stretch)});
    }

    static bool addBuilding(Document& map, StructureCode kind, CellRect area, const QString& name = {},
                            std::optional<Decimetres> height = {})
    {
        Structure building{kind, {}, name, height};
        bool fits = true;
        area.grown(1).forEach([&](Cell cell) { fits = fits && !map.terrain().structureAt(cell); });
        area.forEach([&](Cell cell) {
            fits = fits && isFree(map, cell);
            building.cells.push_back(cell);
        });
        if (fits)
            map.add(std::move(building));
        return fits;
    }

    static void addDefences(Document& map)
    {
        using enum StructureCode;
        map.add({.kind = Bridge,
                 .cells = cellsBetween({145, 150}, {151, 150}),
                 .name = Text::tr("Zeitun bridge"),
                 .banks = Banks{{145, 150}, {151, 150}}});
        addWall(map, {{172, 124}, {166, 131}, {166, 142}, {171, 153}, {182, 157}, {200, 157}});
        addWall(map, {{178, 121}, {198, 120}, {212, 128}, {215, 143}});
        addWall(map, {{74, 100}, {86, 100}, {86, 110}, {74, 110}, {74, 100}});
        addWall(map, {{226, 188}, {236, 188}, {236, 179}, {226, 179}, {226, 185}});
        for (const Cell cell :
             {Cell{156, 145}, Cell{157, 156}, Cell{163, 128}, Cell{179, 161}, Cell{262, 68}})
            addBuilding(map, Pillbox, CellRect::of(cell));
        addBuilding(map, Stone, {192, 133, 194, 135}, Text::tr("The tower"), 140_dm);
        addBuilding(map, Stone, {186, 142, 189, 145}, Text::tr("Olive press"));
        addBuilding(map, Stone, {76, 102, 80, 104}, Text::tr("West farm"));
        addBuilding(map, Timber, {82, 105, 84, 108});
        addBuilding(map, MudBrick, {231, 181, 234, 183});
        addBuilding(map, Timber, {228, 184, 230, 186});
    }

    static void addHouses(Document& map)
    {
        CellRect::of(cellAt(villageCentre)).grown(26).forEach([&](Cell cell) {
            const double reach = villageReach(centreOf(cell));
            if (reach > 0.9 || chance(cell, 5) > 0.55 - 0.35 * reach)
                return;
            const double material = reach + 0.7 * chance(cell, 6);
            const StructureCode kind = material < 0.8   ? StructureCode::Stone
                                       : material < 1.4 ? StructureCode::MudBrick
                                                        : StructureCode::Timber;
            const Cell extent{int(chance(cell, 7) * 2.6), int(0.3 + chance(cell, 8) * 1.6)};
            addBuilding(map, kind, CellRect::spanning(cell, cell + extent));
        });
    }

    static void addNames(Document& map)
    {
        Labels labels;
        labels.add({"Zeitun", {2330, 1300}, 70_m});
        labels.add({"Jebel Ahmar", {2560, 330}, 60_m, {}, Label::Style::Landform});
        labels.add({"Tell Abyad", {420, 690}, 60_m, {}, Label::Style::Landform});
        labels.add({"Wadi Zeitun", {1790, 2440}, 55_m, {44}, Label::Style::Water});
        map.setPart(labels);
    }

    static void addMarkers(Document& map)
    {
        Markers markers;
        const UnitId tank = markers.add(Unit{.cell = tankPosition, .range = 600_m});
        markers.add(SightLine{{{112, 92}, UnitCode::Infantry}, {{186, 114}, UnitCode::Infantry}, true});
        markers.add(SightLine{{{155, 150}}, markers.endAt(tank), true});
        map.setMarkers(markers);
    }

    std::vector<Shape> m_ways = ways();
    Layers m_layers = Layers::flat(size, 0_dm);
};

} // namespace

Document sampleMap()
{
    Document sample = Builder().build();
    addSampleBoard(sample);
    addSampleChecks(sample);
    sample.settle();
    return sample;
}

} // namespace defilade
