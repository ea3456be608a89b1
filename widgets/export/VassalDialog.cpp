#include "widgets/export/VassalDialog.h"

#include "core/edit/Session.h"
#include "widgets/print/VassalModule.h"

#include <QDoubleSpinBox>

namespace defilade {

VassalDialog::VassalDialog(ExportSource source, QWidget* parent)
    : ExportDialog(std::move(source), "vassal", tr("Export a VASSAL module"), parent),
      m_hexPixels(addNumber("hex-pixels", tr("&Hex size"), limits::fewestHexPixels, limits::mostHexPixels,
                            usualHexPixels(map()), tr(" px")))
{
    m_hexPixels->setToolTip(tr("Across the flats"));
    m_hexPixels->setSingleStep(10);
    // Players shouldn't get the designer's analysis unasked.
    addExtras(~Extras(Extra::Margin),
              (usualExtrasOf(this->source().session.document()) | gridExtras) & ~Extras(Extra::Overlay));
    addViewingControls(false);
    refresh();
}

ExportDialog::Plan VassalDialog::plan()
{
    const auto hexPixels = int(m_hexPixels->value());
    const double pointsPerCell = VassalModule(source().subject, hexPixels, extras()).setup().pointsPerCell();
    const auto subject = dressed(extras(), pointsPerCell, PaperView(pointsPerCell));
    const VassalModule module(*subject, hexPixels, extras());
    const QSize size = module.board().size;
    QStringList lines{tr("The board is %L1 × %L2 pixels. Pieces snap to its hexes and report their numbers, "
                         "and the LOS thread counts the range.")
                          .arg(size.width())
                          .arg(size.height())};
    if (const auto* own = source().session.document().part<HexBoard>(); !own)
        lines << tr("The map has no hex board, so the module gets hexes of %L1 m.")
                     .arg(boardOf(map()).layout.width.value);
    else if (own->numbering != module.board().numbering)
        lines << tr("Numbers past 99 are written with a point, as 100.05, which VASSAL can follow.");
    const auto draw = [subject, module](double zoom, QRect pixels, Progress& progress) {
        PrintSetup shown = module.setup();
        shown.dotsPerInch *= zoom;
        const Plate plate(*subject, shown);
        return pictureOf(pixels, module.painter(plate, progress));
    };
    return {lines.join(' '),
            {size, draw},
            tr("VASSAL modules (*.vmod)"),
            ".vmod",
            [subject, module](const QString& path, Progress& progress) { module.write(path, progress); }};
}

} // namespace defilade
