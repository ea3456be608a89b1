#include "widgets/print/Plate.h"

#include "core/hex/HexSurvey.h"
#include "widgets/cartography/ContourLabels.h"
#include "widgets/cartography/Landform.h"
#include "widgets/cartography/PlaceNames.h"
#include "widgets/cartography/StructureSymbols.h"
#include "widgets/cartography/Ways.h"

#include <QPainter>

#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

namespace defilade {
namespace {

MapScale scaleOf(const PrintSetup& setup)
{
    const double pixelsPerPoint = setup.dotsPerInch / pointsPerInch;
    return {setup.pointsPerCell() * pixelsPerPoint, pixelsPerPoint, false};
}

QList<Plate::Ink> inksFor(const Subject& subject, const PrintSetup& setup)
{
    using enum Plate::Ink;
    const bool hasBoard = subject.hexes != nullptr;
    const bool hasContours = contourIntervalOf(subject, setup) > 0_dm;
    const bool hasSymbols = scaleOf(setup).showsSymbols(); // or they are part of the ground
    const auto wants = [&](Extras any) { return setup.extras.testAnyFlags(any); };
    QList<Plate::Ink> inks;
    for (const auto& [ink, shows] : {std::pair{Contours, hasContours},
                                     {Ways, hasSymbols},
                                     {Structures, hasSymbols && !subject.structures.isEmpty()},
                                     {Hexsides, hasBoard && wants(Extra::Hexsides | Extra::HexTerrain)},
                                     {Overlay, !subject.tint.isNull()},
                                     {Hexes, hasBoard && wants(Extra::Hexes)},
                                     {CentreDots, hasBoard && wants(Extra::CentreDots)},
                                     {ContourLabels, hasContours && wants(Extra::ContourLabels)},
                                     {HexNumbers, hasBoard && wants(Extra::HexNumbers | Extra::HexLevels)},
                                     {Names, wants(Extra::Names) && subject.map.part<Labels>()},
                                     {Markers, wants(Extra::Markers)}})
        if (shows)
            inks << ink;
    return inks;
}

} // namespace

QList<QRect> piecesOf(QRect area, QSize most)
{
    QList<QRect> pieces;
    for (int top = area.top(); top <= area.bottom(); top += most.height())
        for (int left = area.left(); left <= area.right(); left += most.width())
            pieces << (QRect({left, top}, most) & area);
    return pieces;
}

Plate::Plate(const Subject& subject, const PrintSetup& setup)
    : m_subject(subject),
      m_setup(setup),
      m_style(scaleOf(setup)),
      m_bands(heightBandsOf(subject, setup)),
      m_inks(inksFor(subject, setup))
{
    if (!setup.extras.testFlag(Extra::Margin))
        return;
    const double pixelsPerPoint = std::clamp(scale().pixelsPerPoint, 1.0, 6.0);
    for (const KeyEntry& entry : keyOf(subject, setup))
        m_swatches << (entry.swatch ? entry.swatch(pixelsPerPoint) : QImage());
}

void Plate::shade(QImage& image, QRect pixels) const
{
    if (m_bands.count > 1)
        tintHeights(image, pixels, m_subject.map, scale(), m_bands);
    // Ink is darker than light, and the tints already show the hills.
    shadeLandform(image, pixels, m_subject.map, scale(), {.contours = false},
                  m_bands.count > 1 ? 0.62F : 0.85F);
}

QImage Plate::ground(QRect pixels) const
{
    const bool isFar = !scale().showsSymbols();
    QImage image = m_style.draw(m_subject.map, pixels,
                                {.shading = false, .contours = false, .ways = isFar, .structures = isFar});
    shade(image, pixels);
    return image;
}

QImage Plate::landform(QRect pixels) const
{
    // The thinnest wash that does to the paper's colour what the shading does.
    const QColor paper = colourOf(m_subject.map.catalogue()[CoverCode::Open].colour);
    QImage image(pixels.size(), QImage::Format_ARGB32_Premultiplied);
    image.fill(paper);
    shade(image, pixels);
    const std::array from{float(paper.red()), float(paper.green()), float(paper.blue())};
    for (QRgb& pixel : std::span(reinterpret_cast<QRgb*>(image.bits()), image.sizeInBytes() / sizeof(QRgb))) {
        const std::array to{float(qRed(pixel)), float(qGreen(pixel)), float(qBlue(pixel))};
        float alpha = 0;
        for (int channel = 0; channel < 3; ++channel)
            if (const float change = to[channel] - from[channel]; change != 0)
                alpha = std::max(alpha, change / ((change > 0 ? 255.0F : 0.0F) - from[channel]));
        const auto level = [&](int channel) {
            return int(to[channel] - from[channel] * (1 - alpha) + 0.01F);
        };
        pixel = qRgba(level(0), level(1), level(2), qRound(alpha * 255));
    }
    return image;
}

void Plate::draw(QPainter& painter, QRect pixels, Progress& progress, double share) const
{
    const QList<QRect> pieces = piecesOf(pixels, {2048, 1024});
    const qsizetype batch = tbb::this_task_arena::max_concurrency();
    for (qsizetype first = 0; first < pieces.size(); first += batch) {
        std::vector<QImage> images(std::min(batch, pieces.size() - first));
        // They overlap, or a PDF viewer would show hairlines between them.
        tbb::parallel_for(std::size_t{0}, images.size(), [&](std::size_t index) {
            images[index] = ground(pieces[first + qsizetype(index)].adjusted(0, 0, 4, 4) & pixels);
        });
        for (std::size_t index = 0; index < images.size(); ++index) {
            painter.drawImage(pieces[first + qsizetype(index)].topLeft(), images[index]);
            progress.advance(share * 0.8 / double(pieces.size()));
        }
    }
    for (const Ink ink : m_inks) {
        draw(painter, pixels, ink);
        progress.advance(share * 0.2 / double(m_inks.size()));
    }
}

void Plate::draw(QPainter& painter, QRect pixels, Ink ink) const
{
    const Document& map = m_subject.map;
    const double point = scale().pixelsPerPoint;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    switch (ink) {
    case Ink::Contours:
        drawContourLines(painter, pixels, map, scale());
        break;
    case Ink::Ways:
        drawWays(painter, scale().symbolCellsOver(pixels), map, scale());
        break;
    case Ink::Structures:
        drawStructures(painter, scale().symbolCellsOver(pixels), map.terrain(), scale(),
                       [this](Cell wall) { return m_subject.isLeftToHexsides(wall, m_setup.extras); });
        break;
    case Ink::Overlay:
        drawOverlay(painter, pixels);
        break;
    case Ink::Hexsides:
        m_subject.drawHexes(painter, pixels, scale(), m_setup.extras & (Extra::Hexsides | Extra::HexTerrain));
        break;
    case Ink::Hexes:
        m_subject.drawHexes(painter, pixels, scale(), Extra::Hexes);
        break;
    case Ink::CentreDots:
        m_subject.drawHexes(painter, pixels, scale(), Extra::CentreDots);
        break;
    case Ink::HexNumbers:
        m_subject.drawHexes(painter, pixels, scale(),
                            m_setup.extras & (Extra::HexNumbers | Extra::HexLevels));
        break;
    case Ink::ContourLabels:
        drawContourLabels(painter, pixels, map, scale(),
                          [this](QPointF pixel) { return isClearOfHexMarks(pixel); });
        break;
    case Ink::Names:
        drawPlaceNames(painter, pixels, map, scale());
        break;
    case Ink::Markers:
        painter.scale(point, point);
        paintMarkers(painter, m_subject.markers, PaperView(scale().pointsPerCell()),
                     {{}, bounds().size() / point});
        break;
    }
    painter.restore();
}

bool Plate::isClearOfHexMarks(QPointF pixel) const
{
    if (!m_subject.hexes || !m_setup.extras.testFlag(Extra::HexNumbers))
        return true;
    const HexFrame& frame = m_subject.hexes->frame();
    const double width = m_subject.hexes->board().layout.width / cellSize * scale().pixelsPerCell;
    const QPointF centre = scale().toPixels(frame.centreOf(frame.hexAt(scale().toMap(pixel))));
    // Numbers lie along the top of each hex, so the bottom of the one above is out too.
    const QPointF offset = (pixel - centre) / width;
    const double room = 6 * scale().pixelsPerPoint / width;
    return width < 28 * scale().pixelsPerPoint || std::abs(offset.x()) > 0.25 + room ||
           (offset.y() > room - 0.3 && offset.y() < 0.58 - room && std::hypot(offset.x(), offset.y()) > room);
}

void Plate::drawOverlay(QPainter& painter, QRect pixels) const
{
    const QImage& tint = m_subject.tint;
    const QTransform toPlate =
        QTransform::fromScale(bounds().width() / tint.width(), bounds().height() / tint.height());
    const QRect part =
        toPlate.inverted().mapRect(QRectF(pixels)).toAlignedRect().adjusted(-2, -2, 2, 2) & tint.rect();
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(toPlate.mapRect(QRectF(part)), tint.copy(part));
}

} // namespace defilade
