#pragma once

class QMenuBar;
class QSettings;

namespace defilade {

/// Once the menus are built: notes each command's usual keys, and gives it the user's own.
void restoreShortcuts(const QMenuBar& menus, const QSettings& settings);
void askToEditShortcuts(QMenuBar& menus, QSettings& settings);

} // namespace defilade
