#pragma once

#include "core/hex/HexRules.h"
#include "widgets/cartography/Ink.h"

/// The colours of rulings, the same on the map and in the profile. They stay apart for colour-blind users.
namespace defilade::hexink {

inline constexpr QColor clear(0xe8, 0x63, 0x0a);
inline constexpr QColor hindered(0x00, 0x72, 0xc2);
inline constexpr QColor blind(0x8a, 0x2b, 0x9e);
inline constexpr QColor blocked(0x2b, 0x2e, 0x3d);

inline QColor of(HexRuling ruling)
{
    if (ruling.isClear())
        return ruling.hindrance > 0 ? hindered : clear;
    return ruling.reason == HexReason::Blind ? blind : blocked;
}

} // namespace defilade::hexink
