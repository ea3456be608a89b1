#include "core/document/Readings.h"

#include "core/sight/Teams.h"

#include <QCoreApplication>

namespace defilade {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(Readings)
};

QString describe(const Blocker& blocker, const Terrain& terrain)
{
    if (blocker.kind != Blocker::Kind::Structure)
        return displayName(blockerName(terrain, blocker));
    const Structure& structure = *terrain.structureAt(blocker.cell);
    return structure.name.isEmpty() ? kindName(structure.kind, terrain.catalogue()) : structure.name;
}

Ends endsOf(const Terrain& terrain, const SightLine& line)
{
    return endsOf(terrain, {line.from.cell, line.to.cell}, isTeam(line.from, terrain.catalogue()),
                  isTeam(line.to, terrain.catalogue()));
}

} // namespace

bool isTeam(const LineEnd& end, const Catalogue& catalogue)
{
    return !end.height && !catalogue[end.type].vehicle;
}

LineReading readLine(const Terrain& terrain, const SightLine& line)
{
    const Ends ends = endsOf(terrain, line);
    return readLine(terrain, {ends.from, line.eye(terrain.catalogue()).height}, ends.to,
                    line.target(terrain.catalogue()));
}

LineReading readLine(const Terrain& terrain, SightEnd eye, Cell targetCell, Silhouette target)
{
    const Ray ray = traceRay(terrain, eye, {targetCell, target.top});
    const Exposure exposure = target.exposure(ray.lowestVisible);
    const auto screen = exposure == Exposure::HullDown
                            ? traceRay(terrain, eye, {targetCell, target.hullTop}).blocker
                            : ray.blocker;
    return {eye, targetCell, target, ray, exposure, screen, profileOf(terrain, eye, targetCell)};
}

QString verdictOf(const LineReading& reading, const Terrain& terrain)
{
    if (!reading.screen) {
        const QString length = distanceText(reading.ray.length);
        return reading.target.hasHull() ? Text::tr("Exposed at %1: the hull can be hit").arg(length)
                                        : Text::tr("Clear at %1").arg(length);
    }
    const QString what = describe(*reading.screen, terrain);
    if (reading.exposure == Exposure::HullDown)
        return Text::tr("Hull-down behind %1: the hull can't be hit")
            .arg(reading.screen->kind == Blocker::Kind::Ground ? Text::tr("a crest") : what);
    // Rounded up, so that a blocked line never reads "by 0.0 m".
    const Metres excess{std::ceil(reading.screen->excess.value * 10 - 1e-6) / 10};
    return Text::tr("Blocked by %1 at %2, by %3")
        .arg(what, distanceText(reading.screen->distance), heightText(excess));
}

QString spottingText(const Ray& ray)
{
    return Text::tr("Spotting × %L1").arg(ray.spottingFactor, 0, 'f', 2);
}

QString nameOf(Exposure exposure)
{
    switch (exposure) {
    case Exposure::Hidden:
        return Text::tr("Hidden");
    case Exposure::HullDown:
        return Text::tr("Hull-down");
    case Exposure::Exposed:
        return Text::tr("Exposed");
    case Exposure::OffMap:
        break;
    }
    return Text::tr("Off the map");
}

QString keyOf(Exposure exposure)
{
    return std::array{"hidden", "hull-down", "exposed", "off-map"}[int(exposure)];
}

void Readings::update(const Document& document, const Change& change)
{
    const Terrain& terrain = document.terrain();
    const Markers& markers = document.markers();
    std::erase_if(m_lines, [&](const auto& entry) { return !markers.lines.contains(entry.first); });
    std::erase_if(m_arcs, [&](const auto& entry) { return !markers.units.contains(entry.first); });

    for (const auto& [id, line] : markers.lines) {
        const Ends ends = endsOf(terrain, line);
        const SightEnd eye{ends.from, line.eye(terrain.catalogue()).height};
        const Silhouette target = line.target(terrain.catalogue());
        const auto [entry, isNew] = m_lines.try_emplace(id);
        LineReading& reading = entry->second;
        if (isNew || reading.eye != eye || reading.targetCell != ends.to || reading.target != target ||
            change.affectsSightIn(CellRect::spanning(eye.cell, ends.to)))
            reading = readLine(terrain, eye, ends.to, target);
    }
    for (const auto& [id, unit] : markers.units) {
        const auto [entry, isNew] = m_arcs.try_emplace(id);
        const CellRect reach = CellRect::of(unit.cell).grown(int(unit.range / cellSize) + 1);
        if (isNew || entry->second.unit != unit || change.affectsSightIn(reach))
            entry->second = {
                unit, hullDownArcs(terrain, unit.cell, terrain.catalogue()[unit.type], unit.range, arcStep)};
    }
}

} // namespace defilade
