#include "widgets/relief/Tints.h"

#include <QPainter>

#include <tbb/parallel_for.h>

namespace defilade {

void Tints::prepare(const ReliefPlan& plan, const LayerStack& layers, MapSize map)
{
    if (const auto before = std::exchange(m_tinting, layers.tinting()); before != m_tinting)
        m_tints.clear();
    if (m_tinting == MapLayer::Tinting::None)
        return;
    std::erase_if(m_tints, [&](const auto& entry) {
        return !std::ranges::contains(plan.quads, entry.first, &QuadPlan::quad);
    });
    std::vector<Quad> stale;
    for (const QuadPlan& next : plan.quads)
        if (std::exchange(m_tints[next.quad].version, m_version) != m_version)
            stale.push_back(next.quad);
    const auto scaleOf = [&](const Quad& quad) {
        const double sharpest = double(QuadTree::drapePoints) / quad.side;
        return MapScale{m_tinting == MapLayer::Tinting::Fine ? sharpest : std::min(1.0, sharpest), 1, false};
    };
    std::vector<QImage> images(stale.size());
    tbb::parallel_for(std::size_t{0}, stale.size(), [&](std::size_t index) {
        const CellRect area = CellRect::spanning(stale[index].origin, stale[index].last(map));
        const MapScale scale = scaleOf(stale[index]);
        const QRect pixels = scale.toPixels(area).toAlignedRect();
        images[index] = QImage(pixels.size(), QImage::Format_ARGB32_Premultiplied);
        images[index].fill(Qt::transparent);
        QPainter painter(&images[index]);
        painter.translate(-pixels.topLeft());
        layers.tint(painter, area, scale);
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
            const QVector2D perMetre = QVector2D(1, 1) *
                                       float(scaleOf(stale[index]).pixelsPerCell / cellSize.value) /
                                       QVector2D(float(image.width()), float(image.height()));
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
