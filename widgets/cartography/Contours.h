#pragma once

#include "core/document/Document.h"
#include "widgets/cartography/MapScale.h"

#include <QPen>

class QImage;
class QPainter;

/// The landform as it is printed: contours as true lines, and steps of colour between them.
namespace defilade {

QPen contourPen(bool isHeavy, double pixelsPerPoint);
void drawContourLines(QPainter& painter, QRect pixels, const Document& map, const MapScale& scale);

/// A few bands of height whose edges are contours, darker upwards.
struct HeightBands {
    Decimetres first; ///< the bottom of the lowest
    Decimetres step;
    int count = 1;

    static HeightBands over(Decimetres lowest, Decimetres highest, Decimetres contourInterval);

    /// That colour as it shows in a band.
    QRgb tinted(QRgb colour, int band) const;
};

void tintHeights(QImage& image, QRect pixels, const Document& map, const MapScale& scale,
                 const HeightBands& bands);

} // namespace defilade
