#pragma once

#include "core/terrain/Catalogue.h"

#include <QColor>

#include <algorithm>
#include <cmath>
#include <span>

namespace defilade {

inline QColor colourOf(Rgb colour)
{
    return QColor::fromRgb(colour);
}

inline QColor faded(QColor colour, int alpha)
{
    colour.setAlpha(alpha);
    return colour;
}

/// `share` of the way from one to the other, alpha included.
inline QRgb blended(QRgb from, QRgb to, double share)
{
    const auto channel = [&](int (*of)(QRgb)) { return int(std::lerp(of(from), of(to), share)); };
    return qRgba(channel(qRed), channel(qGreen), channel(qBlue), channel(qAlpha));
}

/// Along evenly spaced colours.
inline QRgb alongRamp(std::span<const QRgb> ramp, double share)
{
    const double place = std::clamp(share, 0.0, 1.0) * double(ramp.size() - 1);
    const std::size_t below = std::min(std::size_t(place), ramp.size() - 2);
    return blended(ramp[below], ramp[below + 1], place - double(below));
}

/// The colours that aren't the catalogue's.
namespace ink {
inline constexpr Rgb contour = 0x9a6a3a;
inline constexpr Rgb casing = 0x6b4a32;
inline constexpr Rgb outline = 0x2f2a26;
inline constexpr Rgb paper = 0xf6f0dd;
// A profile is a piece of the map, so it keeps these in a dark theme too.
inline constexpr QColor chartPaper(0xfb, 0xf9, 0xf3);
inline constexpr QColor chartLettering(0x6c, 0x66, 0x5c);
} // namespace ink

} // namespace defilade
