#include "widgets/view/Legend.h"

#include "widgets/cartography/MapScale.h"
#include "widgets/view/SketchPainter.h"

#include <QCoreApplication>
#include <QPainter>

namespace defilade {
namespace {

using Entry = LegendRow;

void paintBox(QPainter& painter, const QList<Entry>& entries, QPointF bottomLeft)
{
    const QFontMetrics metrics = painter.fontMetrics();
    const auto indentOf = [](const Entry& entry) { return entry.pen == Qt::NoPen ? 8 : 32; };
    int widest = 0;
    for (const Entry& entry : entries)
        widest = std::max(widest, indentOf(entry) + metrics.horizontalAdvance(entry.name));
    const int pitch = metrics.height() + 1;
    // In steps, so that changing figures don't make it quiver.
    QRectF box(0, 0, (widest + 23) & -16, double(pitch * entries.size() + 8));
    box.moveBottomLeft(bottomLeft);
    paintPlate(painter, box);
    QRectF row(box.left(), box.top() + 4, box.width(), pitch);
    for (const Entry& entry : entries) {
        const QLineF sample(box.left() + 8, std::round(row.center().y()), box.left() + 26,
                            std::round(row.center().y()));
        if (entry.isTint) {
            painter.setPen(QPen(colourOf(ink::paper), entry.pen.widthF(), Qt::SolidLine, Qt::FlatCap));
            painter.drawLine(sample);
        }
        painter.setPen(entry.pen);
        painter.drawLine(sample);
        painter.setPen(plateText);
        painter.drawText(row.adjusted(indentOf(entry), 0, 0, 0), Qt::AlignVCenter, entry.name);
        row.translate(0, pitch);
    }
}

} // namespace

QList<LegendRow> markerLegend(const Readings& readings)
{
    if (readings.lines().empty() && readings.arcs().empty())
        return {};
    const auto entry = [](Exposure state, double width) {
        return Entry{nameOf(state), QPen(colourOf(state), width, Qt::SolidLine, Qt::FlatCap)};
    };
    QList<Entry> entries{entry(Exposure::Exposed, 4), entry(Exposure::HullDown, 7),
                         entry(Exposure::Hidden, 2.4)};
    entries.last().pen.setDashPattern({3.2, 1.1});
    const auto hasBuried = [](const auto& arcs) {
        return std::ranges::any_of(arcs.second.bearings, &BearingExposure::viewerBuried);
    };
    if (std::ranges::any_of(readings.arcs(), hasBuried)) {
        entries << Entry{QCoreApplication::translate("Legend", "Viewer inside cover"),
                         entry(Exposure::Hidden, 3).pen};
        entries.last().pen.setDashPattern({1, 0.7});
    }
    return entries;
}

void paintLegend(QPainter& painter, const QList<LegendRow>& rows, QRectF area)
{
    if (!rows.isEmpty())
        paintBox(painter, rows, area.bottomLeft() + QPointF(8, -8));
}

void paintLegend(QPainter& painter, const Session& session, const LayerStack& layers, QRectF area)
{
    painter.save();
    QFont font = painter.font();
    font.setPointSizeF(font.pointSizeF() * 0.9);
    painter.setFont(font);
    QList<Entry> entries;
    for (const MapLayer* layer : layers.visible())
        entries << layer->legend();
    // An overlay's key names the same colours, and room is scarce.
    if (entries.isEmpty() && layers.showsMarkers())
        entries = markerLegend(session.readings());
    paintLegend(painter, entries, area);
    painter.restore();
}

} // namespace defilade
