#include "widgets/panels/NumberBox.h"

#include <QDoubleSpinBox>

namespace defilade {

QDoubleSpinBox* numberBox(const QString& id, const NumberRange& range)
{
    auto* box = new QDoubleSpinBox;
    box->setObjectName(id);
    box->setDecimals(range.decimals);
    box->setRange(range.least, range.most);
    box->setSingleStep(range.step);
    box->setSuffix(range.suffix);
    box->setSpecialValueText(range.leastText);
    box->setKeyboardTracking(false);
    box->setCorrectionMode(QAbstractSpinBox::CorrectToNearestValue);
    return box;
}

} // namespace defilade
