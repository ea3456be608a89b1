#pragma once

#include "core/edit/tactics/LiveMovement.h"
#include "widgets/view/MapLayer.h"

namespace defilade {

/// The route with its exposed stretches, the enemy's observers, and the going, the bog risk or the reach.
class MovementLayer : public MapLayer {
    Q_OBJECT

public:
    MovementLayer(const Session& session, const LiveMovement& movement);

    Tinting tinting() const override;
    void tint(QPainter& painter, CellRect area, const MapScale& scale) const override;
    void sketch(Sketch& sketch, const Viewpoint& view) const override;
    QList<LegendRow> legend() const override;
    QString factAt(MapPoint place) const override;

private:
    /// Null if the catalogue has none.
    const Vehicle* vehicle() const;
    QList<LegendRow> washLegend() const;

    const Session& m_session;
    const LiveMovement& m_movement;
    bool m_wasTinting = false;
};

QString nameOf(LiveMovement::Wash wash);

} // namespace defilade
