#include "widgets/view/Legend.h"

#include "widgets/view/SketchPainter.h"

#include <QCoreApplication>
#include <QPainter>

namespace defilade {
namespace {

struct Entry {
    QString name;
    QPen pen;
};

QList<Entry> entriesFor(const Session& session)
{
    const Readings& readings = session.readings();
    if (readings.lines().empty() && readings.arcs().empty())
        return {};
    const auto entry = [](Exposure state, double width) {
        return Entry{nameOf(state), QPen(colourOf(state), width, Qt::SolidLine, Qt::FlatCap)};
    };
    QList<Entry> entries{entry(Exposure::Exposed, 4), entry(Exposure::HullDown, 7),
                         entry(Exposure::Hidden, 2.4)};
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

} // namespace

void paintLegend(QPainter& painter, const Session& session, QRectF area)
{
    const QList<Entry> entries = entriesFor(session);
    if (entries.isEmpty())
        return;
    painter.save();
    QFont font = painter.font();
    font.setPointSizeF(font.pointSizeF() * 0.9);
    painter.setFont(font);
    const QFontMetrics metrics = painter.fontMetrics();
    int widest = 0;
    for (const Entry& entry : entries)
        widest = std::max(widest, metrics.horizontalAdvance(entry.name));
    const int pitch = metrics.height() + 1;
    QRectF box(0, 0, widest + 40, double(pitch * entries.size() + 8));
    box.moveBottomLeft(area.bottomLeft() + QPointF(8, -8));
    paintPlate(painter, box);
    QRectF row(box.left() + 32, box.top() + 4, widest + 4, pitch);
    for (const Entry& entry : entries) {
        painter.setPen(entry.pen);
        painter.drawLine(QLineF(box.left() + 8, row.center().y(), box.left() + 26, row.center().y()));
        painter.setPen(plateText);
        painter.drawText(row, Qt::AlignVCenter, entry.name);
        row.translate(0, pitch);
    }
    painter.restore();
}

} // namespace defilade
