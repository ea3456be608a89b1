#pragma once

#include "core/document/Document.h"

namespace defilade {

/// An invented 3 × 3 km valley that uses every cover and structure, with a tank hull-down on its ridge.
Document sampleMap();

} // namespace defilade
