#pragma once

#include "core/edit/Knob.h"

/// The settings that several tools share.
namespace defilade::knobs {

Knob strength();

} // namespace defilade::knobs
