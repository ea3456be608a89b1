#pragma once

#include "widgets/print/PrintSetup.h"

#include <QPointF>

class QPainter;

/// The marks by which a sheet is measured. The painter is in millimetres.
namespace defilade {

inline constexpr Millimetres checkBarLength{100};

/// A round distance, no longer than `room`, with its figures above. `at` is its left end.
void drawScaleBar(QPainter& painter, QPointF at, Millimetres room, const PrintSetup& setup);
/// A ruler with a line of small text below, which shows whether the printer kept the scale.
void drawCheckBar(QPainter& painter, QPointF at);
void drawNorthArrow(QPainter& painter, QPointF centre, Millimetres radius, Degrees north);
/// "1:10,000", in the user's locale.
QString scaleText(double scale);

} // namespace defilade
