#include "widgets/panels/RangeSlider.h"

#include "widgets/scene/TacticsInk.h"

#include <QPainter>
#include <QStyleOptionSlider>

namespace defilade {

void RangeSlider::setSolution(const std::optional<Solution>& solution)
{
    if (solution == m_solution)
        return;
    m_solution = solution;
    update();
}

void RangeSlider::paintEvent(QPaintEvent* event)
{
    QSlider::paintEvent(event);
    if (!m_solution)
        return;
    QStyleOptionSlider option;
    initStyleOption(&option);
    const auto placeOf = [&](Decimetres height) {
        option.sliderPosition = std::clamp(height.value, minimum(), maximum());
        return QRectF(style()->subControlRect(QStyle::CC_Slider, &option, QStyle::SC_SliderHandle, this))
            .center()
            .x();
    };
    const auto [least, most] = m_solution->range;
    const bool conflicts = m_solution->range.isEmpty();
    const QColor colour = conflicts                    ? ink::failing
                          : m_solution->satisfiesAll() ? ink::passing
                                                       : ink::marginal;
    const QRectF band =
        QRectF(QPointF(placeOf(least), height() - 4), QPointF(placeOf(most), height() - 1)).normalized();
    QPainter painter(this);
    painter.fillRect(band, conflicts ? QBrush(colour, Qt::Dense4Pattern)
                                     : faded(colour, m_solution->range == HeightRange() ? 80 : 255));
    for (const auto& [limit, check] :
         {std::pair(least, m_solution->lowerLimit), {most, m_solution->upperLimit}})
        if (check != CheckId::None && limit.value <= maximum())
            painter.fillRect(QRectF(placeOf(limit) - 1, height() - 8, 2, 7), colour);
}

} // namespace defilade
