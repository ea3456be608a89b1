#include "widgets/view/SketchPainter.h"

#include <QPainter>
#include <QPainterPath>

namespace defilade {
namespace {

using Glyph = Sketch::Badge::Glyph;

void paintDisc(QPainter& painter, double radius, const Sketch::Badge& badge)
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(badge.isSelected ? QColor(255, 214, 64) : QColor(0, 0, 0, 50));
    painter.drawEllipse(QPointF(), radius + (badge.isSelected ? 3.5 : 1.8),
                        radius + (badge.isSelected ? 3.5 : 1.8));
    painter.setPen(QPen(Qt::white, 1.5));
    painter.setBrush(badge.colour);
    painter.drawEllipse(QPointF(), radius, radius);
    painter.setPen(Qt::NoPen);
    painter.setBrush(Qt::white);
}

void paintCross(QPainter& painter, const QList<QLineF>& arms, const QColor& colour, double width)
{
    for (const QPen& pen : {QPen(Qt::white, width + 2.5, Qt::SolidLine, Qt::RoundCap),
                            QPen(colour, width, Qt::SolidLine, Qt::RoundCap)}) {
        painter.setPen(pen);
        painter.drawLines(arms);
    }
}

/// Of some places round the anchor, the first that is in view and hides the least.
std::optional<QRectF> placeFor(QSizeF size, QPointF anchor, double clearance, QRectF area,
                               const QList<QRectF>& taken, const QList<QLineF>& rays, bool mustShow)
{
    const double up = clearance + size.height() / 2;
    const double aside = clearance + size.width() / 2;
    std::optional<QRectF> best;
    int leastHarm = mustShow ? std::numeric_limits<int>::max() : 100;
    for (const QPointF offset : {QPointF(0, -up), QPointF(0, up), QPointF(aside - 2 * clearance, -up),
                                 QPointF(2 * clearance - aside, -up), QPointF(aside - 2 * clearance, up),
                                 QPointF(2 * clearance - aside, up), QPointF(aside, 0), QPointF(-aside, 0),
                                 QPointF(0, -up - size.height()), QPointF(0, up + size.height())}) {
        QRectF box({}, size);
        box.moveCenter(anchor + offset);
        box.moveRight(std::min(box.right(), area.right() - 4));
        box.moveLeft(std::max(box.left(), area.left() + 4));
        const auto crosses = [&](const QLineF& ray) {
            return ray.intersects({box.topLeft(), box.bottomRight()}) == QLineF::BoundedIntersection ||
                   ray.intersects({box.bottomLeft(), box.topRight()}) == QLineF::BoundedIntersection;
        };
        const auto harm = int(
            100 * std::ranges::count_if(taken, [&](const QRectF& other) { return other.intersects(box); }) +
            std::ranges::any_of(rays, crosses));
        if (box.top() >= area.top() && box.bottom() <= area.bottom() && harm < leastHarm)
            std::tie(best, leastHarm) = std::pair(box, harm);
    }
    return best;
}

} // namespace

void paintStrokes(QPainter& painter, const Sketch& sketch, const Viewpoint& view)
{
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Sketch::Stroke& stroke : sketch.strokes) {
        QPolygonF line;
        for (const Spot& spot : stroke.points)
            line << view.toScreen(spot).value_or(QPointF());
        QPen pen(stroke.colour, stroke.width, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin);
        if (stroke.dash > 0)
            pen.setDashPattern({stroke.dash * 0.58 / stroke.width, stroke.dash * 0.42 / stroke.width});
        painter.setPen(pen);
        painter.drawPolyline(line);
    }
}

