#include "core/edit/Contouring.h"

#include "core/terrain/Ids.h"
#include "core/terrain/Limits.h"

#include <tbb/parallel_for_each.h>

namespace defilade {
namespace {

Contours contoursOf(const Document& map)
{
    const auto* contours = map.part<Contours>();
    return contours ? *contours : Contours{{}, {map.size(), 0_dm}};
}

Decimetres withinLimits(Decimetres ground)
{
    return std::clamp(ground, limits::lowestGround, limits::highestGround);
}

/// Where it still runs as `old` did, it remembers the same ground.
Contour grounded(Contour contour, const Document& map, const Raster<Decimetres>& lift,
                 const Contour* old = nullptr)
{
    std::map<Cell, Decimetres> known;
    const std::vector<MapPoint> oldCourse = old ? old->course() : std::vector<MapPoint>();
    for (std::size_t index = 0; index < oldCourse.size(); ++index)
        known[cellAt(oldCourse[index])] = old->underAt(index, oldCourse.size());
    contour.under.clear();
    for (const MapPoint point : contour.course()) {
        const Cell cell = map.size().clamped(cellAt(point));
        const auto remembered = known.find(cellAt(point));
        contour.under.push_back(remembered != known.end()
                                    ? remembered->second
                                    : withinLimits(map.layers().ground.at(cell) - lift.at(cell)));
    }
    if (std::ranges::count(contour.under, contour.under.front()) == std::ssize(contour.under))
        contour.under.resize(1);
    return contour;
}

} // namespace

ContourId unusedContourId(const Document& map)
{
    const auto* contours = map.part<Contours>();
    return contours ? unusedIdIn(contours->all) : ContourId{1};
}

const Contour* contourOf(const Document& map, ContourId id)
{
    const auto* contours = map.part<Contours>();
    return contours && contours->all.contains(id) ? &contours->all.at(id) : nullptr;
}

CellRect contourReach(const Document& map, const Contour& contour)
{
    const Contours present = contoursOf(map);
    return Contours{{{ContourId{}, grounded(contour, map, present.lift)}}}
        .reachOn(map.size())
        .united(present.lifted);
}

void putContour(Edit& edit, ContourId id, Contour contour, Progress& progress)
{
    const Document& map = edit.document();
    const Contours before = contoursOf(map);
    Contours after{before.all};
    if (contour.points.empty())
        after.all.erase(id);
    else
        after.all[id] = grounded(std::move(contour), map, before.lift, contourOf(map, id));
    after.interpolate(map.size(), progress);

    // Only the difference is added, so whatever was sculpted in between stays.
    Layers layers{map.layers().ground};
    std::vector<CellRect> parts;
    layers.ground.tiling().split(before.lifted.united(after.lifted),
                                 [&](int, CellRect part) { parts.push_back(part); });
    tbb::parallel_for_each(parts, [&](CellRect& part) {
        CellRect changed;
        part.forEach([&](Cell cell) {
            if (const Decimetres rise = after.lift.at(cell) - before.lift.at(cell); rise != 0_dm) {
                layers.ground.set(cell, withinLimits(layers.ground.at(cell) + rise));
                changed = changed.united(CellRect::of(cell));
            }
        });
        part = changed;
    });
    for (const CellRect part : parts)
        if (!part.isEmpty())
            edit.copy(&Layers::ground, layers, part);
    if (after.all.empty())
        edit.removePart<Contours>();
    else
        edit.setPart(std::move(after));
}

} // namespace defilade
