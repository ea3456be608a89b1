#pragma once

#include "tests/support/Editor.h"

#include <set>

namespace defilade::test {

/// Shows all that the editor can show of the sample: every panel, tab, tool, overlay, inspector page and
/// dialog. `look` gets the window or the dialog at each stop, with a few words on where that is.
void tour(Editor& editor, const std::function<void(QWidget& shown, const QString& where)>& look);

/// Such as "QComboBox “Tank” in MovementPage", for a failure's message.
QString describe(const QWidget& widget);
/// Prints each, since a tour is too long to find them one at a time.
bool noneOf(const std::set<QString>& faults);

} // namespace defilade::test
