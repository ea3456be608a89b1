#include "app/editor/features/Features.h"

namespace defilade {

void addHexFeature(MainWindow&) {}

} // namespace defilade
