#pragma once

#include "widgets/view/LayerStack.h"

#include <map>

class QPainter;

namespace defilade {

/// The map's picture at one scale, kept in tiles around what is on screen.
class TileCache {
public:
    void invalidate(const Change& change);
    /// Brings the tiles under `pixels` up to date, on all cores.
    void prepare(const LayerStack& layers, MapSize map, const MapScale& scale, QRect pixels);
    /// What `prepare` made, in the picture's own pixels.
    void paint(QPainter& painter, QRect pixels) const;

private:
    struct Tile : MapTile {
        QImage image;
    };

    std::optional<MapStyle> m_style;
    std::map<Cell, Tile> m_tiles;
};

} // namespace defilade
