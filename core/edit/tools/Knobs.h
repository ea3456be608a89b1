#pragma once

#include "core/edit/Knob.h"

/// The settings that several tools share.
namespace defilade::knobs {

/// How far a pass moves the ground.
Knob strength();
/// How much of the way to its goal a pass takes the ground.
Knob firmness();
/// The share of a brush's radius over which it fades.
Knob falloff();
/// The same, for brushes that should leave a flat middle.
Knob shoulder();
/// An elevation.
Knob level();
Knob seed();
Knob onlyOver();
Knob density();
Knob smooth();
Knob withGround();
Knob withOpenGround();

} // namespace defilade::knobs
