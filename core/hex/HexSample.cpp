#include "core/hex/HexSample.h"

#include "core/terrain/Terrain.h"

namespace defilade {
namespace {

using enum HexKind;

bool isBarrier(HexKind kind)
{
    return kind == Wall || kind == Hedge;
}

bool segmentsCross(MapPoint a, MapPoint b, MapPoint c, MapPoint d)
{
    return (cross(b - a, c - a) > 0) != (cross(b - a, d - a) > 0) &&
           (cross(d - c, a - c) > 0) != (cross(d - c, b - c) > 0);
}

class Sampler {
public:
    Sampler(const Terrain& terrain, const HexLegend& legend, const HexFrame& frame,
            const HexThresholds& thresholds, Hex hex)
        : m_terrain(terrain), m_legend(legend), m_frame(frame), m_thresholds(thresholds), m_hex(hex)
    {
    }

    HexSample take()
    {
        const CellRect area = m_frame.cellsRound(m_hex).intersected(m_terrain.size().bounds());
        area.forEach([&](Cell cell) {
            if (m_frame.hexAt(centreOf(cell)) == m_hex)
                count(cell);
        });
        if (m_cells == 0) // a sliver at the map's corner
            count(m_terrain.size().clamped(cellAt(m_frame.centreOf(m_hex))));

        // A depression's level is that of its rim.
        const int rimCells = m_cells - m_sunkCells;
        m_sample.meanGround = {rimCells > 0 ? double(m_ground - m_sunkGround) / rimCells / 10
                                            : double(m_ground) / m_cells / 10};
        const double level =
            std::floor((m_sample.meanGround - m_thresholds.levelZero) / m_thresholds.levelHeight + 1e-9);
        HexFace& face = m_sample.face;
        face.level = std::int16_t(std::clamp<double>(level, -HexFace::greatestLevel, HexFace::greatestLevel));
        face.terrain = terrain();
        face.isDepression = reaches(m_sunkCells, m_thresholds.depressionShare);
        if (face.terrain == Building)
            face.storeys = std::uint8_t(std::clamp<long>(
                std::lround(toMetres(m_tallest) / m_thresholds.storeyHeight), 1, HexFace::mostStoreys));
        if (m_mayBeCrossed)
            findCrossings();
        return m_sample;
    }

private:
    HexLegend::Entry entryAt(Cell cell) const
    {
        const HexLegend::Entry cover = m_legend.covers[int(m_terrain.coverAt(cell))];
        if (m_terrain.structureIds().at(cell) == StructureId::None) [[likely]]
            return cover;
        const Structure& structure = *m_terrain.structureAt(cell);
        const HexLegend::Entry type = m_legend.structures[int(structure.kind) - 1];
        if (!m_terrain.standingAt(cell))
            return type.kind == Building ? HexLegend::Entry{Rubble} : cover;
        const Decimetres height = structure.height.value_or(type.height);
        if (isBarrier(type.kind) && toMetres(height) < m_thresholds.wallHeight)
            return cover;
        return {type.kind, height};
    }

    bool isSunk(Cell cell) const { return m_legend.covers[int(m_terrain.coverAt(cell))].kind == Depression; }
    bool reaches(int cells, double share) const { return cells > 0 && cells >= share * m_cells - 1e-9; }

    void count(Cell cell)
    {
        const HexLegend::Entry entry = entryAt(cell);
        const int ground = m_terrain.groundAt(cell).value;
        ++m_cells;
        ++m_counts[int(entry.kind)];
        m_ground += ground;
        if (entry.kind == Depression || isSunk(cell)) {
            ++m_sunkCells;
            m_sunkGround += ground;
        }
        if (entry.kind == Building)
            m_tallest = std::max(m_tallest, entry.height);
        if (isBarrier(entry.kind))
            followBarrier(cell, entry.kind == Wall ? m_sample.walls : m_sample.hedges);
        m_mayBeCrossed |= entry.kind == Road || entry.kind == Bridge || m_sunkCells > 0;
    }

