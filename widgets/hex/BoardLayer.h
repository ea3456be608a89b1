#pragma once

#include "widgets/cartography/HexStyle.h"
#include "widgets/view/MapLayer.h"

namespace defilade {

class LiveBoard;

/// The board itself, as part of the map's picture.
class BoardLayer : public MapLayer {
    Q_OBJECT

public:
    explicit BoardLayer(const LiveBoard& board);

    const HexLook& look() const { return m_look; }
    void setLook(const HexLook& look);

    void drape(QPainter& painter, QRect pixels, const MapScale& scale) const override;
    QString factAt(MapPoint point) const override;

private:
    const LiveBoard& m_board;
    HexLook m_look;
};

} // namespace defilade
