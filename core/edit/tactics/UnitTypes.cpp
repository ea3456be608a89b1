#include "core/edit/tactics/UnitTypes.h"

#include "core/tactics/Check.h"
#include "core/tactics/Positions.h"
#include "core/tactics/RoutePlan.h"
#include "core/terrain/Error.h"
#include "core/terrain/Limits.h"

#include <QCoreApplication>

namespace defilade {

QString unusedUnitName(const QString& name, const Catalogue& catalogue, std::optional<UnitCode> own)
{
    return unusedNameIn(catalogue.units, name, own ? int(*own) : -1);
}

UnitCode addUnitType(Edit& edit, UnitType type)
{
    Catalogue catalogue = edit.document().catalogue();
    if (catalogue.units.size() >= limits::typeCount)
        throw Error(QCoreApplication::translate("UnitTypes", "A map can have no more than %1 unit types.")
                        .arg(limits::typeCount));
    type.name = unusedUnitName(type.name, catalogue);
    catalogue.units << type;
    edit.setCatalogue(catalogue);
    return UnitCode(catalogue.units.size() - 1);
}

bool isRemovable(UnitCode code)
{
    return code > UnitCode::Prone;
}

void removeUnitType(Edit& edit, UnitCode code)
{
    const auto renumber = [code](UnitCode& type) {
        type = type == code ? UnitCode::Tank : UnitCode(int(type) - int(type > code));
    };
    const Document& map = edit.document();
    edit.alterMarkers([&](Markers& markers) {
        for (auto& [id, unit] : markers.units)
            renumber(unit.type);
        for (auto& [id, line] : markers.lines)
            for (LineEnd* end : {&line.from, &line.to})
                renumber(end->type);
    });
    if (map.part<SavedChecks>())
        edit.alterPart<SavedChecks>([&](SavedChecks& saved) {
            for (auto& [id, check] : saved.checks)
                for (CheckEnd* end : {&check.from, &check.to})
                    renumber(end->type);
        });
    if (map.part<RoutePlan>())
        edit.alterPart<RoutePlan>([&](RoutePlan& plan) { renumber(plan.unit); });
    if (map.part<PositionSearch>())
        edit.alterPart<PositionSearch>([&](PositionSearch& search) { renumber(search.unit); });
    Catalogue catalogue = map.catalogue();
    catalogue.units.removeAt(int(code));
    edit.setCatalogue(catalogue);
}

} // namespace defilade
