#pragma once

#include "core/terrain/Grid.h"
#include "widgets/export/Preview.h"

namespace defilade {

/// A raster, a cell to a pixel, in the colours that `colourAt` gives on another thread.
inline Preview::Scene cellScene(MapSize size, std::function<QRgb(Cell)> colourAt)
{
    return {QSizeF(size.columns, size.rows),
            [size, colourAt = std::move(colourAt)](double zoom, QRect pixels, Progress&) {
                QImage image(pixels.size(), QImage::Format_RGB32);
                for (int y = 0; y < image.height(); ++y) {
                    auto* row = reinterpret_cast<QRgb*>(image.scanLine(y));
                    for (int x = 0; x < image.width(); ++x)
                        row[x] = 0xff000000U | colourAt(size.clamped({int((pixels.left() + x) / zoom),
                                                                      int((pixels.top() + y) / zoom)}));
                }
                return image;
            },
            false};
}

} // namespace defilade
