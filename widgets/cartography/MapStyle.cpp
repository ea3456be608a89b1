#include "widgets/cartography/MapStyle.h"

#include "widgets/cartography/CoverWash.h"
#include "widgets/cartography/Landform.h"
#include "widgets/cartography/StructureSymbols.h"
#include "widgets/cartography/Ways.h"

#include <QPainter>

namespace defilade {
namespace {

void drawCellGrid(QPainter& painter, CellRect area, const MapScale& scale)
{
    const QRect box = scale.toPixels(area).toRect();
    const QColor line(60, 50, 40, 34);
    for (int col = area.left; col < area.right; ++col)
        painter.fillRect(qRound(col * scale.pixelsPerCell), box.top(), 1, box.height(), line);
    for (int row = area.top; row < area.bottom; ++row)
        painter.fillRect(box.left(), qRound(row * scale.pixelsPerCell), box.width(), 1, line);
}

constexpr MapSize swatchMap{9, 9};

QImage swatchOf(const Document& map, QSize size, double pixelsPerPoint, double pointsPerCell)
{
    const MapScale scale{pointsPerCell * pixelsPerPoint, pixelsPerPoint};
    QRect pixels(QPoint(), size * pixelsPerPoint);
    pixels.moveCenter(scale.toPixels(centreOf({4, 4})).toPoint() - QPoint(1, 1));
    QImage swatch = MapStyle(scale).draw(map, pixels);
    QPainter frame(&swatch);
    frame.setPen(QColor(0, 0, 0, 70));
    frame.drawRect(swatch.rect().adjusted(0, 0, -1, -1));
    frame.end();
    swatch.setDevicePixelRatio(pixelsPerPoint);
    return swatch;
}

} // namespace

QImage MapStyle::draw(const Document& map, QRect pixels, MapThemes themes) const
{
    QImage image(pixels.size(), QImage::Format_RGB32);
    washCover(image, pixels, map, m_scale, m_patterns, themes);
    if (themes.shading || themes.contours)
        shadeLandform(image, pixels, map, m_scale, themes);

    QPainter painter(&image);
    painter.translate(-pixels.topLeft());
    const CellRect area = m_scale.symbolCellsOver(pixels);
    if (m_scale.showsCells())
        drawCellGrid(painter, area, m_scale);
    if (themes.ways)
        drawWays(painter, area, map, m_scale);
    if (themes.structures && m_scale.showsSymbols())
        drawStructures(painter, area, map.terrain(), m_scale);
    return image;
}

QImage swatchOf(const Catalogue& catalogue, CoverCode cover, QSize size, double pixelsPerPoint,
                double pointsPerCell)
{
    Layers layers = Layers::flat(swatchMap, 0_dm);
    layers.cover.fill(catalogue[cover].isWay() ? CellRect{0, 4, 9, 5} : swatchMap.bounds(), cover);
    // A way must run right across, and be no wider than the swatch.
    pointsPerCell =
        std::clamp(pointsPerCell, catalogue[cover].isWay() ? 4.5 : 2, catalogue[cover].isWay() ? 9.0 : 20);
    return swatchOf(Document(layers, catalogue), size, pixelsPerPoint, pointsPerCell);
}

QImage swatchOf(const Catalogue& catalogue, StructureCode structure, QSize size, double pixelsPerPoint)
{
    const bool isHouse =
        catalogue[structure].form == StructureForm::Building && structure != StructureCode::Pillbox;
    Structure sample{structure};
    CellRect::of({4, 4}).grown(structure == StructureCode::Pillbox ? 0 : 1).forEach([&](Cell cell) {
        if (isHouse || cell.row == 4)
            sample.cells.push_back(cell);
    });
    Document map(Layers::flat(swatchMap, 0_dm), catalogue);
    map.add(sample);
    map.settle();
    return swatchOf(map, size, pixelsPerPoint, isHouse ? 4 : structure == StructureCode::Pillbox ? 11 : 6);
}

} // namespace defilade
