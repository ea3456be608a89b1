#pragma once

#include "core/document/Document.h"
#include "widgets/cartography/MapScale.h"

#include <functional>

class QPainter;

namespace defilade {

/// Heights along the contours. A label's place doesn't depend on which `pixels` are asked for.
void drawContourLabels(QPainter& painter, QRect pixels, const Document& map, const MapScale& scale,
                       const std::function<bool(QPointF)>& isFree = {});

} // namespace defilade
