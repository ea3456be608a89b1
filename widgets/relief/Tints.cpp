#include "widgets/relief/Tints.h"

#include <tbb/parallel_for.h>

namespace defilade {

void Tints::prepare(const ReliefPlan& plan, const OverlayStyle& style, MapSize map)
{
    std::erase_if(m_tints, [&](const auto& entry) {
        return style.isEmpty() || std::ranges::count(plan.quads, entry.first, &QuadPlan::quad) == 0;
    });
    if (style.isEmpty())
        return;
    std::vector<Quad> stale;
    for (const QuadPlan& next : plan.quads)
        if (std::exchange(m_tints[next.quad].version, m_version) != m_version)
            stale.push_back(next.quad);
    const auto strideOf = [](const Quad& quad) { return std::max(1, quad.side / QuadTree::drapePoints); };
    std::vector<QImage> images(stale.size());
    tbb::parallel_for(std::size_t{0}, stale.size(), [&](std::size_t index) {
        images[index] = style.image(CellRect::spanning(stale[index].origin, stale[index].last(map)),
                                    strideOf(stale[index]));
    });
    for (std::size_t index = 0; index < stale.size(); ++index) {
        Tint& tint = m_tints[stale[index]];
        const QImage& image = images[index];
        if (!tint.texture.isStorageAllocated()) {
            tint.texture.setFormat(QOpenGLTexture::RGBA8_UNorm);
            tint.texture.setSize(image.width(), image.height());
            tint.texture.allocateStorage();
            tint.texture.setMinMagFilters(QOpenGLTexture::Nearest, QOpenGLTexture::Nearest);
            tint.texture.setWrapMode(QOpenGLTexture::ClampToEdge);
            const QVector2D perMetre =
                QVector2D(1, 1) / (QVector2D(float(image.width()), float(image.height())) *
                                   float(cellSize.value * strideOf(stale[index])));
            const QVector2D halfCell = perMetre * float(cellSize.value / 2);
            tint.mapping = {perMetre.x(), perMetre.y(), halfCell.x(), halfCell.y()};
        }
        tint.texture.bind();
        m_gl.glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, image.width(), image.height(), GL_BGRA,
                             GL_UNSIGNED_INT_8_8_8_8_REV, image.constBits());
    }
}

QVector4D Tints::bind(const Quad& quad)
{
    Tint& tint = m_tints.at(quad);
    m_gl.glActiveTexture(GL_TEXTURE1); // Qt 6.4's bind(unit, ResetTextureUnit) leaves the unit active
    tint.texture.bind();
    m_gl.glActiveTexture(GL_TEXTURE0);
    return tint.mapping;
}

} // namespace defilade
