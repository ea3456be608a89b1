#pragma once

#include "widgets/export/ExportDialog.h"
#include "widgets/print/Sheets.h"

class QSpinBox;

namespace defilade {

/// The map at a true scale: on a printer, or as a PDF, PNG or SVG.
class PrintDialog : public ExportDialog {
    Q_OBJECT

public:
    enum class Medium { Printer, Pdf, Png, Svg };

    PrintDialog(ExportSource source, Medium medium, QWidget* parent);

protected:
    Plan plan() override;
    QString carryOut(const Plan& plan) override;

private:
    enum class Rule { HexSize, Scale, Fit };
    /// Sheets, with the subject that they refer to.
    struct Job;

    void addScaleFields();
    void addPaperFields();
    void addPictureFields();
    PrintSetup setup();
    QString summaryOf(const Sheets& sheets) const;
    QString print();

    Medium m_medium;
    QComboBox* m_rule = nullptr;
    QDoubleSpinBox* m_hexSize = nullptr;
    QDoubleSpinBox* m_scale = nullptr;
    // Each of these is null where the medium has no use for it.
    QComboBox* m_paper = nullptr;
    QComboBox* m_orientation = nullptr;
    QDoubleSpinBox* m_overlap = nullptr;
    QDoubleSpinBox* m_dots = nullptr;
    QDoubleSpinBox* m_width = nullptr;
    QSpinBox* m_page = nullptr;
    bool m_keepsWidth = false; ///< it was typed, so the resolution follows it
    std::shared_ptr<const Job> m_job;
};

} // namespace defilade
