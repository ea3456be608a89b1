#pragma once

#include "core/document/Document.h"

namespace defilade {

/// With teams to shell, and two historical tanks.
void addSampleChecks(Document& sample);

} // namespace defilade
