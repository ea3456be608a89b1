#include "widgets/cartography/Landform.h"

#include "widgets/cartography/Field.h"

#include <QLocale>
#include <QPainter>
#include <QPainterPath>
#include <QtMath>

namespace defilade {
namespace {

/// Contours run this far under their level, so that ground lying exactly at one isn't inked all over.
constexpr float underLevel = 0.05F;

float saturated(float value)
{
    return std::min(1.0F, std::max(0.0F, value));
}

/// The ink of the nearest whole-numbered contour of `level`, which changes by 1 in `spacing` pixels.
float contourInk(float level, float spacing, float width, float pixelsPerPoint)
{
    const float nearest = float(int(level + 8192.5F) - 8192);
    const float crowding = saturated(spacing / pixelsPerPoint * 0.4F - 0.8F); // they fade before they merge
    return saturated(width / 2 + 0.5F - std::abs(level - nearest) * spacing) * crowding;
}

std::vector<float> smoothGround(const Lattice& lattice, const Document& map)
{
    return lattice.blurred(
        lattice.sample([&](Cell cell) { return float(map.terrain().groundAt(cell).value) * 0.1F; }));
}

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
        if (cover.isWay() || cover.standsForHouses)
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

Decimetres contourIntervalAt(const Document& map, const MapScale& scale)
{
    const double zoom = scale.pointsPerCell();
    return map.details().contourInterval * (zoom >= 1 ? 1 : zoom >= 0.45 ? 2 : zoom >= 0.2 ? 5 : 10);
}

void shadeLandform(QImage& image, QRect pixels, const Document& map, const MapScale& scale, MapThemes themes,
                   float shadowDepth)
{
    const Lattice lattice(map.size(), scale, pixels, false);
    const std::vector<float> ground = smoothGround(lattice, map);
    Field values(lattice, ground);
    Field slopes(lattice, ground, Field::Across::Slope);

    const auto interval = float(toMetres(contourIntervalAt(map, scale)).value);
    const float perMetre = interval > 0 ? 1 / interval : 0;
    const float opacity = interval > 0 && themes.contours ? 1 : 0;
    const auto point = float(scale.pixelsPerPoint);
    // Gentle ground must read too.
    const auto steepening = float(themes.shading ? 2.3 * scale.pixelsPerCell / cellSize.value : 0);
    const QColor contour = colourOf(ink::contour);
    const std::array line{float(contour.red()), float(contour.green()), float(contour.blue())};

    std::vector<float> heights;
    std::vector<float> eastward;
    std::vector<float> southward;
    for (int y = 0; y < pixels.height(); ++y) {
        const Lattice::Taps& taps = lattice.rows()[y];
        values.row(taps.first, taps.weights, heights);
        values.row(taps.first, taps.slopes, southward);
        slopes.row(taps.first, taps.weights, eastward);
        auto* out = reinterpret_cast<QRgb*>(image.scanLine(y));
        for (std::size_t x = 0; x < heights.size(); ++x) {
            const float steepness =
                std::sqrt(eastward[x] * eastward[x] + southward[x] * southward[x]) + 1e-7F;
            const float level = (heights[x] + underLevel) * perMetre;
            const float spacing = interval / steepness;
            const float inked =
                opacity * std::max(0.44F * contourInk(level, spacing, 0.8F * point, point),
                                   0.64F * contourInk(level / heavyContourEvery, spacing * heavyContourEvery,
                                                      1.3F * point, point));

            const float lean = steepness * steepening;
            const float lit =
                (1 + (eastward[x] + southward[x]) * steepening * 0.8F) / std::sqrt(1 + lean * lean) - 1;
            const float light = std::max(0.0F, lit) * 0.75F;
            const float shadow = shadowDepth * std::max(0.0F, -lit) / (1 + 1.5F * std::max(0.0F, -lit));
            // Shadows are cool and lights are warm.
            const auto channel = [&](int shift, float contourValue, float lightValue, float depth) {
                float value = float(int(out[x] >> shift & 255));
                value += (contourValue - value) * inked;
                value += (lightValue - value) * light;
                return QRgb(int(value * (1 - shadow * depth))) << shift;
            };
            out[x] = 0xff000000U | channel(16, line[0], 255, 0.66F) | channel(8, line[1], 252, 0.62F) |
                     channel(0, line[2], 232, 0.52F);
        }
    }
}

void forEachContourRow(QRect pixels, const Document& map, const MapScale& scale,
                       const std::function<void(int, std::span<const float>)>& take)
{
    const Lattice lattice(map.size(), scale, pixels, false);
    std::vector<float> ground = smoothGround(lattice, map);
    for (float& height : ground)
        height += underLevel;
    Field values(lattice, std::move(ground));
    std::vector<float> heights;
    for (int y = 0; y < pixels.height(); ++y) {
        values.row(lattice.rows()[y].first, lattice.rows()[y].weights, heights);
        take(y, heights);
    }
}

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
