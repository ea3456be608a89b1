#pragma once

#include "core/edit/Session.h"
#include "widgets/view/MapLayer.h"

namespace defilade {

/// The session's overlay, as a tint with its key.
class OverlayLayer : public MapLayer {
public:
    explicit OverlayLayer(const Session& session);

    Tinting tinting() const override { return m_overlay ? Tinting::ByCell : Tinting::None; }
    void tint(QPainter& painter, CellRect area, const MapScale& scale) const override;
    QList<LegendRow> legend() const override;

private:
    QColor colourOf(int code) const;

    const std::optional<Overlay>& m_overlay;
};

QString nameOf(OverlayKind kind);

} // namespace defilade
