#include "widgets/panels/KnobField.h"

#include "core/terrain/Words.h"
#include "widgets/panels/Forms.h"
#include "widgets/panels/NumberBox.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLabel>

namespace defilade {
namespace {

double shownPerUnit(const Knob& knob)
{
    return knob.kind == Knob::Kind::Share ? 100 : 1;
}

} // namespace

KnobField::KnobField(const Knob& knob, Label label) : m_knob(knob)
{
    using enum Knob::Kind;
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(label == Label::Beside ? 8 : 0, 0, 0, 0);
    const auto report = [this] { Q_EMIT entered(value()); };
    QWidget* field = nullptr;
    if (knob.kind == Flag) {
        field = m_flag = new QCheckBox(knob.label);
        connect(m_flag, &QCheckBox::clicked, this, report);
    } else if (knob.kind == AnyCover) {
        field = m_cover = new QComboBox;
        m_cover->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        m_cover->setMinimumContentsLength(8);
        connect(m_cover, &QComboBox::activated, this, report);
    } else {
        field = m_number = numberBox(knob.id, {.least = knob.least * shownPerUnit(knob),
                                               .most = knob.most * shownPerUnit(knob),
                                               .decimals = knob.kind == Height || knob.kind == Angle ? 1 : 0,
                                               .step = knob.kind == Height  ? 0.5
                                                       : knob.kind == Share ? 5
                                                                            : 1,
                                               .suffix = knob.kind == Whole   ? QString()
                                                         : knob.kind == Share ? tr("%")
                                                         : knob.kind == Angle ? QStringLiteral("°")
                                                                              : tr(" m")});
        m_number->setValue(knob.usual * shownPerUnit(knob));
        connect(m_number, &QDoubleSpinBox::valueChanged, this, report);
    }
    field->setObjectName(knob.id);
    field->setAccessibleName(knob.label);
    if (label == Label::Beside && !m_flag && !knob.label.isEmpty())
        row->addWidget(plainLabel(knob.label));
    row->addWidget(field, 1);
    setFocusProxy(field);
    if (label == Label::Beside)
        setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Preferred);
}

double KnobField::value() const
{
    return m_flag    ? double(m_flag->isChecked())
           : m_cover ? m_cover->currentIndex() - 1
                     : m_number->value() / shownPerUnit(m_knob);
}

void KnobField::display(double value, const Catalogue& catalogue)
{
    const QSignalBlocker quiet(this);
    if (m_flag) {
        m_flag->setChecked(value != 0);
    } else if (m_cover) {
        QStringList names{tr("Anything")};
        for (const CoverType& type : catalogue.covers)
            names << listedName(type);
        setItems(*m_cover, names);
        m_cover->setCurrentIndex(int(value) + 1);
    } else if (value != this->value()) {
        m_number->setValue(value * shownPerUnit(m_knob));
    }
}

} // namespace defilade
