#pragma once

#include "core/terrain/Catalogue.h"
#include "core/terrain/Grid.h"

/// The map's own quantities and names, as the user reads them.
namespace defilade {

/// In the user's locale: "1.2 m" for a height, "1,340 m" for a distance.
QString heightText(Metres height);
QString distanceText(Metres length);
/// "12,40".
QString cellText(Cell cell);

QString capitalised(const QString& text);
/// "stone building", "wall".
QString kindName(StructureCode kind, const Catalogue& catalogue);

/// A type of the catalogue, as a list or a menu has it.
QString listedName(const auto& type)
{
    return capitalised(displayName(type.name));
}

QStringList listedNames(const auto& types)
{
    QStringList names;
    for (const auto& type : types)
        names << listedName(type);
    return names;
}

} // namespace defilade
