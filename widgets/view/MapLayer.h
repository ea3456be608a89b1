#pragma once

#include "widgets/cartography/MapScale.h"

#include <QObject>
#include <QPen>

#include <functional>
#include <span>

class QPainter;

namespace defilade {

struct Sketch;
class Viewpoint;

struct LegendRow {
    QString name;
    QPen pen = Qt::NoPen; ///< none for a heading
    bool isTint = false;

    static LegendRow ofTint(const QString& name, const QColor& colour)
    {
        return {name, QPen(colour, 11, Qt::SolidLine, Qt::FlatCap), true};
    }
};

/// Something shown with the map, in both views. A layer overrides what it needs, and signals its changes.
/// `drape` and `tint` are called on several threads at once, while the UI thread waits; their painter is in
/// the pixels of `scale`, and they may draw past the part that is asked for.
class MapLayer : public QObject {
    Q_OBJECT

public:
    enum class Tinting { None, ByCell, Fine };

    /// With a name, it is listed in the Layers panel, where it can be hidden.
    explicit MapLayer(QString name = {}) : m_name(std::move(name)) {}

    const QString& name() const { return m_name; }
    bool isVisible() const { return m_isVisible; }
    void setVisible(bool isVisible);

    /// Part of the map's own picture, and kept with it: for what changes seldom.
    virtual void drape(QPainter&, QRect /*pixels*/, const MapScale&) const {}
    /// A wash over the picture, the groves and the roofs, which may change with every move of the mouse.
    virtual Tinting tinting() const { return Tinting::None; }
    virtual void tint(QPainter&, CellRect /*area*/, const MapScale&) const {}
    /// Lines, badges and captions, over everything else.
    virtual void sketch(Sketch&, const Viewpoint&) const {}
    virtual QList<LegendRow> legend() const { return {}; }
    /// Whether its tint, sketch and legend belong on paper too.
    virtual bool isPrinted() const { return true; }
    /// Whether its tint only explains its figures, and so is printed with the markers and not as an overlay.
    virtual bool isMarker() const { return false; }
    /// A few words for the status bar about that place.
    virtual QString factAt(MapPoint) const { return {}; }

Q_SIGNALS:
    void drapeChanged(defilade::CellRect area);
    void tintChanged();
    /// Or the legend.
    void sketchChanged();
    void visibilityChanged();

private:
    QString m_name;
    bool m_isVisible = true;
};

/// Tints `area`, which is on the map, by the cell. `fill(first, stride, pixels)` gives premultiplied colours
/// to every `stride`th cell eastward from `first`.
void tintRows(QPainter& painter, CellRect area, const MapScale& scale,
              const std::function<void(Cell, int, std::span<QRgb>)>& fill);

/// The same, with `colourAt(cell)` for each premultiplied colour.
template <typename ColourAt>
void tintCells(QPainter& painter, CellRect area, const MapScale& scale, const ColourAt& colourAt)
{
    tintRows(painter, area, scale, [&](Cell cell, int stride, std::span<QRgb> pixels) {
        for (QRgb& pixel : pixels) {
            pixel = colourAt(cell);
            cell.col += stride;
        }
    });
}

} // namespace defilade
