#include "widgets/cartography/Patterns.h"

#include <QPainter>
#include <QRandomGenerator>

namespace defilade {
namespace {

/// A square holds this many symbols each way. They are drawn in units of their spacing.
constexpr int symbolsAcross = 8;

QColor coverage(double share)
{
    return QColor::fromRgbF(0, 0, 0, float(share));
}

void drawSymbol(QPainter& painter, Pattern pattern, double line, double variety)
{
    switch (pattern) {
    case Pattern::Trees: {
        const double radius = 0.27 + 0.07 * variety;
        painter.setPen(Qt::NoPen);
        painter.setBrush(coverage(0.55));
        painter.drawEllipse(QPointF(0.05, 0.06), radius, radius);
        painter.setCompositionMode(QPainter::CompositionMode_DestinationOut);
        painter.setBrush(coverage(0.55));
        painter.drawEllipse(QPointF(-0.02, -0.02), radius * 0.78, radius * 0.78);
        painter.setCompositionMode(QPainter::CompositionMode_SourceOver);
        break;
    }
    case Pattern::Tufts:
        painter.setPen(QPen(coverage(0.55), line * 0.8, Qt::SolidLine, Qt::RoundCap));
        if (variety < 0.45)
            painter.drawPolyline(QPolygonF({{-0.15, -0.16}, {0, 0.1}, {0.15, -0.16}}));
        else if (variety < 0.8)
            painter.drawEllipse(QPointF(), 0.03, 0.03);
        break;
    case Pattern::Stones:
        painter.setPen(QPen(coverage(0.6), line * 0.8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.setBrush(coverage(0.16));
        painter.rotate(variety * 2000);
        painter.scale(0.6 + 0.6 * variety, 0.6 + 0.6 * variety);
        painter.drawPolygon(QPolygonF({{-0.22, 0.14}, {-0.1, -0.17}, {0.15, -0.12}, {0.23, 0.15}}));
        break;
    case Pattern::Stipple:
        painter.setPen(Qt::NoPen);
        painter.setBrush(coverage(0.55));
        painter.rotate(variety * 360);
        for (const QPointF dot : {QPointF(0.28, 0), QPointF(-0.14, 0.25), QPointF(-0.14, -0.25)})
            painter.drawEllipse(dot, line * 0.65, line * 0.65);
        break;
    case Pattern::Reeds:
        painter.setPen(QPen(coverage(0.65), line * 0.8, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(QLineF(-0.3, 0.12, 0.3, 0.12));
        if (variety < 0.4)
            painter.drawLines(
                {QLineF(0, 0.1, 0, -0.3), QLineF(-0.09, 0.1, -0.22, -0.2), QLineF(0.09, 0.1, 0.22, -0.2)});
        break;
    default:
        break;
    }
}

/// Parallel lines that advance `lean` squares sideways for each three down, so that they meet up.
void drawRuling(QPainter& painter, int lean, double spacing, const QPen& pen)
{
    painter.setPen(pen);
    for (int index = -3 * symbolsAcross * 3; index < 3 * symbolsAcross * 3; ++index) {
        const double x = index * spacing;
        painter.drawLine(QLineF(x, -symbolsAcross, x + lean * symbolsAcross, 2 * symbolsAcross));
    }
}

QImage drawSquare(Pattern pattern, int period, double pixelsPerPoint, double strength)
{
    QImage square(period, period, QImage::Format_ARGB32_Premultiplied);
    square.fill(Qt::transparent);
    QPainter painter(&square);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setOpacity(strength);
    const double spacing = double(period) / symbolsAcross;
    const double line = std::max(pixelsPerPoint / spacing, 0.07);
    painter.scale(spacing, spacing);
    if (pattern == Pattern::Furrows)
        drawRuling(painter, 1, 8.0 / 15, QPen(coverage(0.24), line * 0.8));
    else if (pattern == Pattern::Hatch)
        drawRuling(painter, -3, 0.5, QPen(coverage(0.24), line * 0.7));
    else if (pattern > Pattern::Track)
        CellRect{0, 0, symbolsAcross, symbolsAcross}.grown(1).forEach([&](Cell at) {
            QRandomGenerator random((at.col + symbolsAcross) % symbolsAcross +
                                    (at.row + symbolsAcross) % symbolsAcross * symbolsAcross);
            const double scatter = pattern == Pattern::Trees ? 0.14 : 0.5;
            const double east = (random.generateDouble() - 0.5) * scatter;
            const double south = (random.generateDouble() - 0.5) * scatter;
            painter.save();
            painter.translate(at.col + (at.row & 1) * 0.5 + east, at.row + 0.5 + south);
            drawSymbol(painter, pattern, line, random.generateDouble());
            painter.restore();
        });
    painter.end();
    return square.convertToFormat(QImage::Format_Alpha8);
}

} // namespace

Patterns::Patterns(const MapScale& scale)
    : m_scale(scale),
      m_period(int(symbolsAcross * std::max(1.0, std::clamp(4 + scale.pointsPerCell() * 1.1, 7.0, 20.0) *
                                                     scale.pixelsPerPoint)))
{
}

const QImage& Patterns::squareOf(Pattern pattern) const
{
    Square& square = m_squares[int(pattern)];
    std::call_once(square.isDrawn, [&] {
        // From afar, patches are smaller than their symbols, which would only be noise.
        const double strength = std::clamp(m_scale.pointsPerCell() * 0.45, 0.3, 1.0);
        square.coverage = drawSquare(pattern, m_period, m_scale.pixelsPerPoint, strength);
    });
    return square.coverage;
}

QImage Patterns::inked(Pattern pattern, const QColor& ink) const
{
    QImage square(m_period, m_period, QImage::Format_ARGB32);
    for (int y = 0; y < m_period; ++y)
        std::transform(
            row(pattern, y), row(pattern, y) + m_period, reinterpret_cast<QRgb*>(square.scanLine(y)),
            [colour = ink.rgb() & RGB_MASK](uchar coverage) { return colour | QRgb(coverage) << 24; });
    return square;
}

QColor inkFor(Rgb cover)
{
    const QColor colour = colourOf(cover);
    const float value = colour.valueF() < 0.3F ? 0.7F : colour.valueF() * 0.56F;
    return QColor::fromHsvF(colour.hsvHueF(), std::min(1.0F, colour.hsvSaturationF() * 1.7F + 0.05F), value)
        .toRgb();
}

} // namespace defilade
