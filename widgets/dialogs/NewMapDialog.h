#pragma once

#include "core/document/Document.h"
#include "core/document/NaturalRelief.h"
#include "widgets/dialogs/FormDialog.h"

class QComboBox;
class QDoubleSpinBox;
class QLabel;

namespace defilade {

/// Width and height in kilometres, within the limits for a map.
class SizeFields : public QWidget {
    Q_OBJECT

public:
    SizeFields();

    MapSize mapSize() const;
    void setMapSize(MapSize size);

Q_SIGNALS:
    void edited();

private:
    QDoubleSpinBox* m_width;
    QDoubleSpinBox* m_height;
};

class KnobField;

class NewMapDialog : public FormDialog {
    Q_OBJECT

public:
    explicit NewMapDialog(QWidget* parent);

    /// Makes the map first, and stays open if that is cancelled.
    void accept() override;
    Document takeMap() { return std::move(*m_map); }

private:
    ReliefRecipe recipe() const;
    void showPreview();

    SizeFields* m_size;
    QComboBox* m_land;
    KnobField* m_elevation;
    KnobField* m_rise;
    KnobField* m_spacing;
    KnobField* m_seed;
    QLabel* m_preview;
    std::optional<Document> m_map;
};

} // namespace defilade
