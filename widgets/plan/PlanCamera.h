#pragma once

#include "widgets/cartography/MapScale.h"
#include "widgets/view/Viewpoint.h"

#include <QSize>

namespace defilade {

/// Which part of the map the plan view shows. It stays fitted to the widget until the user moves it.
class PlanCamera : public Viewpoint {
public:
    void setViewport(QSize size, double pixelRatio);
    void fit(MapSize map);
    void lookAt(MapPoint centre, double pointsPerCell);

    MapScale scale() const { return {m_pointsPerCell * m_pixelRatio, m_pixelRatio}; }
    /// The device pixels of the map's picture that fill the widget.
    QRect visiblePixels() const;

    std::optional<QPointF> toScreen(const Spot& spot) const override;
    MapPoint toMap(QPointF screen) const override;
    Metres pixelAt(const Spot&) const override { return cellSize * (1 / m_pointsPerCell); }
    void pan(QPointF from, QPointF to) override;
    void zoom(QPointF about, double factor) override;

private:
    double fittingZoom() const;

    MapSize m_map{2, 2};
    QSize m_viewport{1, 1};
    double m_pixelRatio = 1;
    MapPoint m_centre;
    double m_pointsPerCell = 1;
    bool m_isFitted = true;
};

} // namespace defilade
