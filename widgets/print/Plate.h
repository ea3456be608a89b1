#pragma once

#include "core/terrain/Progress.h"
#include "widgets/cartography/MapStyle.h"
#include "widgets/print/Key.h"

namespace defilade {

/// The map as it is printed, at one resolution: the style's own picture of the ground, and lines and text
/// over it. Any part of it can be drawn alone, on any thread. Painters are in its pixels.
class Plate {
public:
    /// What lies over the ground, from the bottom up.
    enum class Ink {
        Contours,
        Ways,
        Structures,
        Hexsides,
        Overlay,
        Hexes,
        CentreDots,
        ContourLabels,
        HexNumbers,
        Names,
        Markers
    };

    /// It refers to `subject`.
    Plate(const Subject& subject, const PrintSetup& setup);

    const MapScale& scale() const { return m_style.scale(); }
    double pixelsPerMillimetre() const { return m_setup.dotsPerInch / inch.value; }
    QRectF bounds() const { return scale().toPixels(m_subject.map.size().bounds()); }
    /// Those that the setup asks for and the map has.
    const QList<Ink>& inks() const { return m_inks; }

    /// Everything. Progress advances by `share`.
    void draw(QPainter& painter, QRect pixels, Progress& progress, double share) const;
    void draw(QPainter& painter, QRect pixels, Ink ink) const;
    /// For a file with layers: the light and tints, to lay over flat cover.
    QImage landform(QRect pixels) const;

    /// One for each entry of the key; null where it has none.
    const QList<QImage>& swatches() const { return m_swatches; }

private:
    QImage ground(QRect pixels) const;
    void shade(QImage& image, QRect pixels) const;
    void drawOverlay(QPainter& painter, QRect pixels) const;
    bool isClearOfHexMarks(QPointF pixel) const;

    const Subject& m_subject;
    PrintSetup m_setup;
    MapStyle m_style;
    HeightBands m_bands;
    QList<Ink> m_inks;
    QList<QImage> m_swatches;
};

/// Covers `area` with pieces no larger than `most`, in reading order.
QList<QRect> piecesOf(QRect area, QSize most);

} // namespace defilade
