#include "core/tactics/Positions.h"

#include "core/document/Readings.h"
#include "core/sight/ExposureMap.h"
#include "core/tactics/Going.h"
#include "core/terrain/Error.h"
#include "core/terrain/Footprint.h"

#include <QCoreApplication>

#include <tbb/parallel_for.h>

namespace defilade {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(Positions)
};

constexpr int farthestReverse = 3; ///< cells
constexpr Metres leastSpacing{30};

/// Counts of the threat's cells.
struct Tally {
    std::uint16_t hullDown = 0;
    std::uint16_t exposed = 0;
    std::array<std::uint16_t, 4> laying{};
    std::uint16_t faces = 0; ///< which of them
    float east = 0;          ///< the sum of the directions to those that it is hull-down to
    float south = 0;
};

class Search {
public:
    Search(const SightIndex& index, const UnitType& unit, CellRect area)
        : m_index(index),
          m_terrain(index.terrain()),
          m_unit(unit),
          m_area(area.grown(farthestReverse).intersected(m_terrain.size().bounds())),
          m_tallies(std::size_t(m_area.width()) * m_area.height())
    {
    }

    void add(SightEnd threat, const Progress& progress)
    {
        const Cell far{std::max(threat.cell.col - m_area.left, m_area.right - threat.cell.col),
                       std::max(threat.cell.row - m_area.top, m_area.bottom - threat.cell.row)};
        const Scope scope{distance(Cell{}, far) + cellSize};
        const Viewshed body = whatIsSeen(m_index, threat, Silhouette::of(m_unit), scope, &progress);
        const auto which = std::uint16_t(m_threats.size());
        m_threats.push_back(threat.cell);
        tbb::parallel_for(m_area.top, m_area.bottom, [&](int row) {
            for (Cell cell{m_area.left, row}; cell.col < m_area.right; ++cell.col) {
                const auto state = Exposure(body.at(cell));
                if (state == Exposure::Hidden)
                    continue;
                Tally& tally = m_tallies[indexOf(cell)];
                if (state == Exposure::Exposed) {
                    ++tally.exposed;
                    continue;
                }
                const Laying laying = layingOf(m_terrain, cell, *m_unit.vehicle, threat,
                                               m_index.isClear({cell, m_unit.vehicle->gunHeight}, threat));
                if (tally.hullDown == 0 || (laying == Laying::CanFire && tally.laying[int(laying)] == 0))
                    tally.faces = which;
                ++tally.hullDown;
                ++tally.laying[int(laying)];
                const double cells = distance(cell, threat.cell) / cellSize;
                tally.east += float((threat.cell.col - cell.col) / cells);
                tally.south += float((threat.cell.row - cell.row) / cells);
            }
        });
    }

    std::optional<Position> positionAt(Cell cell) const
    {
        const Tally& tally = m_tallies[indexOf(cell)];
        if (tally.hullDown == 0 || speedAt(m_terrain, cell) == 0)
            return {};
        const auto shareOf = [&](int count) { return count / double(m_threats.size()); };
        Position position{cell, shareOf(tally.hullDown), shareOf(tally.exposed),
                          {},   m_threats[tally.faces],  refugeBehind(cell)};
        std::ranges::transform(tally.laying, position.laying.begin(), shareOf);
        return position;
    }

private:
    std::size_t indexOf(Cell cell) const
    {
        return std::size_t(cell.row - m_area.top) * m_area.width() + (cell.col - m_area.left);
    }

