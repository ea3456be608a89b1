#pragma once

#include "widgets/cartography/MapStyle.h"
#include "widgets/view/MapLayer.h"

namespace defilade {

class Session;

/// All that the views show of a map: the themes of its own picture, then the layers in order.
class LayerStack : public QObject {
    Q_OBJECT

public:
    /// It starts with the overlay and the marked area.
    explicit LayerStack(Session& session);

    /// Adds a layer on top, and owns it.
    template <typename Layer, typename... Arguments>
    Layer& add(Arguments&&... arguments)
    {
        auto* layer = new Layer(std::forward<Arguments>(arguments)...);
        adopt(layer);
        return *layer;
    }

    const QList<MapLayer*>& all() const { return m_layers; }
    QList<const MapLayer*> visible() const;

    MapThemes themes() const { return m_themes; }
    void setThemes(MapThemes themes);
    /// Units, their arcs, and sight lines.
    bool showsMarkers() const { return m_showsMarkers; }
    void setShowsMarkers(bool shows);

    /// The map's picture with the drapes on it. Any thread may call it while the UI thread waits.
    QImage picture(const MapStyle& style, QRect pixels) const;
    /// The finest that any layer asks for.
    MapLayer::Tinting tinting() const;
    void tint(QPainter& painter, CellRect area, const MapScale& scale) const;

Q_SIGNALS:
    void pictureChanged(const defilade::Change& change);
    void tintChanged();
    void sketchChanged();
    void visibilityChanged();

private:
    void adopt(MapLayer* layer);
    void showAfresh();

    const Session& m_session;
    QList<MapLayer*> m_layers;
    MapThemes m_themes;
    bool m_showsMarkers = true;
};

} // namespace defilade
