#pragma once

#include "core/document/Document.h"

namespace defilade {

void addSampleBoard(Document& sample);

} // namespace defilade
