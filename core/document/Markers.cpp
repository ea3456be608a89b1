#include "core/document/Markers.h"

#include "core/terrain/Ids.h"

namespace defilade {
namespace {

template <typename Id, typename Marker>
Id append(std::map<Id, Marker>& markers, const Marker& marker)
{
    const Id id = unusedIdIn(markers);
    markers.emplace(id, marker);
    return id;
}

template <typename Visit>
void forEachEndOn(Markers& markers, UnitId unit, const Visit& visit)
{
    for (auto& [id, line] : markers.lines)
        for (LineEnd* end : {&line.from, &line.to})
            if (end->unit == unit)
                visit(*end);
}

} // namespace

UnitId Markers::add(const Unit& unit)
{
    return append(units, unit);
}

LineId Markers::add(const SightLine& line)
{
    return append(lines, line);
}

void Markers::put(UnitId id, const Unit& unit)
{
    const bool retyped = units.at(id).type != unit.type;
    units[id] = unit;
    forEachEndOn(*this, id, [&](LineEnd& end) {
        end.cell = unit.cell;
        if (retyped)
            end.type = unit.type;
    });
}

void Markers::remove(UnitId id)
{
    units.erase(id);
    forEachEndOn(*this, id, [](LineEnd& end) { end.unit = UnitId::None; });
}

LineEnd Markers::endAt(UnitId id) const
{
    return {.cell = units.at(id).cell, .type = units.at(id).type, .unit = id};
}

} // namespace defilade