void paintBadge(QPainter& painter, const Sketch::Badge& badge)
{
    switch (badge.glyph) {
    case Glyph::Eye: {
        paintDisc(painter, 9, badge);
        QPainterPath lid({-6.3, 0});
        lid.quadTo(0, -7.4, 6.3, 0);
        lid.quadTo(0, 7.4, -6.3, 0);
        painter.drawPath(lid);
        painter.setBrush(badge.colour);
        painter.drawEllipse(QPointF(), 2.2, 2.2);
        break;
    }
    case Glyph::Target:
        paintDisc(painter, 8, badge);
        painter.drawEllipse(QPointF(), 1.6, 1.6);
        painter.setPen(QPen(Qt::white, 1.2));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(QPointF(), 4.4, 4.4);
        break;
    case Glyph::Vehicle:
        paintDisc(painter, 11.5, badge);
        painter.drawRoundedRect(QRectF(-8, 0, 15, 5), 2.5, 2.5);
        painter.drawRoundedRect(QRectF(-5, -4.6, 7.5, 3.9), 1.5, 1.5);
        painter.drawRect(QRectF(2, -3.5, 6.8, 1.3));
        break;
    case Glyph::Foot:
        paintDisc(painter, 10, badge);
        painter.drawEllipse(QPointF(0, -3.3), 2.6, 2.6);
        painter.drawChord(QRectF(-5, 0, 10, 11), 0, 180 * 16);
        break;
    case Glyph::Knob:
        painter.setPen(QPen(badge.colour, 1.5));
        painter.setBrush(Qt::white);
        painter.drawEllipse(QPointF(), 4.5, 4.5);
        break;
    case Glyph::Block:
        paintCross(painter, {{-4.5, -4.5, 4.5, 4.5}, {-4.5, 4.5, 4.5, -4.5}}, badge.colour, 2.6);
        break;
    case Glyph::Cursor:
        paintCross(painter, {{-8, 0, -3, 0}, {3, 0, 8, 0}, {0, -8, 0, -3}, {0, 3, 0, 8}}, badge.colour, 1.2);
        break;
    }
}

void paintPlate(QPainter& painter, QRectF box)
{
    painter.setPen(QColor(0, 0, 0, 55));
    painter.setBrush(QColor(255, 255, 255, 232));
    painter.drawRoundedRect(QRectF(box.toRect()).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
    painter.setPen(plateText);
}

void paintLabels(QPainter& painter, const Sketch& sketch, const Viewpoint& view, QRectF area, bool withCursor)
{
    painter.setRenderHint(QPainter::Antialiasing);
    QList<QRectF> taken;
    for (const Sketch::Badge& badge : sketch.badges) {
        const std::optional<QPointF> at = view.toScreen(badge.spot);
        if (!at || (badge.glyph == Glyph::Cursor && !withCursor))
            continue;
        painter.save();
        painter.translate(*at);
        paintBadge(painter, badge);
        painter.restore();
        if (badge.glyph != Glyph::Cursor && badge.glyph != Glyph::Knob)
            taken << QRectF(*at - QPointF(10, 10), QSizeF(20, 20));
    }
    QList<QLineF> rays;
    for (const Sketch::Stroke& stroke : sketch.strokes)
        if (const auto from = view.toScreen(stroke.points.front()), to = view.toScreen(stroke.points.back());
            stroke.inAir && from && to)
            rays << QLineF(*from, *to);
    for (const Sketch::Caption& caption : sketch.captions) {
        const std::optional<QPointF> at = view.toScreen(caption.spot);
        const auto saysTheSame = [&](const Sketch::Caption& earlier) {
            return earlier.text == caption.text && distance(earlier.spot.at, caption.spot.at) < cellSize;
        };
        if (!at || !area.contains(*at) || std::any_of(sketch.captions.data(), &caption, saysTheSame))
            continue;
        const double indent = caption.accent.isValid() ? 18 : 6;
        const QString text =
            painter.fontMetrics().elidedText(caption.text, Qt::ElideRight, int(area.width() - indent - 16));
        const QSizeF size(painter.fontMetrics().horizontalAdvance(text) + indent + 7,
                          painter.fontMetrics().height() + 6);
        const auto box =
            placeFor(size, *at, caption.clearance, area, taken, rays, &caption == sketch.captions.data());
        if (!box)
            continue;
        taken << *box;
        const QLineF leader(QPointF(std::clamp(at->x(), box->left(), box->right()),
                                    std::clamp(at->y(), box->top(), box->bottom())),
                            *at);
        if (leader.length() > caption.clearance + 6) { // crowded out of its place
            painter.setPen(QPen(plateText, 1));
            painter.drawLine(leader.p1(), leader.pointAt(1 - 5 / leader.length()));
        }
        paintPlate(painter, *box);
        painter.drawText(box->adjusted(indent, 0, 0, 0), Qt::AlignVCenter | Qt::TextSingleLine, text);
        if (caption.accent.isValid()) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(caption.accent);
            painter.drawEllipse(QPointF(box->left() + 10, box->center().y()), 4, 4);
        }
    }
}

} // namespace defilade
