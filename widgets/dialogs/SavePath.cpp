#include "widgets/dialogs/SavePath.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QMessageBox>

namespace defilade {

QString askSavePath(QWidget* window, const QString& title, const QString& suggestion, const QString& filter,
                    const QString& suffix)
{
    QFileDialog dialog(window, title, suggestion, filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    QString path = dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
    if (path.isEmpty() || QFileInfo(path).suffix().startsWith(suffix, Qt::CaseInsensitive))
        return path;
    // Qt takes the end of "valley v1.2" for a suffix, and so hasn't asked about the real name.
    path += '.' + suffix;
    QMessageBox box(QMessageBox::Question, title,
                    QCoreApplication::translate("SavePath", "“%1” already exists. Replace it?")
                        .arg(QFileInfo(path).fileName()),
                    QMessageBox::Yes | QMessageBox::No, window);
    box.setTextFormat(Qt::PlainText);
    return !QFileInfo::exists(path) || box.exec() == QMessageBox::Yes ? path : QString();
}

} // namespace defilade
