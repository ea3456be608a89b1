#pragma once

#include "widgets/cartography/Contours.h"
#include "widgets/print/Subject.h"

/// What a printed legend lists.
namespace defilade {

inline constexpr QSize swatchPoints{32, 19};

struct KeyEntry {
    LegendRow row;
    /// If set, it draws the sample at so many pixels to a point, and the row has only the name.
    std::function<QImage(double pixelsPerPoint)> swatch;
    bool isHex = false;

    bool isHeading() const { return !swatch && row.pen == Qt::NoPen; }
};

/// The types in use, the landform, the hex board's symbols and the overlays. It refers to `subject`.
QList<KeyEntry> keyOf(const Subject& subject, const PrintSetup& setup);

/// One band alone if the setup wants none.
HeightBands heightBandsOf(const Subject& subject, const PrintSetup& setup);
Decimetres contourIntervalOf(const Subject& subject, const PrintSetup& setup);

} // namespace defilade
