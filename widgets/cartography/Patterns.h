#pragma once

#include "widgets/cartography/MapScale.h"

#include <QImage>

#include <array>

namespace defilade {

/// Each cover pattern as a square of ink coverage that repeats without a seam.
class Patterns {
public:
    explicit Patterns(const MapScale& scale);

    int period() const { return m_period; }
    /// `period()` values from 0 to 255.
    const uchar* row(Pattern pattern, int y) const
    {
        return m_squares[int(pattern)].constScanLine((y % m_period + m_period) % m_period);
    }

    /// One square, in that ink on nothing.
    QImage inked(Pattern pattern, const QColor& ink) const;

private:
    int m_period;
    std::array<QImage, int(Pattern::Reeds) + 1> m_squares;
};

/// The darker shade in which a cover's pattern and edge are drawn.
QColor inkFor(Rgb cover);

} // namespace defilade
