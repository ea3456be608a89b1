#pragma once

#include <QString>

class QWidget;

namespace defilade {

/// Asks where to save a file, sees that it ends in `suffix`, and asks before replacing one. Empty if
/// cancelled.
QString askSavePath(QWidget* window, const QString& title, const QString& suggestion, const QString& filter,
                    const QString& suffix);

} // namespace defilade
