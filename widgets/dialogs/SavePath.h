#pragma once

#include <QFileDialog>

namespace defilade {

/// Asks where to save a file, and adds `suffix` before it asks about replacing one. Empty if cancelled.
inline QString askSavePath(QWidget* window, const QString& title, const QString& suggestion,
                           const QString& filter, const QString& suffix)
{
    QFileDialog dialog(window, title, suggestion, filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

} // namespace defilade
