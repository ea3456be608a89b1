#pragma once

#include "core/document/Document.h"

namespace defilade {

void addSampleChecks(Document& sample);

} // namespace defilade
