#pragma once

#include "core/edit/Knob.h"
#include "core/terrain/Catalogue.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;

namespace defilade {

/// A knob's label, and the kind of field that suits it. The field's object name is the knob's id.
class KnobField : public QWidget {
    Q_OBJECT

public:
    enum class Label { Beside, InForm };

    explicit KnobField(const Knob& knob, Label label = Label::Beside);

    const Knob& knob() const { return m_knob; }
    double value() const;
    /// Without a signal.
    void display(double value, const Catalogue& catalogue);

Q_SIGNALS:
    void entered(double value);

private:
    Knob m_knob;
    QDoubleSpinBox* m_number = nullptr;
    QCheckBox* m_flag = nullptr;
    QComboBox* m_cover = nullptr;
};

} // namespace defilade
