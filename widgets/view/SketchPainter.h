#pragma once

#include "widgets/view/Sketch.h"

class QPainter;

namespace defilade {

void paintStrokes(QPainter& painter, const Sketch& sketch, const Viewpoint& view);
/// Badges, and captions placed inside `area` and clear of one another. The linked cursor is left out
/// where the real one is.
void paintLabels(QPainter& painter, const Sketch& sketch, const Viewpoint& view, QRectF area,
                 bool withCursor);
/// About the origin, some 20 pixels across.
void paintBadge(QPainter& painter, const Sketch::Badge& badge);
/// The pale plate behind anything written over the map.
void paintPlate(QPainter& painter, QRectF box);

inline constexpr QColor plateText(34, 38, 44);

} // namespace defilade
