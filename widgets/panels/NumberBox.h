#pragma once

#include <QString>

class QDoubleSpinBox;

namespace defilade {

struct NumberRange {
    double least;
    double most;
    int decimals = 0;
    double step = 1;
    QString suffix;
    QString leastText; ///< shown in place of the least value
};

/// Takes what is typed once it is entered, and stops it at the nearest limit.
QDoubleSpinBox* numberBox(const QString& id, const NumberRange& range);

} // namespace defilade
