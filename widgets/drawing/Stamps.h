#pragma once

#include "core/edit/Piece.h"

class QWidget;

/// Pieces kept for reuse, each a small map file in one folder.
namespace defilade {

/// Asks for its name. Returns whether it was saved.
bool askToSaveStamp(QWidget* window, const QString& folder, const Piece& piece);
/// Shows them all, and lets the user choose or delete one.
std::optional<Piece> askForStamp(QWidget* window, const QString& folder);

} // namespace defilade
