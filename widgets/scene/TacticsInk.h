#pragma once

#include "widgets/cartography/Ink.h"

/// They differ in lightness as well as hue, and each comes with a shape or a word.
namespace defilade::ink {

inline constexpr QColor passing(0x14, 0x9a, 0x6a);
inline constexpr QColor marginal(0xe0, 0xa0, 0x10);
inline constexpr QColor failing(0xc0, 0x14, 0x3c);
inline constexpr QColor enemy = failing;
inline constexpr QColor route(0x62, 0x2c, 0xb4);

} // namespace defilade::ink
