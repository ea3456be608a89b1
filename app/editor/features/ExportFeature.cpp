#include "app/editor/features/Features.h"

namespace defilade {

void addExportFeature(MainWindow&) {}

} // namespace defilade
