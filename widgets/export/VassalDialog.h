#pragma once

#include "widgets/export/ExportDialog.h"

namespace defilade {

class VassalDialog : public ExportDialog {
    Q_OBJECT

public:
    /// The source's map is ready for VASSAL.
    VassalDialog(ExportSource source, QWidget* parent);

protected:
    Plan plan() override;

private:
    QDoubleSpinBox* m_hexPixels;
};

} // namespace defilade
