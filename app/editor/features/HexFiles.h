#pragma once

#include <functional>

namespace defilade {

class LiveBoard;
class MainWindow;

/// The Hexes menu's commands that read and write files, and its teaching boards. `showBoard` is called once
/// a board has been read.
void addHexFileCommands(MainWindow& window, LiveBoard& board, const std::function<void()>& showBoard);

} // namespace defilade
