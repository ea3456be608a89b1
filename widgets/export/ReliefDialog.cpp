#include "widgets/export/ReliefDialog.h"

#include "widgets/print/ReliefPicture.h"

#include <QComboBox>
#include <QDoubleSpinBox>

namespace defilade {

ReliefDialog::ReliefDialog(ExportSource source, const ReliefCamera* view, QWidget* parent)
    : ExportDialog(std::move(source), "relief", tr("Export a picture of the relief"), parent),
      m_view(view),
      m_width(addNumber("width", tr("&Width"), limits::smallestRelief, limits::largestRelief,
                        usualReliefSize.width(), tr(" px"))),
      m_height(addNumber("height", tr("&Height"), limits::smallestRelief, limits::largestRelief,
                         usualReliefSize.height(), tr(" px"))),
      m_camera(
          addChoice("camera", tr("&Camera"),
                    QStringList{tr("As in the relief view"), tr("Over the whole map")}.mid(view ? 0 : 1))),
      m_heading(addNumber("heading", tr("&Facing"), 0, 359, 0, "°")),
      m_tilt(addNumber("tilt", tr("&Looking down"), 3, 89, usualTilt.value, "°")),
      m_exaggeration(
          addNumber("exaggeration", tr("E&xaggeration"), 1, 10, usualExaggeration(map().terrain()), {}, 1))
{
    for (QDoubleSpinBox* side : {m_width, m_height}) {
        side->setSingleStep(100);
        remember(side);
    }
    m_heading->setWrapping(true);
    m_heading->setSingleStep(15);
    m_tilt->setSingleStep(5);
    m_exaggeration->setPrefix("× ");
    m_exaggeration->setSingleStep(0.5);
    addExtras(hexExtras | Extra::Names | Extra::Overlay | Extra::Markers, Extra::Names | Extra::Overlay);
    refresh();
}

ExportDialog::Plan ReliefDialog::plan()
{
    const bool followsView = m_view && m_camera->currentIndex() == 0;
    for (QDoubleSpinBox* field : {m_heading, m_tilt, m_exaggeration})
        enableField(field, !followsView);
    const QSize size(int(m_width->value()), int(m_height->value()));
    const ReliefShot shot(followsView ? *m_view
                                      : cameraOver(map().terrain(), size, {m_heading->value()},
                                                   {m_tilt->value()}, m_exaggeration->value()),
                          size, extras());
    const auto subject = dressed(shot.extras, shot.pointsPerCell(map()), shot.camera);
    const auto draw = [subject, shot](double zoom, QRect, Progress& progress) {
        return reliefPicture(*subject, shot, (QSizeF(shot.size) * zoom).toSize().expandedTo({2, 2}),
                             progress);
    };
    return {tr("Groves, villages and structures stand at the heights that block sight."),
            {shot.size, draw, false},
            tr("PNG pictures (*.png)"),
            "-relief.png",
            [subject, shot](const QString& path, Progress& progress) {
                writeRelief(*subject, shot, path, progress);
            }};
}

} // namespace defilade
