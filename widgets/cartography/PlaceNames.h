#pragma once

#include "core/document/Document.h"
#include "core/document/Labels.h"
#include "widgets/cartography/MapScale.h"

class QPainter;

namespace defilade {

/// Its place names, and its spot heights as a dot and a figure.
std::vector<Label> letteringOf(const Document& map);

/// Those that reach into `pixels`, as outlines. Any thread may call it.
void drawPlaceNames(QPainter& painter, QRect pixels, const Document& map, const MapScale& scale);

/// Round all that a label can ink.
CellRect reachOf(const Label& label);

} // namespace defilade
