#pragma once

#include "core/hex/HexBoard.h"

namespace defilade {

/// What the hex paint tool lays.
struct HexBrush {
    enum class Kind {
        Face,    ///< `face`, on the hexes that it passes over
        Step,    ///< `face.level` more than each had
        Along,   ///< `side`, on the hexsides that it follows; a slope is given as seen from its lower hex
        Across,  ///< `side`, on the hexsides that it crosses
        Restore, ///< takes overrides off hexes and hexsides alike
    };

    Kind kind = Kind::Face;
    HexOverride face{.terrain = HexKind::Woods};
    HexsideOverride side;
};

} // namespace defilade
