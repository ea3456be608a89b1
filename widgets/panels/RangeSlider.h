#pragma once

#include "core/tactics/Solver.h"

#include <QSlider>

namespace defilade {

/// A slider of decimetres, with a band under it where the checks hold: green if all of them do, amber if
/// some fail at any height, and red between the demands that conflict.
class RangeSlider : public QSlider {
public:
    RangeSlider() : QSlider(Qt::Horizontal) { setMinimumHeight(22); }

    const std::optional<Solution>& solution() const { return m_solution; }
    void setSolution(const std::optional<Solution>& solution);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::optional<Solution> m_solution;
};

} // namespace defilade
