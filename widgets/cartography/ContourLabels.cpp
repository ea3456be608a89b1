#include "widgets/cartography/ContourLabels.h"

#include "widgets/cartography/Landform.h"

#include <QLocale>
#include <QPainter>
#include <QPainterPath>
#include <QtMath>

namespace defilade {
namespace {

struct ContourLabel {
    QPointF at;
    double angle;
    Metres level;
};

/// Walks from `start` to the nearest contour, and labels it if it is straight and clear there.
std::optional<ContourLabel> labelNear(QPointF start, QRectF within, Metres interval, const Document& map,
                                      const MapScale& scale, const std::function<bool(QPointF)>& isFree)
{
    const Terrain& terrain = map.terrain();
    const auto height = [&](QPointF pixel) {
        return terrain.groundAt(scale.toMap(pixel)).value + underLevel;
    };
    const double arm = std::max(1.5 * scale.pixelsPerCell, 6 * scale.pixelsPerPoint);
    const double level = std::round(height(start) / interval.value) * interval.value;
    QPointF at = start;
    QPointF uphill;
    double slope = 0;
    for (int step = 0; step < 6; ++step) {
        uphill = QPointF(height(at + QPointF(arm, 0)) - height(at - QPointF(arm, 0)),
                         height(at + QPointF(0, arm)) - height(at - QPointF(0, arm)));
        slope = std::hypot(uphill.x(), uphill.y()) / (2 * arm);
        if (slope < 1e-4)
            return {};
        uphill /= slope * 2 * arm;
        at += uphill * std::clamp((level - height(at)) / slope, -within.width() / 4, within.width() / 4);
    }
    const QPointF across = QPointF(-uphill.y(), uphill.x()) * 12 * scale.pixelsPerPoint;
    for (const QPointF point : {at, at + across, at - across}) {
        const Cell cell = cellAt(scale.toMap(point));
        if (!within.contains(point) || !terrain.size().contains(cell) || terrain.structureAt(cell) ||
            (isFree && !isFree(point)) ||
            std::abs(height(point) - level) / slope > 1.5 * scale.pixelsPerPoint)
            return {};
        const CoverType& cover = map.catalogue()[terrain.coverAt(cell)];
        if (cover.isWay() || cover.standsForHouses || isWater(cover))
            return {};
    }
    if (interval.value / slope < 12 * scale.pixelsPerPoint)
        return {};
    return ContourLabel{at, qRadiansToDegrees(std::atan(across.y() / across.x())), {level + 0.0}};
}

void draw(QPainter& painter, const ContourLabel& label, const MapScale& scale)
{
    QFont font = painter.font();
    font.setPixelSize(40);
    font.setItalic(true);
    QPainterPath text;
    text.addText(0, 0, font,
                 QLocale().toString(label.level.value, 'g', 6).remove(QLocale().groupSeparator()));
    text.translate(-text.boundingRect().center());
    QColor halo = colourOf(ink::paper);
    halo.setAlpha(200);
    painter.save();
    painter.translate(label.at);
    painter.rotate(label.angle);
    painter.scale(scale.pixelsPerPoint / 4, scale.pixelsPerPoint / 4);
    painter.strokePath(text, QPen(halo, 11, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.fillPath(text, colourOf(ink::contour).darker(135));
    painter.restore();
}

} // namespace

void drawContourLabels(QPainter& painter, QRect pixels, const Document& map, const MapScale& scale,
                       const std::function<bool(QPointF)>& isFree)
{
    const Metres interval = toMetres(contourIntervalAt(map, scale));
    if (interval == 0_m)
        return;
    const double side = 170 * scale.pixelsPerPoint; // at most one label in each square of this
    const auto blockAt = [&](QPoint pixel) {
        return Cell{int(std::floor(pixel.x() / side)), int(std::floor(pixel.y() / side))};
    };
    painter.setRenderHint(QPainter::Antialiasing);
    CellRect::spanning(blockAt(pixels.topLeft()), blockAt(pixels.bottomRight())).forEach([&](Cell block) {
        const QRectF within =
            QRectF(block.col * side, block.row * side, side, side) - QMarginsF(1, 1, 1, 1) * (side / 9);
        for (const int every : {heavyContourEvery, 1})
            for (const QPointF offset :
                 {QPointF(0, 0), QPointF(-1, -1), QPointF(1, 1), QPointF(1, -1), QPointF(-1, 1)})
                if (const auto label = labelNear(within.center() + offset * side / 5, within,
                                                 interval * every, map, scale, isFree)) {
                    draw(painter, *label, scale);
                    return;
                }
    });
}

} // namespace defilade
