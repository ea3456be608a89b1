#pragma once

#include "core/document/Document.h"
#include "widgets/cartography/MapScale.h"

class QPainter;

namespace defilade {

/// Cased roads and tracks in `area`: shapes along their own curves, and painted ones traced from their cells.
void drawWays(QPainter& painter, CellRect area, const Document& map, const MapScale& scale);

} // namespace defilade
