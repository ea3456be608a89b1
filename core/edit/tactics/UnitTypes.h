#pragma once

#include "core/edit/Edit.h"

namespace defilade {

/// The name, with a number after it if another type than `own` has it already.
QString unusedUnitName(const QString& name, const Catalogue& catalogue, std::optional<UnitCode> own = {});

/// Throws an Error if the catalogue is full.
UnitCode addUnitType(Edit& edit, UnitType type);

/// The standard ones stay, since the rest of the program falls back on them.
bool isRemovable(UnitCode code);
/// Whatever was of that type becomes a tank.
void removeUnitType(Edit& edit, UnitCode code);

} // namespace defilade
