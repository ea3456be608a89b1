#pragma once

#include "core/terrain/Catalogue.h"
#include "core/terrain/Grid.h"

#include <QColor>
#include <QRect>

namespace defilade {

/// How the map falls on a plane of pixels whose origin is the map's north-west corner.
struct MapScale {
    double pixelsPerCell = 1;
    double pixelsPerPoint = 1; ///< for line widths, patterns and text; a point is a pixel at 100% scaling
    bool mayShowCells = true;

    double pointsPerCell() const { return pixelsPerCell / pixelsPerPoint; }
    bool showsCells() const { return mayShowCells && pointsPerCell() >= 22; }
    /// Closer in, ways and structures are drawn as symbols; further out they are only tinted pixels.
    bool showsSymbols() const { return pixelsPerCell >= 1.25; }

    QPointF toPixels(MapPoint point) const
    {
        return QPointF(point.x, point.y) * (pixelsPerCell / cellSize.value);
    }
    MapPoint toMap(QPointF pixel) const
    {
        return MapPoint{pixel.x(), pixel.y()} * (cellSize.value / pixelsPerCell);
    }
    QRectF toPixels(CellRect area) const
    {
        return {toPixels(cornerOf({area.left, area.top})), toPixels(cornerOf({area.right, area.bottom}))};
    }

    CellRect cellsUnder(QRect pixels) const
    {
        return CellRect::spanning(cellAt(toMap(pixels.topLeft())),
                                  cellAt(toMap(pixels.bottomRight() + QPoint(1, 1))));
    }

    /// Those whose ways and structures can show there.
    CellRect symbolCellsOver(QRect pixels) const
    {
        return cellsUnder(pixels).grown(2 + int(3 / pointsPerCell()));
    }

    /// Smoothing and symbols carry a cell's influence this far.
    int reachInCells() const
    {
        return int(std::ceil(4 * std::max(1.0, std::ceil(1 / pixelsPerCell)) + 3 / pointsPerCell()));
    }
    /// The pixels that can change when `area` does.
    QRect pixelsAffectedBy(CellRect area) const
    {
        return toPixels(area.grown(reachInCells())).toAlignedRect();
    }

    friend bool operator==(const MapScale&, const MapScale&) = default;
};

/// Which of the picture's own parts are drawn.
struct MapThemes {
    bool cover = true;
    bool shading = true;
    bool contours = true;
    bool ways = true;
    bool structures = true;

    friend bool operator==(MapThemes, MapThemes) = default;
};

inline QColor colourOf(Rgb colour)
{
    return QColor::fromRgb(colour);
}

/// The colours that aren't the catalogue's.
namespace ink {
inline constexpr Rgb contour = 0x9a6a3a;
inline constexpr Rgb casing = 0x6b4a32;
inline constexpr Rgb outline = 0x2f2a26;
inline constexpr Rgb paper = 0xf6f0dd;
} // namespace ink

} // namespace defilade
