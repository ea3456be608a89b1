#include "widgets/view/MapLayer.h"

#include <QPainter>

namespace defilade {

void MapLayer::setVisible(bool isVisible)
{
    if (std::exchange(m_isVisible, isVisible) != isVisible)
        Q_EMIT visibilityChanged();
}

void tintRows(QPainter& painter, CellRect area, const MapScale& scale,
              const std::function<void(Cell, int, std::span<QRgb>)>& fill)
{
    const int stride = int(std::ceil(1 / scale.pixelsPerCell));
    area.left -= area.left % stride; // so that panning doesn't make it shimmer
    area.top -= area.top % stride;
    QImage image((area.width() + stride - 1) / stride, (area.height() + stride - 1) / stride,
                 QImage::Format_ARGB32_Premultiplied);
    for (int y = 0; y < image.height(); ++y)
        fill({area.left, area.top + y * stride}, stride,
             {reinterpret_cast<QRgb*>(image.scanLine(y)), std::size_t(image.width())});
    painter.drawImage(scale.toPixels(area), image);
}

} // namespace defilade
