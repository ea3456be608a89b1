#include "widgets/cartography/HexSymbols.h"

#include "widgets/cartography/Ink.h"

#include <QPainter>

namespace defilade {
namespace {

/// Round the centre dot, and clear of the name above it and the level below.
constexpr std::array<QPointF, 6> spots{
    {{-0.3, -0.1}, {0.3, -0.1}, {-0.27, 0.17}, {0.27, 0.17}, {0, -0.17}, {0, 0.18}}};

QPen penOf(QRgb colour, double width, Qt::PenCapStyle cap = Qt::RoundCap)
{
    return {QColor(colour), width, Qt::SolidLine, cap, Qt::RoundJoin};
}

void wash(QPainter& painter, const QPolygonF& hex, QRgb colour, int opacity)
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(qRed(colour), qGreen(colour), qBlue(colour), opacity));
    painter.drawPolygon(QTransform::fromScale(0.86, 0.86).map(hex));
}

void drawDiscs(QPainter& painter, double radius, QRgb fill, QRgb edge)
{
    painter.setPen(penOf(edge, 0.014));
    painter.setBrush(QColor(fill));
    for (const QPointF spot : spots)
        painter.drawEllipse(spot, radius, radius);
}

void drawAtSpots(QPainter& painter, const QPen& pen, const QList<QLineF>& strokes)
{
    painter.setPen(pen);
    for (const QPointF spot : spots)
        for (const QLineF& stroke : strokes)
            painter.drawLine(stroke.translated(spot));
}

void drawStones(QPainter& painter, const QPolygonF& stone, QRgb fill)
{
    painter.setPen(penOf(0x4d4842, 0.014));
    painter.setBrush(QColor(fill));
    for (const QPointF spot : spots)
        painter.drawPolygon(stone.translated(spot));
}

/// One block for each storey, stacked as if seen from the south-west.
void drawBuilding(QPainter& painter, int storeys)
{
    painter.setPen(penOf(0x3a332d, 0.016));
    for (int storey = 0; storey < storeys; ++storey) {
        painter.setBrush(QColor(0x9c7358).lighter(100 + 12 * storey));
        const double shift = 0.045 * (storey - (storeys - 1) / 2.0);
        painter.drawRect(QRectF(-0.25 + shift, -0.15 - shift, 0.5, 0.32));
    }
}

} // namespace

QColor levelColour(double share)
{
    constexpr std::array<QRgb, 5> ramp{0xe4e8c4, 0xe6d3a0, 0xd5b47c, 0xbf9663, 0xa67c55};
    return alongRamp(ramp, share);
}

void drawHexTerrain(QPainter& painter, HexFace face, const QPolygonF& hex)
{
    switch (face.terrain) {
    case HexKind::Water:
        wash(painter, hex, 0x8fbcd8, 230);
        drawAtSpots(painter, penOf(0x4f86ad, 0.016), {{-0.07, 0, 0.07, 0}});
        break;
    case HexKind::Woods:
        wash(painter, hex, 0x8cab6c, 220);
        drawDiscs(painter, 0.13, 0x648c50, 0x3f6236);
        break;
    case HexKind::Orchard:
        drawDiscs(painter, 0.07, 0x7fa85c, 0x3f6236);
        break;
    case HexKind::Building:
        drawBuilding(painter, std::max<int>(1, face.storeys));
        break;
    case HexKind::Rubble:
        drawStones(painter, QPolygonF({{-0.07, -0.02}, {0.03, -0.06}, {0.07, 0.02}, {-0.03, 0.06}}),
                   0xb08a70);
        break;
    case HexKind::Crag:
        drawStones(painter, QPolygonF({{-0.08, 0.06}, {-0.01, -0.08}, {0.08, 0.06}}), 0xb9b4ab);
        break;
    case HexKind::Grain:
        wash(painter, hex, 0xf0d872, 220);
        drawAtSpots(painter, penOf(0xb3902c, 0.016),
                    {{-0.06, -0.05, -0.06, 0.05}, {0, -0.05, 0, 0.05}, {0.06, -0.05, 0.06, 0.05}});
        break;
    case HexKind::Brush:
        wash(painter, hex, 0xc2d092, 200);
        drawAtSpots(painter, penOf(0x687f3c, 0.018),
                    {{0, 0.04, -0.06, -0.03}, {0, 0.04, 0, -0.05}, {0, 0.04, 0.06, -0.03}});
        break;
    case HexKind::Marsh:
        wash(painter, hex, 0xa9d0be, 220);
        drawAtSpots(painter, penOf(0x3d7a72, 0.016),
                    {{-0.08, 0.04, 0.08, 0.04},
                     {0, 0.04, 0, -0.05},
                     {-0.03, 0.04, -0.05, -0.02},
                     {0.03, 0.04, 0.05, -0.02}});
        break;
    case HexKind::Bridge:
        painter.setPen(penOf(0x3a332d, 0.028));
        for (const double hand : {-1.0, 1.0})
            painter.drawPolyline(QPolygonF(
                {{-0.3, 0.18 * hand}, {-0.21, 0.1 * hand}, {0.21, 0.1 * hand}, {0.3, 0.18 * hand}}));
        break;
    default:
        break;
    }
    if (face.isDepression) {
        QPen rim = penOf(0x4f7f96, 0.03, Qt::FlatCap);
        rim.setDashPattern({2.2, 1.4});
        painter.setPen(rim);
        painter.setBrush(QColor(0x7f, 0xa8, 0xb8, 50));
        painter.drawPolygon(QTransform::fromScale(0.8, 0.8).map(hex));
    }
}

void drawHachures(QPainter& painter, Slope slope, QPointF from, QPointF to)
{
    const bool isExtreme = slope == Slope::ExtremeUp;
    const QRgb ink = isExtreme ? 0x4a2410 : 0x7d4a1e;
    const QPointF along = to - from;
    const QPointF inward = -(from + to) * (isExtreme ? 0.19 : 0.14);
    const int count = isExtreme ? 4 : 6;
    const QPointF half = along * (isExtreme ? 0.085 : 0.036);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(ink));
    for (int index = 0; index < count; ++index) {
        const QPointF foot = from + along * (0.12 + 0.76 * (index + 0.5) / count);
        painter.drawPolygon(QPolygonF({foot - half, foot + half, foot + inward}));
    }
    painter.setPen(penOf(ink, isExtreme ? 0.04 : 0.016));
    painter.drawLine(from, to);
}

void drawBarrier(QPainter& painter, Barrier barrier, QPointF from, QPointF to)
{
    if (barrier == Barrier::Wall) {
        painter.setPen(penOf(0x3d3934, 0.075));
        painter.drawLine(from, to);
        painter.setPen(penOf(0xcfcac0, 0.04));
        painter.drawLine(from, to);
    } else if (barrier == Barrier::Hedge) {
        painter.setPen(penOf(0x27471f, 0.012));
        painter.setBrush(QColor(0x4c7f3a));
        for (int bush = 0; bush <= 8; ++bush)
            painter.drawEllipse(from + (to - from) * bush / 8, 0.044, 0.044);
    }
}

void drawRoad(QPainter& painter, QPointF middle)
{
    painter.setPen(penOf(0x6b4a32, 0.1, Qt::FlatCap));
    painter.drawLine(middle * 0.1, middle);
    painter.setPen(penOf(0xfdf6e3, 0.065));
    painter.drawLine(QPointF(), middle);
}

void drawChannel(QPainter& painter, QPointF middle)
{
    painter.setPen(penOf(0x5f94ad, 0.07));
    painter.drawLine(QPointF(), middle);
}

} // namespace defilade
