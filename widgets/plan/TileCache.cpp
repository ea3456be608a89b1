#include "widgets/plan/TileCache.h"

#include <QPainter>

#include <tbb/parallel_for_each.h>

namespace defilade {
namespace {

constexpr int side = 192;

} // namespace

void TileCache::invalidate(const Change& change)
{
    if (change.wholeMap)
        m_tiles.clear();
    for (auto& [place, tile] : m_tiles)
        tile.invalidate(change, m_style->scale());
}

void TileCache::prepare(const LayerStack& layers, MapSize map, const MapScale& scale, QRect pixels)
{
    if (!m_style || m_style->scale() != scale) {
        m_style.emplace(scale);
        m_tiles.clear();
    }
    const QRect sheet = scale.toPixels(map.bounds()).toAlignedRect();
    pixels &= sheet;
    if (pixels.isEmpty())
        return;
    const CellRect wanted = CellRect::spanning({pixels.left() / side, pixels.top() / side},
                                               {pixels.right() / side, pixels.bottom() / side});
    std::erase_if(m_tiles, [&](const auto& entry) { return !wanted.grown(4).contains(entry.first); });

    std::vector<Tile*> stale;
    wanted.forEach([&](Cell place) {
        Tile& tile =
            m_tiles.try_emplace(place, Tile{{QRect(place.col * side, place.row * side, side, side) & sheet}})
                .first->second;
        if (!tile.stale.isEmpty())
            stale.push_back(&tile);
    });
    tbb::parallel_for_each(stale, [&](Tile* tile) {
        const QImage fresh = layers.picture(*m_style, tile->stale);
        if (tile->stale == tile->pixels)
            tile->image = fresh;
        else
            QPainter(&tile->image).drawImage(tile->stale.topLeft() - tile->pixels.topLeft(), fresh);
        tile->stale = {};
    });
}

void TileCache::paint(QPainter& painter, QRect pixels) const
{
    for (const auto& [place, tile] : m_tiles)
        if (tile.pixels.intersects(pixels))
            painter.drawImage(tile.pixels.topLeft(), tile.image);
}

} // namespace defilade
