#pragma once

namespace defilade {

class MainWindow;

/// Marking all, cut, copy, paste, turning, flipping and stamps, in the Edit menu.
void addClipboardCommands(MainWindow& window);

} // namespace defilade
