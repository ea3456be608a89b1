#include "widgets/panels/LayersPanel.h"

#include <ranges>

namespace defilade {

LayersPanel::LayersPanel(LayerStack& layers) : m_layers(layers)
{
    setAccessibleName(tr("Layers"));
    setFrameShape(QFrame::NoFrame);
    setSpacing(2);
    setWordWrap(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    addRow(
        tr("Units and sight lines"), [&layers] { return layers.showsMarkers(); },
        [&layers](bool shows) { layers.setShowsMarkers(shows); });
    for (MapLayer* layer : layers.all() | std::views::reverse)
        if (!layer->name().isEmpty())
            addRow(
                layer->name(), [layer] { return layer->isVisible(); },
                [layer](bool shows) { layer->setVisible(shows); });
    const QList<std::pair<QString, bool MapThemes::*>> themes{{tr("Structures"), &MapThemes::structures},
                                                              {tr("Roads and tracks"), &MapThemes::ways},
                                                              {tr("Contours"), &MapThemes::contours},
                                                              {tr("Hill shading"), &MapThemes::shading},
                                                              {tr("Cover"), &MapThemes::cover}};
    for (const auto& row : themes)
        addRow(
            row.first, [&layers, theme = row.second] { return layers.themes().*theme; },
            [&layers, theme = row.second](bool shows) {
                MapThemes shown = layers.themes();
                shown.*theme = shows;
                layers.setThemes(shown);
            });
}

void LayersPanel::addRow(const QString& name, const std::function<bool()>& isShown,
                         const std::function<void(bool)>& show)
{
    auto* row = new QListWidgetItem(name, this);
    const auto refresh = [row, isShown] { row->setCheckState(isShown() ? Qt::Checked : Qt::Unchecked); };
    refresh();
    connect(&m_layers, &LayerStack::visibilityChanged, this, refresh);
    connect(this, &QListWidget::itemChanged, this, [row, show](const QListWidgetItem* changed) {
        if (changed == row)
            show(row->checkState() == Qt::Checked);
    });
}

} // namespace defilade
