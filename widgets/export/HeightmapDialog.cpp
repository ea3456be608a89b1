#include "widgets/export/HeightmapDialog.h"

#include "core/io/export/Heightmap.h"
#include "widgets/export/CellPreview.h"

#include <QComboBox>

namespace defilade {

HeightmapDialog::HeightmapDialog(ExportSource source, QWidget* parent)
    : ExportDialog(std::move(source), "heightmap", tr("Export a heightmap"), parent),
      m_engine(addChoice("engine", tr("E&ngine"), {tr("Any, with no padding"), "Unity", "Unreal", "Godot"})),
      m_format(addChoice("format", tr("&Format"), {tr("16-bit PNG"), tr("16-bit RAW")}))
{
    remember(m_engine);
    remember(m_format);
    // What each engine imports most readily.
    connect(m_engine, &QComboBox::activated, this, [this](int engine) {
        m_format->setCurrentIndex(int(engine == int(Engine::Unity) || engine == int(Engine::Godot)
                                          ? HeightFormat::Raw
                                          : HeightFormat::Png));
    });
    refresh();
}

ExportDialog::Plan HeightmapDialog::plan()
{
    const auto engine = Engine(m_engine->currentIndex());
    const auto format = HeightFormat(m_format->currentIndex());
    const auto ground = std::make_shared<const Document>(map());
    const HeightmapLayout layout(*ground, engine);
    QStringList lines{tr("%L1 × %L2 samples, 10 m apart. Black is %L3 m and white is %L4 m.")
                          .arg(layout.size().columns)
                          .arg(layout.size().rows)
                          .arg(toMetres(layout.lowest()).value)
                          .arg(toMetres(layout.highest()).value)};
    if (layout.size() != map().size())
        lines << tr("The padding, shown here in blue, carries the map's edge on.");
    lines << tr("Beside it go a mask for each cover, the structures as JSON, and a sidecar with the scale, "
                "the row order and the settings to import it with.");
    const auto colourAt = [ground, layout](Cell sample) {
        const int grey = layout.valueOf(ground->terrain().groundAt(layout.cellAt(sample))) >> 8;
        return layout.mapArea().contains(sample) ? qRgb(grey, grey, grey)
                                                 : qRgb(grey / 2 + 20, grey / 2 + 45, grey / 2 + 90);
    };
    const bool isPng = format == HeightFormat::Png;
    const QString raw = engine == Engine::Unreal || engine == Engine::Godot ? ".r16" : ".raw";
    return {lines.join("\n\n"),
            cellScene(layout.size(), colourAt),
            isPng ? tr("PNG pictures (*.png)") : tr("RAW heightmaps (*%1)").arg(raw),
            "-height" + (isPng ? ".png" : raw),
            [=](const QString& path, Progress& progress) {
                exportHeightmap(*ground, engine, format, path, progress);
            },
            [ground](const QString& path) { return companionsOf(*ground, path); }};
}

} // namespace defilade
