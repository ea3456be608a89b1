#include "core/sight/Profile.h"

#include "core/sight/TestPoints.h"
#include "core/terrain/Footprint.h"

#include <tbb/parallel_for.h>

namespace defilade {
namespace {

/// A ray to every cell would cost the square of the length, and no screen shows more stretches than this.
constexpr int mostStations = 256;

std::vector<Profile::Station> stationsAlong(const Terrain& terrain, SightEnd from, Cell to)
{
    const std::vector<Cell> cells = cellsBetween(from.cell, to);
    const int steps = int(cells.size()) - 1;
    const int count = std::clamp(steps, 1, mostStations);
    std::vector<Profile::Station> stations(count);
    tbb::parallel_for(tbb::blocked_range(0, count, 32), [&](const auto& range) {
        for (int index = range.begin(); index < range.end(); ++index)
            stations[index] = {index == 0 ? 0.0 : (index + 0.5) / count, std::min(1.0, (index + 1.5) / count),
                               lowestVisibleHeight(terrain, from, cells[(index + 1) * steps / count])};
    });
    return stations;
}

} // namespace

Metres Profile::groundAt(double share) const
{
    const auto after = std::ranges::upper_bound(ground, share, {}, &GroundPoint::share);
    if (after == ground.begin() || after == ground.end())
        return (after == ground.begin() ? ground.front() : ground.back()).altitude;
    const auto before = std::prev(after);
    return before->altitude +
           (after->altitude - before->altitude) * ((share - before->share) / (after->share - before->share));
}

Profile profileOf(const Terrain& terrain, SightEnd from, Cell to)
{
    Profile profile{
        .ground = {{0, toMetres(terrain.groundAt(from.cell))}, {1, toMetres(terrain.groundAt(to))}},
        .stations = stationsAlong(terrain, from, to)};
    TestPoints(terrain, from.cell, to).forEach([&](const TestPoint& point) {
        const double half = 0.5 / double(point.steps);
        if (point.obstacle.height == 0_dm)
            profile.ground.push_back({point.share(), point.scaled(point.top)});
        else
            profile.obstacles.push_back({point.share() - half, point.share() + half, point.scaled(point.top),
                                         point.cell, point.obstacle.isStructure});
    });
    std::ranges::sort(profile.ground, {}, &Profile::GroundPoint::share);
    return profile;
}

} // namespace defilade
