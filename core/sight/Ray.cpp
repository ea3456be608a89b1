#include "core/sight/Ray.h"

#include "core/sight/TestPoints.h"

namespace defilade {
namespace {

Blocker::Kind kindOf(const TestPoint& point)
{
    if (point.obstacle.height == 0_dm)
        return Blocker::Kind::Ground;
    return point.obstacle.isStructure ? Blocker::Kind::Structure : Blocker::Kind::Cover;
}

bool isSameThing(const Terrain& terrain, const TestPoint& a, const TestPoint& b)
{
    if (kindOf(a) != kindOf(b))
        return false;
    if (kindOf(a) == Blocker::Kind::Structure)
        return terrain.structureIds().at(a.cell) == terrain.structureIds().at(b.cell);
    return kindOf(a) == Blocker::Kind::Ground || terrain.coverAt(a.cell) == terrain.coverAt(b.cell);
}

/// Where the line is under both the ground and what stands on it, the ground is to blame.
bool comesBefore(const TestPoint& a, const TestPoint& b)
{
    return std::pair(a.step * b.steps, a.obstacle.height) < std::pair(b.step * a.steps, b.obstacle.height);
}

} // namespace

Ray traceRay(const Terrain& terrain, SightEnd from, SightEnd to)
{
    const Decimetres eye = altitudeOf(terrain, from);
    const Decimetres target = altitudeOf(terrain, to);
    const TestPoints points(terrain, from.cell, to.cell);

    Ray ray{.length = distance(from.cell, to.cell),
            .lowestVisible = lowestVisibleHeight(terrain, from, to.cell)};
    std::optional<TestPoint> first;
    points.forEach([&](const TestPoint& point) {
        const Metres clearance = point.scaled(point.clearance(eye, target));
        ray.clearance = std::min(clearance, ray.clearance.value_or(clearance));
        if (clearance < 0_m && (!first || comesBefore(point, *first)))
            first = point;
    });
    if (!first) {
        ray.spottingFactor = terrain.concealmentAt(to.cell);
        return ray;
    }
    Metres excess;
    points.forEach([&](const TestPoint& point) {
        if (isSameThing(terrain, point, *first))
            excess = std::max(excess, point.scaled(-point.clearance(eye, target)));
    });
    ray.blocker = Blocker{kindOf(*first), first->cell, ray.length * first->share(), excess};
    return ray;
}

Decimetres lowestVisibleHeight(const Terrain& terrain, SightEnd from, Cell to)
{
    const Decimetres eye = altitudeOf(terrain, from);
    Decimetres target = terrain.groundAt(to);
    TestPoints(terrain, from.cell, to).forEach([&](const TestPoint& point) {
        target = point.lowestClearing(eye, target);
    });
    return target - terrain.groundAt(to);
}

QString blockerName(const Terrain& terrain, const Blocker& blocker)
{
    if (blocker.kind == Blocker::Kind::Structure)
        return terrain.catalogue()[terrain.structureAt(blocker.cell)->kind].name;
    if (blocker.kind == Blocker::Kind::Cover)
        return terrain.catalogue()[terrain.coverAt(blocker.cell)].name;
    return QT_TRANSLATE_NOOP("Catalogue", "ground");
}

} // namespace defilade
