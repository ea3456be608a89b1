#include "core/tactics/Going.h"

#include <tbb/parallel_for.h>

#include <numbers>

namespace defilade {
namespace {

/// A standing bridge is a road, and `None` bars the way.
CoverCode surfaceAt(const Terrain& terrain, Cell cell)
{
    CoverCode surface = terrain.coverAt(cell);
    if (const Structure* built = terrain.standingAt(cell)) {
        const StructureType& type = terrain.catalogue()[built->kind];
        if (!type.tanksPass)
            return CoverCode::None;
        if (type.form == StructureForm::Bridge)
            surface = CoverCode::Road;
    }
    return terrain.catalogue()[surface].speed > 0 ? surface : CoverCode::None;
}

Metres lengthOf(bool isDiagonal)
{
    return cellSize * (isDiagonal ? std::numbers::sqrt2 : 1);
}

/// The grade itself is allowed.
Decimetres greatestRise(const Vehicle& vehicle, bool isDiagonal)
{
    return {std::int32_t(vehicle.steepestGrade * lengthOf(isDiagonal).value * 10 + 1e-9)};
}

/// The two cells `beside` a straight step are its own ends. No branches, so that a row is done many at a
/// time.
constexpr bool allowsStep(bool fromBars, bool toBars, bool oneSideBars, bool otherSideBars, bool isSteep)
{
    return (int(fromBars) | int(toBars) | (int(oneSideBars) & int(otherSideBars)) | int(isSteep)) == 0;
}

} // namespace

double speedAt(const Terrain& terrain, Cell cell)
{
    const CoverCode surface = surfaceAt(terrain, cell);
    return surface == CoverCode::None ? 0 : terrain.catalogue()[surface].speed;
}

double bogChanceAt(const Terrain& terrain, Cell cell, bool afterRain)
{
    const Structure* built = terrain.standingAt(cell);
    if (built && terrain.catalogue()[built->kind].form == StructureForm::Bridge)
        return 0;
    const CoverType& cover = terrain.catalogue()[terrain.coverAt(cell)];
    return cover.bogsOnlyAfterRain && !afterRain ? 0 : cover.bogChance;
}

bool isTooSteep(const Terrain& terrain, const Vehicle& vehicle, Cell from, Cell to)
{
    return std::abs((terrain.groundAt(to) - terrain.groundAt(from)).value) >
           greatestRise(vehicle, from.col != to.col && from.row != to.row).value;
}

bool canStep(const Terrain& terrain, const Vehicle& vehicle, Cell from, Cell to)
{
    const auto bars = [&](Cell cell) { return surfaceAt(terrain, cell) == CoverCode::None; };
    return terrain.size().contains(to) &&
           allowsStep(bars(from), bars(to), bars({from.col, to.row}), bars({to.col, from.row}),
                      isTooSteep(terrain, vehicle, from, to));
}

Going::Going(const Terrain& terrain, const Vehicle& vehicle)
    : m_terrain(terrain),
      m_pitch((terrain.size().columns + 7) / 16 * 16 + 8),
      m_surfaces(terrain.catalogue().covers.size()),
      m_squares(std::size_t(m_pitch) * terrain.size().rows)
{
    std::ranges::transform(directions, m_offsets.begin(), [this](Cell step) { return indexOf(step); });
    constexpr int band = 32;
    std::vector<std::array<bool, 256>> found((size().rows + band - 1) / band);
    tbb::parallel_for(0, int(found.size()), [&](int index) {
        found[index] = layRows(index * band, std::min((index + 1) * band, size().rows), vehicle);
    });

    const QList<CoverType>& covers = terrain.catalogue().covers;
    const auto secondsFor = [&](double speed, bool isDiagonal) {
        return lengthOf(isDiagonal).value / (speed * vehicle.speedKmh / 3.6);
    };
    std::vector<double> speeds;
    for (int code = 0; code < covers.size(); ++code) {
        for (const CoverType& other : covers) {
            const double mean = (covers[code].speed + other.speed) / 2;
            m_times.push_back({secondsFor(mean, false), secondsFor(mean, true)});
        }
        if (std::ranges::any_of(found, [&](const auto& inBand) { return inBand[code]; }))
            speeds.push_back(covers[code].speed);
    }
    if (!speeds.empty()) {
        m_quickest = secondsFor(std::ranges::max(speeds), false);
        m_slowest = secondsFor(std::ranges::min(speeds), true);
    }
}

std::array<bool, 256> Going::layRows(int top, int bottom, const Vehicle& vehicle)
{
    // With a border all round, which bars the way where it is off the map.
    const int columns = size().columns;
    const int pitch = columns + 2;
    constexpr auto barred = std::uint8_t(CoverCode::None);
    std::vector<std::uint8_t> surfaces(std::size_t(pitch) * (bottom - top + 2), barred);
    std::vector<Decimetres> ground(surfaces.size());
    const CellRect window{-1, top - 1, columns + 1, bottom + 1};
    m_terrain.ground().read(window, ground);

    std::array<std::uint8_t, 256> bare{};
    for (int code = 0; code < m_terrain.catalogue().covers.size(); ++code)
        bare[code] = m_terrain.catalogue()[CoverCode(code)].speed > 0 ? std::uint8_t(code) : barred;
    std::array<bool, 256> found{};
    m_terrain.cover().tiling().split(window, [&](int, CellRect part) {
        for (int row = part.top; row < part.bottom; ++row) {
            const CoverCode* covers = m_terrain.cover().from({part.left, row});
            const StructureId* ids = m_terrain.structureIds().from({part.left, row});
            std::uint8_t* laid = &surfaces[(row - window.top) * pitch + part.left + 1];
            for (int col = 0; col < part.width(); ++col) {
                laid[col] = ids[col] == StructureId::None
                                ? bare[int(covers[col])]
                                : std::uint8_t(surfaceAt(m_terrain, {part.left + col, row}));
                found[laid[col]] = true;
            }
        }
    });

    std::vector<std::uint8_t> exits(columns);
    for (int row = top; row < bottom; ++row) {
        const std::uint8_t* here = &surfaces[(row - window.top) * pitch + 1];
        const Decimetres* level = &ground[(row - window.top) * pitch + 1];
        std::uint8_t* ways = exits.data();
        std::ranges::fill(exits, 0);
        for (int way = 0; way < 8; ++way) {
            const int across = directions[way].col;
            const int down = directions[way].row * pitch;
            const std::int32_t greatest = greatestRise(vehicle, way >= 4).value;
            const auto bit = std::uint8_t(1 << way);
            for (int col = 0; col < columns; ++col)
                ways[col] |=
                    allowsStep(here[col] == barred, here[col + across + down] == barred,
                               here[col + across] == barred, here[col + down] == barred,
                               std::abs(level[col + across + down].value - level[col].value) > greatest)
                        ? bit
                        : std::uint8_t{0};
        }
        Square* squares = &m_squares[indexOf({0, row})];
        for (int col = 0; col < columns; ++col)
            squares[col] = {here[col] == barred ? std::uint8_t{0} : here[col], ways[col]};
    }
    return found;
}

} // namespace defilade
