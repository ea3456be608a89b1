#pragma once

#include "core/edit/Knob.h"

#include <functional>
#include <optional>

namespace defilade {

/// A next step that the user may take or ignore. It lapses with the next change to the map.
struct Offer {
    QString text;
    QString action; ///< on its button
    std::function<void(double)> accept;
    std::optional<Knob> figure; ///< asked for, and passed to `accept`
};

} // namespace defilade
