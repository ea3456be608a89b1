#pragma once

#include "widgets/relief/Gl.h"
#include "widgets/scene/QuadTree.h"
#include "widgets/view/LayerStack.h"

#include <QDeadlineTimer>
#include <QOpenGLTexture>

namespace defilade {

/// The map's picture as a texture for each quad. A quad whose own isn't drawn yet borrows an ancestor's.
class Drapes {
public:
    Drapes(Gl& gl, const LayerStack& layers, double pixelRatio)
        : m_gl(gl), m_layers(layers), m_pixelRatio(pixelRatio > 1.4 ? 2 : 1)
    {
    }

    void invalidate(const Change& change);
    /// Redraws what is stale under the plan, and adds missing drapes until the deadline.
    /// Returns whether every quad now has its own.
    bool prepare(const ReliefPlan& plan, const Quad& root, QDeadlineTimer deadline);
    /// Binds the quad's texture, and returns the scale and offset from its mesh to that texture.
    QVector3D bind(const Quad& quad);

private:
    struct Drape : MapTile {
        const MapStyle* style;
        std::unique_ptr<QOpenGLTexture> texture;
        std::uint64_t lastUsed = 0;
    };

    Drape& add(const Quad& quad);
    std::pair<const Quad, Drape>& servingEntry(Quad quad);
    void redraw(const std::vector<Drape*>& drapes);

    Gl& m_gl;
    const LayerStack& m_layers;
    int m_pixelRatio;
    std::map<int, MapStyle> m_styles; ///< by quad side
    std::map<Quad, Drape> m_drapes;
    std::uint64_t m_frame = 0;
};

/// Once a cache holds more than `most`, drops what wasn't used in the latest frames.
template <typename Cache>
void trim(Cache& cache, std::size_t most, std::uint64_t frame)
{
    for (std::uint64_t age = 256; cache.size() > most && age > 0; age /= 2)
        std::erase_if(cache, [&](const auto& entry) { return entry.second.lastUsed + age <= frame; });
}

} // namespace defilade
