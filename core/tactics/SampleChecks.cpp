#include "core/tactics/SampleChecks.h"

namespace defilade {

void addSampleChecks(Document&) {}

} // namespace defilade
