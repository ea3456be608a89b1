#pragma once

#include "widgets/export/ExportDialog.h"

namespace defilade {

/// The ground, its cover and its structures, for a game engine.
class HeightmapDialog : public ExportDialog {
    Q_OBJECT

public:
    HeightmapDialog(ExportSource source, QWidget* parent);

protected:
    Plan plan() override;

private:
    QComboBox* m_engine;
    QComboBox* m_format;
};

} // namespace defilade
