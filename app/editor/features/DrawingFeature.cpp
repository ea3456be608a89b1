#include "app/editor/features/Features.h"

namespace defilade {

void addDrawingFeature(MainWindow&) {}

} // namespace defilade