    HexKind terrain() const
    {
        const auto cellsOf = [&](HexKind kind) { return m_counts[int(kind)]; };
        if (reaches(cellsOf(Building) + cellsOf(Rubble), m_thresholds.buildingShare))
            return cellsOf(Building) >= cellsOf(Rubble) ? Building : Rubble;
        if (cellsOf(Bridge) > 0)
            return Bridge;
        constexpr std::array covers{Woods, Orchard, Marsh, Crag, Brush, Grain, Water};
        int covered = 0;
        for (const HexKind kind : covers)
            covered += cellsOf(kind);
        return reaches(covered, m_thresholds.terrainShare) ? std::ranges::max(covers, {}, cellsOf) : Open;
    }

    /// A wall belongs to the hexside between any two centres that it parts. So an unbroken wall becomes an
    /// unbroken chain of hexsides, however it lies.
    void followBarrier(Cell cell, std::uint8_t& sides) const
    {
        // A little off the centre, in the grid's own directions, so that no wall passes exactly through it.
        const MapPoint zero = m_frame.toMap({});
        const MapPoint nudge =
            (m_frame.toMap({1, 0}) - zero) * 0.0013 + (m_frame.toMap({0, 1}) - zero) * 0.0029;
        const MapPoint centre = m_frame.centreOf(m_hex) + nudge;
        CellRect::of(cell).grown(1).intersected(m_terrain.size().bounds()).forEach([&](Cell next) {
            if (next == cell || !isBarrier(entryAt(next).kind))
                return;
            for (int side = 0; side < hexSides; ++side)
                if (segmentsCross(centre, m_frame.centreOf(neighbourOf(m_hex, side)) + nudge, centreOf(cell),
                                  centreOf(next)))
                    sides |= std::uint8_t(1 << side);
        });
    }

    void findCrossings()
    {
        for (int side = 0; side < hexSides; ++side) {
            const MapPoint from = m_frame.cornerOf(m_hex, side);
            const MapPoint to = m_frame.cornerOf(m_hex, side + 1);
            const int points = 2 * int(std::ceil(distance(from, to) / cellSize));
            int roads = 0;
            int channels = 0;
            for (int point = 0; point < points; ++point) {
                const MapPoint onSide = between(from, to, (point + 0.5) / points);
                const Cell cell = cellAt(between(onSide, m_frame.centreOf(m_hex), 1e-4));
                if (!m_terrain.size().contains(cell))
                    continue;
                const HexKind kind = entryAt(cell).kind;
                roads += int(kind == Road || kind == Bridge);
                channels += int(kind == Depression || isSunk(cell));
            }
            const auto bitFor = [&](int found) {
                return std::uint8_t(int(found > 0 && distance(from, to) * (double(found) / points) >=
                                                         m_thresholds.crossingWidth)
                                    << side);
            };
            m_sample.roads |= bitFor(roads);
            m_sample.channels |= bitFor(channels);
        }
    }

    const Terrain& m_terrain;
    const HexLegend& m_legend;
    const HexFrame& m_frame;
    const HexThresholds& m_thresholds;
    Hex m_hex;
    HexSample m_sample;
    std::array<int, int(Hedge) + 1> m_counts{};
    int m_cells = 0;
    int m_sunkCells = 0;
    std::int64_t m_ground = 0;
    std::int64_t m_sunkGround = 0;
    Decimetres m_tallest;
    bool m_mayBeCrossed = false;
};

} // namespace

HexLegend::HexLegend(const Catalogue& catalogue)
{
    // Leaving out the heights that make no difference spares a new survey while one is dragged.
    const auto entryOf = [](const auto& type, int rounds) {
        const HexKind kind = hexKindOf(type);
        return Entry{kind, kind == Building || isBarrier(kind) ? type.height : 0_dm, rounds};
    };
    for (const CoverType& type : catalogue.covers)
        covers.push_back(entryOf(type, 0));
    for (const StructureType& type : catalogue.structures)
        structures.push_back(entryOf(type, type.roundsToDestroy));
}

HexSample sampleHex(const Terrain& terrain, const HexLegend& legend, const HexFrame& frame,
                    const HexThresholds& thresholds, Hex hex)
{
    return Sampler(terrain, legend, frame, thresholds, hex).take();
}

} // namespace defilade
