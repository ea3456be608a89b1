#include "widgets/plan/PlanCamera.h"

#include <QtMath>

namespace defilade {
namespace {

constexpr double closest = 96; ///< points a cell

} // namespace

void PlanCamera::setViewport(QSize size, double pixelRatio)
{
    m_viewport = size.expandedTo({1, 1});
    m_pixelRatio = pixelRatio;
    if (m_isFitted)
        fit(m_map);
}

double PlanCamera::fittingZoom() const
{
    return std::min(
        {0.97 * m_viewport.width() / m_map.columns, 0.97 * m_viewport.height() / m_map.rows, closest});
}

void PlanCamera::fit(MapSize map)
{
    m_map = map;
    lookAt(cornerOf({map.columns, map.rows}) * 0.5, fittingZoom());
    m_isFitted = true;
}

void PlanCamera::lookAt(MapPoint centre, double pointsPerCell)
{
    m_centre = {std::clamp(centre.x, 0.0, m_map.width().value),
                std::clamp(centre.y, 0.0, m_map.height().value)};
    m_pointsPerCell = std::clamp(pointsPerCell, fittingZoom() / 2, closest);
    m_isFitted = false;
}

QRect PlanCamera::visiblePixels() const
{
    const QSize size(qCeil(m_viewport.width() * m_pixelRatio), qCeil(m_viewport.height() * m_pixelRatio));
    // On whole pixels, so that tiles are copied and never resampled.
    return {(scale().toPixels(m_centre) - QPointF(size.width(), size.height()) / 2).toPoint(), size};
}

std::optional<QPointF> PlanCamera::toScreen(const Spot& spot) const
{
    return (scale().toPixels(spot.at) - visiblePixels().topLeft()) / m_pixelRatio;
}

MapPoint PlanCamera::toMap(QPointF screen) const
{
    return scale().toMap(screen * m_pixelRatio + visiblePixels().topLeft());
}

void PlanCamera::pan(QPointF from, QPointF to)
{
    lookAt(m_centre + toMap(from) - toMap(to), m_pointsPerCell);
}

void PlanCamera::zoom(QPointF about, double factor)
{
    const MapPoint held = toMap(about);
    lookAt(m_centre, m_pointsPerCell * factor);
    lookAt(m_centre + held - toMap(about), m_pointsPerCell);
}

} // namespace defilade
