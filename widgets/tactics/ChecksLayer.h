#pragma once

#include "core/edit/tactics/HeightTrial.h"
#include "widgets/view/MapLayer.h"

namespace defilade {

/// Checks on the map: the selected one in full, and those that fail or have just flipped; and while a height
/// is dragged, the ground gained and lost.
class ChecksLayer : public MapLayer {
    Q_OBJECT

public:
    explicit ChecksLayer(Session& session);

    /// Those that pass too, while none is selected.
    void setShowsAll(bool shows);

    bool isPrinted() const override { return false; }
    Tinting tinting() const override;
    void tint(QPainter& painter, CellRect area, const MapScale& scale) const override;
    void sketch(Sketch& sketch, const Viewpoint& view) const override;
    QList<LegendRow> legend() const override;

private:
    void follow();
    void sketchSelected(Sketch& sketch) const;

    const Session& m_session;
    const LiveChecks& m_checks;
    const HeightTrial& m_trial;
    bool m_showsAll = false;
    bool m_wasTinting = false;
    /// Of the selected check, if it has an area: 1 for the viewers, 2 for the target and 3 for what is seen.
    std::optional<Raster<std::uint8_t>> m_places;
};

/// A place's edge, if it is more than a cell.
void sketchPlace(Sketch& sketch, const Terrain& terrain, const Place& place, const QColor& colour,
                 double width, double dash = 0);

} // namespace defilade
