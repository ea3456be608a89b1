#pragma once

class QWidget;

/// The pages of the Hexes panel that are forms.
namespace defilade {

class HexOverlay;
class LiveBoard;

/// The overlay, and the rule set's options and limits.
QWidget* makeSightPage(LiveBoard& board, HexOverlay& overlay);
/// Size, origin, orientation and numbering.
QWidget* makeGridPage(LiveBoard& board);
/// The thresholds, and the catalogue's mapping.
QWidget* makeDerivationPage(LiveBoard& board);

} // namespace defilade
