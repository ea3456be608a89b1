#pragma once

#include "widgets/export/ExportDialog.h"

namespace defilade {

class ReliefCamera;

/// A picture of the relief.
class ReliefDialog : public ExportDialog {
    Q_OBJECT

public:
    /// `view` is the window's camera, or null if it has no relief view.
    ReliefDialog(ExportSource source, const ReliefCamera* view, QWidget* parent);

protected:
    Plan plan() override;

private:
    const ReliefCamera* m_view;
    QDoubleSpinBox* m_width;
    QDoubleSpinBox* m_height;
    QComboBox* m_camera;
    QDoubleSpinBox* m_heading;
    QDoubleSpinBox* m_tilt;
    QDoubleSpinBox* m_exaggeration;
};

} // namespace defilade
