#pragma once

#include "core/document/Document.h"
#include "widgets/cartography/Patterns.h"

namespace defilade {

/// The one picture of the map, at one scale: for the plan view, the drape on the relief, and swatches.
/// Any rectangle of it can be drawn alone, on any thread, and matches its neighbours.
class MapStyle {
public:
    explicit MapStyle(const MapScale& scale) : m_scale(scale), m_patterns(scale) {}

    const MapScale& scale() const { return m_scale; }
    /// Everything but the contour labels, which `drawContourLabels` adds where text is wanted.
    QImage draw(const Document& map, QRect pixels, MapThemes themes = {}) const;

private:
    MapScale m_scale;
    Patterns m_patterns;
};

/// A piece of a picture that is kept, and redrawn only where the map has changed.
struct MapTile {
    QRect pixels;
    QRect stale = pixels;

    void invalidate(const Change& change, const MapScale& scale)
    {
        for (const CellRect area : change.areas)
            stale |= scale.pixelsAffectedBy(area) & pixels;
        if (change.look)
            stale = pixels;
    }
};

/// Small samples of the style, `size` points large.
QImage swatchOf(const Catalogue& catalogue, CoverCode cover, QSize size, double pixelsPerPoint,
                double pointsPerCell = 4.5);
QImage swatchOf(const Catalogue& catalogue, StructureCode structure, QSize size, double pixelsPerPoint);

} // namespace defilade
