#include "widgets/relief/Drapes.h"

#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

namespace defilade {
namespace {

constexpr int mipLevels = 4;
constexpr int border = 4; ///< so that filtering doesn't show the seams

} // namespace

void Drapes::invalidate(const Change& change)
{
    for (auto& [quad, drape] : m_drapes)
        drape.invalidate(change, drape.style->scale());
}

Drapes::Drape& Drapes::add(const Quad& quad)
{
    const int side = QuadTree::drapePoints * m_pixelRatio;
    const MapScale scale{double(side) / quad.side, double(m_pixelRatio), false};
    const QPointF corner = scale.toPixels(centreOf(quad.origin));
    const QRect pixels(int(corner.x()) - border, int(corner.y()) - border, side + 2 * border,
                       side + 2 * border);
    const MapStyle& style = m_styles.try_emplace(quad.side, scale).first->second;
    return m_drapes.try_emplace(quad, Drape{{pixels}, &style}).first->second;
}

std::pair<const Quad, Drapes::Drape>& Drapes::servingEntry(Quad quad)
{
    while (!m_drapes.contains(quad))
        quad = quad.parent();
    return *m_drapes.find(quad);
}

bool Drapes::prepare(const ReliefPlan& plan, const Quad& root, QDeadlineTimer deadline)
{
    ++m_frame;
    (m_drapes.contains(root) ? m_drapes.at(root) : add(root)).lastUsed = m_frame;
    std::vector<Quad> missing;
    for (const QuadPlan& next : plan.quads)
        if (!m_drapes.contains(next.quad))
            missing.push_back(next.quad);
    std::ranges::reverse(missing); // the nearest are taken first, from the back
    while (!missing.empty()) {
        std::vector<Drape*> batch;
        for (; !missing.empty() && int(batch.size()) < tbb::this_task_arena::max_concurrency();
             missing.pop_back())
            batch.push_back(&add(missing.back()));
        redraw(batch);
        if (deadline.hasExpired())
            break;
    }

    std::vector<Drape*> stale;
    for (const QuadPlan& next : plan.quads) {
        Drape& drape = servingEntry(next.quad).second;
        drape.lastUsed = m_frame;
        if (!drape.stale.isEmpty() && !std::ranges::contains(stale, &drape))
            stale.push_back(&drape);
    }
    redraw(stale);
    trim(m_drapes, plan.quads.size() + 160, m_frame);
    return missing.empty();
}

void Drapes::redraw(const std::vector<Drape*>& drapes)
{
    std::vector<QImage> images(drapes.size());
    tbb::parallel_for(std::size_t{0}, drapes.size(), [&](std::size_t index) {
        images[index] = m_layers.picture(*drapes[index]->style, drapes[index]->stale);
    });
    for (std::size_t index = 0; index < drapes.size(); ++index) {
        Drape& drape = *drapes[index];
        if (!drape.texture) {
            drape.texture = std::make_unique<QOpenGLTexture>(QOpenGLTexture::Target2D);
            drape.texture->setFormat(QOpenGLTexture::RGBA8_UNorm);
            drape.texture->setSize(drape.pixels.width(), drape.pixels.height());
            drape.texture->setMipLevels(mipLevels);
            drape.texture->allocateStorage();
            drape.texture->setMipMaxLevel(mipLevels - 1);
        }
        const QRect part = std::exchange(drape.stale, {}).translated(-drape.pixels.topLeft());
        drape.texture->bind();
        m_gl.glTexSubImage2D(GL_TEXTURE_2D, 0, part.x(), part.y(), part.width(), part.height(), GL_BGRA,
                             GL_UNSIGNED_INT_8_8_8_8_REV, images[index].constBits());
        m_gl.glGenerateMipmap(GL_TEXTURE_2D);
    }
}

QVector3D Drapes::bind(const Quad& quad)
{
    const Drape& drape = servingEntry(quad).second;
    drape.texture->bind();
    const MapScale& scale = drape.style->scale();
    const QPointF corner = scale.toPixels(centreOf(quad.origin)) - drape.pixels.topLeft();
    return QVector3D(float(scale.pixelsPerCell / cellSize.value), float(corner.x()), float(corner.y())) /
           float(drape.pixels.width());
}

} // namespace defilade
