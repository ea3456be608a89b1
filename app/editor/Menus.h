#pragma once

#include <QList>

class QAction;

namespace defilade {

class MainWindow;

/// Fills the menu bar and the tool bar. Returns the actions that mean nothing until a map is open.
QList<QAction*> buildMenus(MainWindow& window);

} // namespace defilade
