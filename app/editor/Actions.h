#pragma once

#include "widgets/panels/Icons.h"

#include <QAction>
#include <QMenu>

namespace defilade {

/// Adds an action to a menu. `id` is its stable name, and that of its icon if it has one.
template <typename Slot>
QAction* addCommand(QMenu& menu, const QString& id, const QString& text, const QList<QKeySequence>& shortcuts,
                    const Slot& slot)
{
    QAction* action = menu.addAction(iconNamed(id), text);
    action->setObjectName(id);
    action->setShortcuts(shortcuts);
    showShortcutInToolTip(*action);
    QObject::connect(action, &QAction::triggered, action, slot);
    return action;
}

} // namespace defilade
