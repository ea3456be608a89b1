#pragma once

#include "core/sight/Ray.h"

namespace defilade {

/// Whether a vehicle can bring its gun to bear.
enum class Laying { CanFire, Masked, CantDepress, CantElevate };

/// The angle above the line of the hull at which the gun must be laid.
Degrees gunAngle(const Terrain& terrain, Cell at, const Vehicle& vehicle, SightEnd target);

/// Given whether the line from the gun to the target is clear.
Laying layingOf(const Terrain& terrain, Cell at, const Vehicle& vehicle, SightEnd target, bool gunIsClear);
Laying layingOf(const Terrain& terrain, Cell at, const Vehicle& vehicle, SightEnd target);

/// As in files.
QString keyOf(Laying laying);
/// A sentence, with the angles if they are the trouble.
QString layingText(const Terrain& terrain, Cell at, const Vehicle& vehicle, SightEnd target);

} // namespace defilade
