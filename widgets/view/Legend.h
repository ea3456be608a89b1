#pragma once

#include "core/edit/Session.h"
#include "widgets/view/LayerStack.h"

#include <QRectF>

class QPainter;

namespace defilade {

QList<LegendRow> markerLegend(const Readings& readings);

/// In the bottom left corner of `area`.
void paintLegend(QPainter& painter, const QList<LegendRow>& rows, QRectF area);
/// The key to whatever is drawn over the map, in the bottom left corner of `area`.
void paintLegend(QPainter& painter, const Session& session, const LayerStack& layers, QRectF area);

} // namespace defilade
