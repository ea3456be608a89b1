#pragma once

#include "widgets/input/ViewInput.h"
#include "widgets/plan/PlanCamera.h"
#include "widgets/plan/TileCache.h"

#include <QWidget>

namespace defilade {

/// The map from above, to draw on.
class PlanView : public QWidget {
    Q_OBJECT

public:
    PlanView(Session& session, Toolbox& toolbox, const LayerStack& layers);

    const PlanCamera& camera() const { return m_camera; }
    void fit();
    void zoom(double factor);
    void lookAt(MapPoint centre, double pointsPerCell);
    /// Redraws what has changed of the map's picture. Painting does this first.
    void updateData();

    QSize sizeHint() const override { return {600, 600}; }
    QSize minimumSizeHint() const override { return {160, 160}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void paintSheet(QPainter& painter);
    void paintScaleBar(QPainter& painter) const;

    Session& m_session;
    Toolbox& m_toolbox;
    const LayerStack& m_layers;
    PlanCamera m_camera;
    TileCache m_tiles;
    ViewInput m_input;
};

} // namespace defilade
