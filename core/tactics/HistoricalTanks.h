#pragma once

#include "core/terrain/Catalogue.h"

namespace defilade {

/// Types to add to a catalogue. Their figures are round ones, and each name says so.
QList<UnitType> historicalTanks();

/// From the catalogue or, failing that, a historical tank, whose name needs no "(approx.)". Throws an Error
/// that lists the names.
UnitType unitTypeNamed(const QString& name, const Catalogue& catalogue);

} // namespace defilade
