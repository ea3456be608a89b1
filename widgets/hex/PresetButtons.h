#pragma once

#include "core/hex/HexRules.h"

class QWidget;

namespace defilade {

class LiveBoard;

/// Such as "ASL: 40 m hexes".
QString descriptionOf(HexPreset preset);
/// Replaces the map's board with a new one.
void layPreset(LiveBoard& board, HexPreset preset);
/// A row with a button for each.
QWidget* makePresetButtons(LiveBoard& board);

} // namespace defilade
