#include "widgets/view/LayerStack.h"

#include "widgets/view/OverlayLayer.h"

#include <QPainter>

namespace defilade {
namespace {

class MarkedLayer : public MapLayer {
public:
    explicit MarkedLayer(const Session& session) : m_session(session)
    {
        connect(&session, &Session::markedChanged, this, &MapLayer::tintChanged);
    }

    bool isPrinted() const override { return false; }
    Tinting tinting() const override
    {
        return m_session.marked().isEmpty() ? Tinting::None : Tinting::ByCell;
    }

    void tint(QPainter& painter, CellRect area, const MapScale& scale) const override
    {
        const Region& marked = m_session.marked();
        area = area.intersected(marked.bounds());
        if (area.isEmpty())
            return;
        const int step = int(std::ceil(1 / scale.pixelsPerCell));
        const QRgb inner = m_session.overlay().shown() ? 0 : qPremultiply(qRgba(0, 190, 200, 56));
        const QRgb edge = qPremultiply(qRgba(0, 190, 200, 200));
        tintCells(painter, area, scale, [&](Cell cell) -> QRgb {
            if (!marked.contains(cell))
                return 0;
            return marked.contains(cell + Cell{step, 0}) && marked.contains(cell - Cell{step, 0}) &&
                           marked.contains(cell + Cell{0, step}) && marked.contains(cell - Cell{0, step})
                       ? inner
                       : edge;
        });
    }

private:
    const Session& m_session;
};

} // namespace

LayerStack::LayerStack(Session& session) : m_session(session)
{
    add<OverlayLayer>(session);
    add<MarkedLayer>(session);
}

void LayerStack::adopt(MapLayer* layer)
{
    layer->setParent(this);
    m_layers << layer;
    connect(layer, &MapLayer::drapeChanged, this, [this, layer](CellRect area) {
        if (layer->isVisible() && !area.isEmpty())
            Q_EMIT pictureChanged({{area}});
    });
    connect(layer, &MapLayer::tintChanged, this, &LayerStack::tintChanged);
    connect(layer, &MapLayer::sketchChanged, this, &LayerStack::sketchChanged);
    connect(layer, &MapLayer::visibilityChanged, this, &LayerStack::showAfresh);
}

QList<const MapLayer*> LayerStack::visible() const
{
    QList<const MapLayer*> layers;
    std::ranges::copy_if(m_layers, std::back_inserter(layers), &MapLayer::isVisible);
    return layers;
}

void LayerStack::setThemes(MapThemes themes)
{
    if (std::exchange(m_themes, themes) != themes)
        showAfresh();
}

void LayerStack::setShowsMarkers(bool shows)
{
    if (std::exchange(m_showsMarkers, shows) == shows)
        return;
    Q_EMIT sketchChanged();
    Q_EMIT visibilityChanged();
}

void LayerStack::showAfresh()
{
    Q_EMIT pictureChanged({.look = true});
    Q_EMIT tintChanged();
    Q_EMIT visibilityChanged();
}

QImage LayerStack::picture(const MapStyle& style, QRect pixels) const
{
    QImage image = style.draw(m_session.document(), pixels, m_themes);
    QPainter painter(&image);
    painter.translate(-pixels.topLeft());
    for (const MapLayer* layer : visible()) {
        painter.save();
        layer->drape(painter, pixels, style.scale());
        painter.restore();
    }
    return image;
}

MapLayer::Tinting LayerStack::tinting() const
{
    MapLayer::Tinting finest = MapLayer::Tinting::None;
    for (const MapLayer* layer : visible())
        finest = std::max(finest, layer->tinting());
    return finest;
}

void LayerStack::tint(QPainter& painter, CellRect area, const MapScale& scale) const
{
    for (const MapLayer* layer : visible())
        if (layer->tinting() != MapLayer::Tinting::None) {
            painter.save();
            layer->tint(painter, area, scale);
            painter.restore();
        }
}

} // namespace defilade
