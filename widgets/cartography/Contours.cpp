#include "widgets/cartography/Contours.h"

#include "widgets/cartography/Isolines.h"
#include "widgets/cartography/Landform.h"

#include <QPainter>

namespace defilade {
namespace {

constexpr int blockSide = 1500; ///< samples that are traced at once
constexpr int mostBands = 7;

/// In levels for each sample.
float slopeAt(const std::vector<float>& levels, MapSize size, QPointF place)
{
    const int col = std::clamp(int(place.x()), 0, size.columns - 2);
    const std::size_t index = std::size_t(std::clamp(int(place.y()), 0, size.rows - 2)) * size.columns + col;
    return std::hypot(levels[index + 1] - levels[index], levels[index + size.columns] - levels[index]);
}

/// Draws the stretches of a line for which `hasRoom` holds.
void drawWhere(QPainter& painter, const QPolygonF& line, const QTransform& toPixels, const auto& hasRoom)
{
    QPolygonF stretch;
    for (qsizetype index = 0; index <= line.size(); ++index) {
        if (index < line.size() && hasRoom(line[index])) {
            stretch << toPixels.map(line[index]);
            continue;
        }
        if (stretch.size() > 1)
            painter.drawPolyline(stretch);
        stretch.clear();
    }
}

} // namespace

QPen contourPen(bool isHeavy, double pixelsPerPoint)
{
    QColor colour = colourOf(ink::contour);
    colour.setAlpha(isHeavy ? 235 : 190);
    return {colour, (isHeavy ? 1.05 : 0.5) * pixelsPerPoint, Qt::SolidLine, Qt::FlatCap, Qt::BevelJoin};
}

void drawContourLines(QPainter& painter, QRect pixels, const Document& map, const MapScale& scale)
{
    const auto interval = float(toMetres(contourIntervalAt(map, scale)).value);
    if (interval == 0)
        return;
    // A sample every point and a half is smoother than the eye can tell.
    const MapScale sampling{std::min(scale.pointsPerCell() / 1.5, 8.0)};
    const double pitch = scale.pixelsPerCell / sampling.pixelsPerCell;
    const double crowded = pitch / (1.3 * scale.pixelsPerPoint); // where lines would run together
    const QRect all = QRectF(QPointF(pixels.topLeft()) / pitch, QSizeF(pixels.size()) / pitch)
                          .toAlignedRect()
                          .adjusted(-2, -2, 2, 2);
    painter.setRenderHint(QPainter::Antialiasing);
    for (int top = all.top(); top < all.bottom(); top += blockSide)
        for (int left = all.left(); left < all.right(); left += blockSide) {
            const QRect block = QRect(left, top, blockSide + 1, blockSide + 1) & all;
            const MapSize size{block.width(), block.height()};
            std::vector<float> levels;
            forEachContourRow(block, map, sampling,
                              [&](int, std::span<const float> heights, std::span<const float>) {
                                  for (const float height : heights)
                                      levels.push_back(height / interval);
                              });
            const QTransform toPixels(pitch, 0, 0, pitch, (left + 0.5) * pitch, (top + 0.5) * pitch);
            for (const auto& [level, lines] : isolinesOf(levels, size, 0.15 / pitch)) {
                const bool isHeavy = level % heavyContourEvery == 0;
                painter.setPen(contourPen(isHeavy, scale.pixelsPerPoint));
                for (const QPolygonF& line : lines)
                    drawWhere(painter, line, toPixels, [&](QPointF place) {
                        const Cell cell = map.size().clamped(cellAt(scale.toMap(toPixels.map(place))));
                        return slopeAt(levels, size, place) < crowded * (isHeavy ? heavyContourEvery : 1) &&
                               !isWater(map.catalogue()[map.terrain().coverAt(cell)]);
                    });
            }
        }
}

HeightBands HeightBands::over(Decimetres lowest, Decimetres highest, Decimetres contourInterval)
{
    const Decimetres unit = contourInterval > 0_dm ? contourInterval : 10_dm;
    for (int power = 1;; power *= 10)
        for (const int multiple : {1, 2, 5}) {
            const Decimetres step = unit * multiple * power;
            const auto first = int(std::floor(lowest / step));
            if (const int count = int(std::floor(highest / step)) - first + 1; count <= mostBands)
                return {step * first, step, count};
        }
}

QRgb HeightBands::tinted(QRgb colour, int band) const
{
    const int share = 256 * std::clamp(band, 0, count - 1) / std::max(count - 1, 4);
    const auto darkened = [share](int value, int most) { return value * (65536 - share * most) >> 16; };
    return qRgb(darkened(qRed(colour), 22), darkened(qGreen(colour), 50), darkened(qBlue(colour), 86));
}

void tintHeights(QImage& image, QRect pixels, const Document& map, const MapScale& scale,
                 const HeightBands& bands)
{
    const auto first = float(toMetres(bands.first).value);
    const auto perMetre = float(1 / toMetres(bands.step).value);
    forEachContourRow(pixels, map, scale,
                      [&](int y, std::span<const float> heights, std::span<const float> land) {
                          auto* out = reinterpret_cast<QRgb*>(image.scanLine(y));
                          for (std::size_t x = 0; x < heights.size(); ++x)
                              if (land[x] > 0.5F)
                                  out[x] = bands.tinted(out[x], int((heights[x] - first) * perMetre));
                      });
}

} // namespace defilade
