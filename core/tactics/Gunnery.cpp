#include "core/tactics/Gunnery.h"

#include <QCoreApplication>

namespace defilade {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(Gunnery)
};

Degrees angleOf(double grade)
{
    return {std::atan(grade) / toRadians({1})};
}

/// How far the hull is nose-up when it faces `towards`: the slope between the cells on either side of it.
Degrees pitchAt(const Terrain& terrain, Cell at, Cell towards)
{
    const auto gradeAlong = [&](Cell step) {
        const Cell before = terrain.size().clamped(at - step);
        const Cell after = terrain.size().clamped(at + step);
        return toMetres(terrain.groundAt(after) - terrain.groundAt(before)) / distance(before, after);
    };
    const Cell ahead = towards - at;
    if (ahead == Cell{})
        return {};
    return angleOf((gradeAlong({1, 0}) * ahead.col + gradeAlong({0, 1}) * ahead.row) /
                   (distance(at, towards) / cellSize));
}

} // namespace

Degrees gunAngle(const Terrain& terrain, Cell at, const Vehicle& vehicle, SightEnd target)
{
    if (at == target.cell)
        return {};
    const Metres rise = toMetres(altitudeOf(terrain, target) - altitudeOf(terrain, {at, vehicle.gunHeight}));
    return angleOf(rise / distance(at, target.cell)) - pitchAt(terrain, at, target.cell);
}

Laying layingOf(const Terrain& terrain, Cell at, const Vehicle& vehicle, SightEnd target, bool gunIsClear)
{
    if (!gunIsClear)
        return Laying::Masked;
    const Degrees angle = gunAngle(terrain, at, vehicle, target);
    if (angle < vehicle.gunDepression)
        return Laying::CantDepress;
    return angle > vehicle.gunElevation ? Laying::CantElevate : Laying::CanFire;
}

Laying layingOf(const Terrain& terrain, Cell at, const Vehicle& vehicle, SightEnd target)
{
    return layingOf(terrain, at, vehicle, target,
                    lowestVisibleHeight(terrain, target, at) <= vehicle.gunHeight);
}

QString keyOf(Laying laying)
{
    return std::array{"can-fire", "masked", "cannot-depress", "cannot-elevate"}[int(laying)];
}

QString layingText(const Terrain& terrain, Cell at, const Vehicle& vehicle, SightEnd target)
{
    const double needed = gunAngle(terrain, at, vehicle, target).value;
    switch (layingOf(terrain, at, vehicle, target)) {
    case Laying::Masked:
        return Text::tr("Its gun can't clear the crest");
    case Laying::CantDepress:
        return Text::tr("Its gun can't depress enough: it needs %L1°, and has %L2°")
            .arg(needed, 0, 'f', 1)
            .arg(vehicle.gunDepression.value);
    case Laying::CantElevate:
        return Text::tr("Its gun can't elevate enough: it needs %L1°, and has %L2°")
            .arg(needed, 0, 'f', 1)
            .arg(vehicle.gunElevation.value);
    case Laying::CanFire:
        break;
    }
    return Text::tr("It can fire back");
}

} // namespace defilade
