#include "app/editor/features/Features.h"

namespace defilade {

void addTacticsFeature(MainWindow&) {}

} // namespace defilade
