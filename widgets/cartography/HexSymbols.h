#pragma once

#include "core/hex/HexMap.h"

#include <QColor>
#include <QPolygonF>

class QPainter;

/// The symbols of a hex board. Each is drawn about the origin, for a hex that is 1 across its flats.
namespace defilade {

/// From buff on the lowest level to brown on the highest, with `share` from 0 to 1.
QColor levelColour(double share);

/// `hex` is its outline.
void drawHexTerrain(QPainter& painter, HexFace face, const QPolygonF& hex);
/// The marks that belong inside the hex, whose side runs between those two corners: the hachures of a slope
/// that it lies below.
void drawHachures(QPainter& painter, Slope slope, QPointF from, QPointF to);
void drawBarrier(QPainter& painter, Barrier barrier, QPointF from, QPointF to);
/// From the centre to the middle of a side.
void drawRoad(QPainter& painter, QPointF middle);
void drawChannel(QPainter& painter, QPointF middle);

} // namespace defilade
