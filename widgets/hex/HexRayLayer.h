#pragma once

#include "widgets/view/MapLayer.h"

namespace defilade {

class HexOverlay;
class LiveBoard;

/// The hex sight line with its working: the hexes crossed, what hinders or blocks, and the blind hexes.
class HexRayLayer : public MapLayer {
    Q_OBJECT

public:
    HexRayLayer(const LiveBoard& board, const HexOverlay& overlay);

    bool isMarker() const override { return true; }
    Tinting tinting() const override;
    void tint(QPainter& painter, CellRect area, const MapScale& scale) const override;
    void sketch(Sketch& sketch, const Viewpoint& view) const override;
    QList<LegendRow> legend() const override;

private:
    const LiveBoard& m_board;
    const HexOverlay& m_overlay;
    bool m_hadLine = false;
};

} // namespace defilade
