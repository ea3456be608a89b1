#pragma once

#include <QIcon>

class QAction;

namespace defilade {

/// One of `resources/icons`, inked in the theme's text colour whenever it is drawn.
QIcon iconNamed(const QString& name);

void showShortcutInToolTip(QAction& action);

} // namespace defilade
