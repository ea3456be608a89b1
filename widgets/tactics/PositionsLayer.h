#pragma once

#include "core/edit/tactics/LivePositions.h"
#include "widgets/view/MapLayer.h"

namespace defilade {

/// The threat, the search area shaded by how much of the threat each cell faces hull-down, and the ranks.
class PositionsLayer : public MapLayer {
    Q_OBJECT

public:
    PositionsLayer(const Session& session, const LivePositions& positions);

    Tinting tinting() const override { return m_positions.found() ? Tinting::ByCell : Tinting::None; }
    void tint(QPainter& painter, CellRect area, const MapScale& scale) const override;
    void sketch(Sketch& sketch, const Viewpoint& view) const override;
    QList<LegendRow> legend() const override;

private:
    const Session& m_session;
    const LivePositions& m_positions;
};

} // namespace defilade
