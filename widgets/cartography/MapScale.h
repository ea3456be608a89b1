#pragma once

#include "core/terrain/Grid.h"
#include "widgets/cartography/Ink.h"

#include <QRect>

namespace defilade {

/// How the map falls on a plane of pixels whose origin is the map's north-west corner.
struct MapScale {
    /// How far along an edge each step of the cells is spread.
    static constexpr int easedCells = 5;

    double pixelsPerCell = 1;
    double pixelsPerPoint = 1; ///< for line widths, patterns and text; a point is a pixel at 100% scaling
    bool mayShowCells = true;

    double pointsPerCell() const { return pixelsPerCell / pixelsPerPoint; }
    bool showsCells() const { return mayShowCells && pointsPerCell() >= 22; }
    /// Closer in, ways and structures are drawn as symbols; further out they are only tinted pixels.
    bool showsSymbols() const { return pixelsPerCell >= 1.25; }

    bool easesEdges() const { return showsSymbols() && !showsCells(); }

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
        return int(std::ceil(4 * std::max(1.0, std::ceil(1 / pixelsPerCell)) + 3 / pointsPerCell())) +
               (easesEdges() ? easedCells - 1 : 0);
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

} // namespace defilade
