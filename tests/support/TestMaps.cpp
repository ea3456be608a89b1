#include "tests/support/TestMaps.h"

#include "core/terrain/Error.h"
#include "core/terrain/Footprint.h"

namespace defilade::test {
namespace {

struct Letter {
    char letter;
    CoverCode cover;
    StructureCode structure = StructureCode::None;
};

constexpr std::array<Letter, 11> letters{{{'.', CoverCode::Open},
                                          {'g', CoverCode::Grove},
                                          {'v', CoverCode::Village},
                                          {'~', CoverCode::Wadi},
                                          {'r', CoverCode::Road},
                                          {'w', CoverCode::Open, StructureCode::Wall},
                                          {'s', CoverCode::Open, StructureCode::Stone},
                                          {'m', CoverCode::Open, StructureCode::MudBrick},
                                          {'M', CoverCode::Village, StructureCode::MudBrick},
                                          {'W', CoverCode::Village, StructureCode::Wall},
                                          {'G', CoverCode::Grove, StructureCode::MudBrick}}};

} // namespace

Document drawnMap(const QStringList& rows, const QList<QList<double>>& ground)
{
    const MapSize size{int(rows[0].size()), int(rows.size())};
    Layers layers = Layers::flat(size, 0_dm);
    std::map<StructureCode, std::vector<Cell>> built;
    size.bounds().forEach([&](Cell cell) {
        const Letter& letter =
            *std::ranges::find(letters, rows[cell.row][cell.col].toLatin1(), &Letter::letter);
        layers.cover.set(cell, letter.cover);
        layers.ground.set(cell, toDecimetres({ground.value(cell.row).value(cell.col)}));
        if (letter.structure != StructureCode::None)
            built[letter.structure].push_back(cell);
    });
    Document map(layers);
    for (const auto& [kind, cells] : built)
        for (const std::vector<Cell>& group : touchingGroups(cells))
            map.add({kind, group});
    map.settle();
    return map;
}

QStringList lettersOf(const Terrain& terrain)
{
    QStringList rows(terrain.size().rows);
    terrain.size().bounds().forEach([&](Cell cell) {
        const StructureCode kind =
            terrain.structureAt(cell) ? terrain.structureAt(cell)->kind : StructureCode::None;
        const auto found = std::ranges::find_if(letters, [&](const Letter& letter) {
            return letter.cover == terrain.coverAt(cell) && letter.structure == kind;
        });
        rows[cell.row] += found == letters.end() ? '?' : found->letter;
    });
    return rows;
}

Raster<Decimetres> randomGround(MapSize size, Land land, Dice& dice, Decimetres base)
{
    std::array<std::array<double, 4>, 7> waves{};
    for (std::size_t octave = 0; octave < waves.size(); ++octave) {
        const double pace = 0.012 * std::pow(1.8, octave);
        waves[octave] = {pace * dice.roll(-100, 100) / 100, pace * dice.roll(-100, 100) / 100,
                         double(dice.roll(0, 6)), 160 / std::pow(1.9, octave)};
    }
    const Cell tilt{dice.roll(-3, 3), dice.roll(-3, 3)};
    Raster<Decimetres> ground(size, base);
    if (land != Land::Flat)
        size.bounds().forEach([&](Cell cell) {
            double rise = land == Land::Noisy    ? dice.roll(-30, 30)
                          : land == Land::Tilted ? tilt.col * cell.col + tilt.row * cell.row
                                                 : 0;
            for (std::size_t octave = 0; octave < waves.size() && land == Land::Rolling; ++octave)
                rise += waves[octave][3] * std::sin(waves[octave][0] * cell.col +
                                                    waves[octave][1] * cell.row + waves[octave][2]);
            ground.set(cell, base + Decimetres{int(std::lround(rise))});
        });
    return ground;
}

Document bare(const Raster<Decimetres>& ground)
{
    Layers layers = Layers::flat(ground.size(), 0_dm);
    layers.ground = ground;
    return Document(layers);
}

Document dressed(const Raster<Decimetres>& ground, Dice& dice)
{
    const MapSize size = ground.size();
    Document map = bare(ground);
    const int largest = std::clamp(std::min(size.columns, size.rows) / 12, 1, 14);
    const auto build = [&](StructureCode kind, std::vector<Cell> cells) {
        std::erase_if(cells,
                      [&](Cell cell) { return !size.contains(cell) || map.terrain().structureAt(cell); });
        std::ranges::sort(cells);
        if (!cells.empty())
            map.add({.kind = kind,
                     .cells = cells,
                     .height = dice.oneIn(5) ? std::optional(Decimetres{dice.roll(0, 120)}) : std::nullopt,
                     .hits = dice.oneIn(9) ? 99 : 0});
    };
    for (std::size_t covered = 0; covered < size.cellCount() / 8;) {
        const Cell centre = dice.cellOn(size);
        const int radius = dice.roll(0, largest);
        const bool isVillage = dice.oneIn(5);
        for (const CellRect run :
             runsAlong(centreOf(centre), centreOf(centre), cellSize * (2 * radius), size.bounds())) {
            map.layersIn(run, false).cover.fill(run, isVillage ? CoverCode::Village : CoverCode::Grove);
            covered += run.width();
        }
        for (int house = 0; house <= radius && isVillage; ++house) {
            const Cell at = centre + Cell{dice.roll(-radius, radius), dice.roll(-radius, radius)};
            build(StructureCode(dice.roll(1, 4)), {at, at + Cell{1, 0}});
        }
        if (dice.oneIn(4))
            build(StructureCode::Wall,
                  cellsBetween(centre, centre + Cell{dice.roll(-9, 9), dice.roll(-9, 9)}));
    }
    map.settle();
    return map;
}

QString errorFrom(const std::function<void()>& work)
{
    try {
        work();
    } catch (const Error& error) {
        return error.message();
    }
    return "no error";
}

} // namespace defilade::test
