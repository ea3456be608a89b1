#pragma once

namespace defilade {

enum class Theme { System, Light, Dark };

void applyTheme(Theme theme);

} // namespace defilade
