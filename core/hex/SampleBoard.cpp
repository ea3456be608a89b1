#include "core/hex/SampleBoard.h"

namespace defilade {

void addSampleBoard(Document&) {}

} // namespace defilade
