#pragma once

#include "core/edit/Tool.h"
#include "core/edit/hex/HexBrush.h"

namespace defilade {

class LiveBoard;

inline constexpr auto hexSightToolId = "hex-sight";
inline constexpr auto hexPaintToolId = "hex-paint";

std::unique_ptr<Tool> hexSightTool(LiveBoard& board);
/// `brush` is asked at each press.
std::unique_ptr<Tool> hexPaintTool(LiveBoard& board, std::function<HexBrush()> brush);

} // namespace defilade
