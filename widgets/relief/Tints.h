#pragma once

#include "widgets/relief/Gl.h"
#include "widgets/scene/QuadTree.h"
#include "widgets/view/LayerStack.h"

#include <QOpenGLTexture>

namespace defilade {

/// The layers' tints as a texture for each quad in view: a texel a cell, or finer if a layer asks for it.
class Tints {
public:
    explicit Tints(Gl& gl) : m_gl(gl) {}

    void invalidate() { ++m_version; }
    void prepare(const ReliefPlan& plan, const LayerStack& layers, MapSize map);
    bool isEmpty() const { return m_tints.empty(); }
    /// Binds the quad's texture, and returns the scale and offset from its mesh to that texture.
    QVector4D bind(const Quad& quad);

private:
    struct Tint {
        QOpenGLTexture texture{QOpenGLTexture::Target2D};
        QVector4D mapping;
        std::uint64_t version = 0;
    };

    Gl& m_gl;
    std::map<Quad, Tint> m_tints;
    std::uint64_t m_version = 1;
    MapLayer::Tinting m_tinting = MapLayer::Tinting::None;
};

} // namespace defilade
