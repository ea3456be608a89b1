#pragma once

#include "core/hex/HexMap.h"
#include "widgets/print/PrintSetup.h"
#include "widgets/view/MapLayer.h"
#include "widgets/view/Sketch.h"

#include <QImage>

#include <set>

namespace defilade {

class HexSurvey;
class LayerStack;

/// What is to be printed, as a snapshot that any thread may read.
struct Subject {
    Document map;
    QString title;
    QList<CoverCode> covers; ///< those in use
    QList<StructureCode> structures;
    Decimetres lowest;
    Decimetres highest;
    Degrees north;                          ///< the bearing of true north
    std::shared_ptr<const HexSurvey> hexes; ///< null without a board
    /// One of each kind that it has.
    QList<HexFace> hexFaces;
    QList<HexFace> paintedHexFaces;
    QList<Hexside> hexsides;
    std::set<StructureId> wallsOnHexsides;

    QImage tint; ///< of the overlays that are wanted, over the whole map; null for none
    QList<LegendRow> overlayKey;
    Sketch markers;
    QList<LegendRow> markerKey;

    /// `name` stands in for a missing title.
    Subject(Document document, const QString& name);

    QString credits() const;
    /// Players would not know which counts, so a wall that prints as hexsides is left out where it really
    /// stands.
    bool isLeftToHexsides(Cell wall, Extras extras) const;
    bool showsAny(StructureCode kind, Extras extras) const;
    /// Those parts of the board, if there is one.
    void drawHexes(QPainter& painter, QRect pixels, const MapScale& scale, Extras parts) const;

    /// On the layers' own thread. Lines in a tint suit a map of `pointsPerCell`.
    void takeOverlays(const LayerStack& layers, Extras extras, double pointsPerCell);
    void takeMarkers(const Session& session, const LayerStack& layers, const Viewpoint& view);
};

/// The flat map, in points from its north-west corner.
class PaperView : public Viewpoint {
public:
    explicit PaperView(double pointsPerCell) : m_scale{pointsPerCell} {}

    std::optional<QPointF> toScreen(const Spot& spot) const override { return m_scale.toPixels(spot.at); }
    MapPoint toMap(QPointF screen) const override { return m_scale.toMap(screen); }
    Metres pixelAt(const Spot&) const override { return cellSize * (1 / m_scale.pixelsPerCell); }
    void pan(QPointF, QPointF) override {}
    void zoom(QPointF, double) override {}

private:
    MapScale m_scale;
};

QFont markerFont();
/// The markers, with the painter in the view's own points.
void paintMarkers(QPainter& painter, const Sketch& markers, const Viewpoint& view, QRectF area);

} // namespace defilade
