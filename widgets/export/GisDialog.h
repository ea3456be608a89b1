#pragma once

#include "widgets/export/ExportDialog.h"

namespace defilade {

/// A GeoTIFF layer, or shapes as GeoJSON.
class GisDialog : public ExportDialog {
    Q_OBJECT

public:
    GisDialog(ExportSource source, QWidget* parent);

protected:
    Plan plan() override;

private:
    Plan rasterPlan() const;
    Plan shapesPlan() const;
    QString placeText() const;

    QComboBox* m_layer;
    QList<QCheckBox*> m_shapes;
};

} // namespace defilade
