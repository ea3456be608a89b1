#pragma once

#include "widgets/cartography/MapScale.h"

#include <QImage>

#include <array>
#include <mutex>

namespace defilade {

/// Each cover pattern as a square of ink coverage that repeats without a seam. A square is drawn when any
/// thread first asks for it.
class Patterns {
public:
    explicit Patterns(const MapScale& scale);

    int period() const { return m_period; }
    /// `period()` values from 0 to 255.
    const uchar* row(Pattern pattern, int y) const
    {
        return squareOf(pattern).constScanLine((y % m_period + m_period) % m_period);
    }

    /// One square, in that ink on nothing.
    QImage inked(Pattern pattern, const QColor& ink) const;

private:
    struct Square {
        std::once_flag isDrawn;
        QImage coverage;
    };

    const QImage& squareOf(Pattern pattern) const;

    MapScale m_scale;
    int m_period;
    mutable std::array<Square, int(Pattern::Reeds) + 1> m_squares;
};

/// The darker shade in which a cover's pattern and edge are drawn.
QColor inkFor(Rgb cover);

} // namespace defilade
