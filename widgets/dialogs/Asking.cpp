#include "widgets/dialogs/Asking.h"

#include <QAbstractButton>
#include <QCoreApplication>
#include <QFileDialog>

namespace defilade {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(Asking)
};

} // namespace

int ask(QWidget* window, const QString& question, QMessageBox::StandardButtons answers,
        QMessageBox::StandardButton usual)
{
    QMessageBox box(QMessageBox::Question, QCoreApplication::applicationName(), question, answers, window);
    box.setTextFormat(Qt::PlainText);
    box.setDefaultButton(usual);
    if (QAbstractButton* discard = box.button(QMessageBox::Discard))
        discard->setText(Text::tr("&Discard")); // some desktops call it "Close without Saving"
    return box.exec();
}

void showError(QWidget* window, const QString& failure, const QString& cause)
{
    QMessageBox box(QMessageBox::Warning, QCoreApplication::applicationName(), failure + "\n\n" + cause,
                    QMessageBox::Ok, window);
    box.setTextFormat(Qt::PlainText);
    box.exec();
}

QString askOpenPath(QWidget* window, const QString& title, const QString& folder, const QString& filter)
{
    return QFileDialog::getOpenFileName(window, title, folder, filter + ";;" + Text::tr("All files (*)"));
}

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
    const QString question = Text::tr("“%1” already exists. Replace it?").arg(QFileInfo(path).fileName());
    return !QFileInfo::exists(path) ||
                   ask(window, question, QMessageBox::Yes | QMessageBox::No) == QMessageBox::Yes
               ? path
               : QString();
}

} // namespace defilade
