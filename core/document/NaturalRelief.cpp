#include "core/document/NaturalRelief.h"

#include "core/document/SmoothField.h"
#include "core/terrain/Limits.h"

#include <glm/gtc/noise.hpp>
#include <tbb/parallel_for.h>

namespace defilade {
namespace {

/// Like `std::abs`, without the crease.
double folded(double value)
{
    return std::sqrt(value * value + 0.012);
}

double shapeAt(MapPoint place, const ReliefRecipe& recipe)
{
    const auto layer = [&](MapPoint at, int index, double fineness) {
        return noiseAt(at, recipe.spacing * (1 / fineness), recipe.seed * 8 + index);
    };
    // Bending the plane first gives spurs and re-entrants instead of round blobs.
    const MapPoint bent =
        place + MapPoint{layer(place, 0, 1.3), layer(place, 1, 1.3)} * (recipe.spacing.value * 0.09);
    const double broad = layer(bent, 2, 0.45);
    const double hills = layer(bent, 3, 1);
    const double detail = 0.2 * layer(bent, 4, 2.3) + 0.06 * layer(place, 5, 5) + 0.018 * layer(place, 6, 11);
    switch (recipe.land) {
    case ReliefRecipe::Land::Valleys:
        return folded(broad) * (1.6 + 0.6 * folded(hills) + detail) + 0.15 * hills + 0.2 * detail;
    case ReliefRecipe::Land::Ridges:
        return std::pow(1.3 - folded(broad), 2) * (1 - 0.4 * folded(hills) + 0.4 * detail) + 0.2 * detail;
    case ReliefRecipe::Land::Mesas:
        return std::tanh(7 * (broad + 0.45 * hills + 0.6 * detail - 0.3)) + 0.3 * broad + 0.25 * detail;
    default:
        return broad + 0.55 * hills + 0.7 * detail;
    }
}

} // namespace

double noiseAt(MapPoint place, Metres spacing, int seed)
{
    constexpr double period = 289; // of the noise
    const MapPoint shift = MapPoint{chanceAt({1, 0}, seed), chanceAt({0, 1}, seed)} * period;
    return glm::simplex(glm::dvec2(place.x / spacing.value + shift.x, place.y / spacing.value + shift.y));
}

double chanceAt(Cell cell, int seed)
{
    // A fixed mixing function rather than a library's, whose results may differ from one system to the next.
    std::uint64_t bits = std::uint32_t(seed);
    for (const int part : {cell.col, cell.row, 0}) {
        bits = (bits + std::uint32_t(part) + 1) * 0x9e3779b97f4a7c15U;
        bits ^= bits >> 29;
    }
    return double(bits >> 11) / double(std::uint64_t{1} << 53);
}

Raster<Decimetres> naturalRelief(MapSize size, const ReliefRecipe& recipe, Progress& progress)
{
    Raster<Decimetres> ground(size, recipe.lowest);
    if (recipe.land == ReliefRecipe::Land::Flat)
        return ground;
    SmoothField field(size.bounds(), std::max(cellSize, recipe.spacing * (1.0 / 50)));
    const MapSize nodes = field.nodes();
    tbb::parallel_for(0, nodes.rows, [&](int row) {
        for (int col = 0; col < nodes.columns; ++col)
            field[{col, row}] = float(shapeAt(field.placeOf({col, row}), recipe));
        progress.advance(0.8 / nodes.rows);
    });
    const auto extremes = std::ranges::minmax(field.values());
    const double range = std::max(extremes.max - extremes.min, 1e-3F);
    field.forEachCell(size, size.bounds(), [&](Cell cell, Metres shape) {
        const double share = std::clamp((shape.value - extremes.min) / range, 0.0, 1.0);
        ground.set(cell, std::min(limits::highestGround, recipe.lowest + toDecimetres(recipe.rise * share)));
    });
    return ground;
}

} // namespace defilade
