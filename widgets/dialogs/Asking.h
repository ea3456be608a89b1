#pragma once

#include <QMessageBox>

/// The small dialogs. Whatever a user has named shows in them as plain text.
namespace defilade {

/// Returns the button that was pressed.
int ask(QWidget* window, const QString& question, QMessageBox::StandardButtons answers,
        QMessageBox::StandardButton usual = QMessageBox::NoButton);
void showError(QWidget* window, const QString& failure, const QString& cause);

/// It offers all files too. Empty if cancelled.
QString askOpenPath(QWidget* window, const QString& title, const QString& folder, const QString& filter);
/// Asks where to save a file, sees that it ends in `suffix`, and asks before replacing one. Empty if
/// cancelled.
QString askSavePath(QWidget* window, const QString& title, const QString& suggestion, const QString& filter,
                    const QString& suffix);

} // namespace defilade