    /// Straight back, or up to 45° off that; the nearest first.
    std::optional<Cell> refugeBehind(Cell cell) const
    {
        const Tally& tally = m_tallies[indexOf(cell)];
        const Degrees back = bearingOf({tally.east, tally.south}, {});
        for (int cells = 1; cells <= farthestReverse; ++cells)
            for (const double off : {0.0, -22.5, 22.5, -45.0, 45.0}) {
                const Cell refuge = cellAt(along(centreOf(cell), back + Degrees{off}, cellSize * cells));
                if (!m_area.contains(refuge) ||
                    m_tallies[indexOf(refuge)].hullDown + m_tallies[indexOf(refuge)].exposed > 0)
                    continue;
                const std::vector<Cell> way = cellsBetween(cell, refuge);
                if (std::ranges::adjacent_find(way, [&](Cell from, Cell to) {
                        return !canStep(m_terrain, *m_unit.vehicle, from, to);
                    }) == way.end())
                    return refuge;
            }
        return {};
    }

    const SightIndex& m_index;
    const Terrain& m_terrain;
    const UnitType& m_unit;
    CellRect m_area;
    std::vector<Tally> m_tallies;
    std::vector<Cell> m_threats;
};

} // namespace

PositionSearch PositionSearch::of(const Document& map)
{
    const auto* search = map.part<PositionSearch>();
    return search ? *search : PositionSearch();
}

Positions findPositions(const SightIndex& index, const Place& threat, Decimetres threatEye, const Place& area,
                        const UnitType& unit, std::size_t count, Progress& progress)
{
    if (const CellRect bounds = area.bounds();
        std::size_t(bounds.width()) * bounds.height() > Place::mostCells)
        throw Error(Text::tr("the search area may span no more than %L1 cells").arg(Place::mostCells));
    std::vector<Cell> threats = threat.cells();
    spreadOut(threats);
    threats.resize(std::min(threats.size(), PositionSearch::mostThreats));
    Search search(index, unit, area.bounds());
    for (const Cell cell : threats) {
        search.add({cell, threatEye}, progress);
        progress.advance(1 / double(threats.size()));
    }

    Positions found{{}, {index.terrain().size(), 0}, threats.size()};
    std::vector<Position> all;
    for (const Cell cell : area.cells())
        if (const std::optional<Position> position = search.positionAt(cell)) {
            all.push_back(*position);
            found.shares.set(cell, std::uint8_t(std::ceil(position->hullDown * 255)));
        }
    std::ranges::stable_sort(all, std::greater(), [](const Position& position) {
        return std::tuple(position.share(Laying::CanFire) > 0, position.hullDown,
                          position.reverseTo.has_value(), position.share(Laying::CanFire), -position.exposed);
    });
    for (auto next = all.begin(); next != all.end() && found.best.size() < count; ++next)
        if (std::ranges::none_of(found.best, [&](const Position& better) {
                return distance(better.cell, next->cell) < leastSpacing;
            }))
            found.best.push_back(*next);
    return found;
}

QString shareText(const Position& position)
{
    return Text::tr("Hull-down to %L1% of the threat, and exposed to %L2%.")
        .arg(100 * position.hullDown, 0, 'f', 0)
        .arg(100 * position.exposed, 0, 'f', 0);
}

QString gunText(const Position& position)
{
    const std::array troubles{
        std::pair(Laying::Masked, Text::tr("The gun can't clear the crest for %L1% of the threat.")),
        std::pair(Laying::CantDepress,
                  Text::tr("The gun can't depress enough on this slope for %L1% of the threat.")),
        std::pair(Laying::CantElevate, Text::tr("The gun can't elevate enough for %L1% of the threat."))};
    QStringList sentences;
    for (const auto& [laying, sentence] : troubles)
        if (position.share(laying) > 0)
            sentences << sentence.arg(std::max(1.0, 100 * position.share(laying)), 0, 'f', 0);
    return sentences.isEmpty() ? Text::tr("The gun bears on all that it faces hull-down.")
                               : sentences.join(' ');
}

QString reverseText(const Position& position)
{
    return position.reverseTo ? Text::tr("It can reverse %1 out of sight.")
                                    .arg(distanceText(distance(position.cell, *position.reverseTo)))
                              : Text::tr("There is no hidden ground just behind it.");
}

} // namespace defilade
