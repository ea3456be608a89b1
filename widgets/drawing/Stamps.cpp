#include "widgets/drawing/Stamps.h"

#include "core/io/MapFile.h"
#include "core/terrain/Error.h"
#include "widgets/dialogs/Asking.h"
#include "widgets/dialogs/FormDialog.h"
#include "widgets/dialogs/Waiting.h"
#include "widgets/drawing/DrawingLayers.h"
#include "widgets/panels/Forms.h"

#include <QCoreApplication>
#include <QDir>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMessageBox>
#include <QUrl>

namespace defilade {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(Stamps)
};

constexpr int thumbnailSide = 112;

struct Stamp {
    QFileInfo file;
    std::optional<Piece> piece;
    QImage thumbnail;
    QString fault;
};

QString pathFor(const QString& folder, const QString& name)
{
    return QDir(folder).filePath(QUrl::toPercentEncoding(name, " ,'()", ".") + ".defilade");
}

QString nameOf(const QFileInfo& file)
{
    return QUrl::fromPercentEncoding(file.completeBaseName().toUtf8());
}

std::vector<Stamp> stampsIn(const QString& folder, Progress& progress)
{
    std::vector<Stamp> stamps;
    const QFileInfoList files =
        QDir(folder).entryInfoList({"*.defilade"}, QDir::Files, QDir::Name | QDir::IgnoreCase);
    for (const QFileInfo& file : files) {
        Stamp& stamp = stamps.emplace_back(Stamp{file});
        try {
            stamp.piece = Piece{openMap(file.filePath()).document};
            stamp.thumbnail = pictureOf(*stamp.piece, thumbnailSide);
        } catch (const Error& error) { // the others are still of use
            stamp.fault = error.message();
        }
        progress.advance(1.0 / double(files.size()));
    }
    return stamps;
}

} // namespace

bool askToSaveStamp(QWidget* window, const QString& folder, const Piece& piece)
{
    FormDialog dialog(window, Text::tr("Save as stamp"));
    auto* picture = new QLabel;
    picture->setPixmap(QPixmap::fromImage(pictureOf(piece, 2 * thumbnailSide)));
    picture->setAlignment(Qt::AlignCenter);
    auto* name = new QLineEdit;
    name->setObjectName("stamp-name");
    name->setMaxLength(26); // a letter can take nine bytes of a file's name
    QLabel* note = noteLabel({});
    dialog.form().addRow(picture);
    dialog.form().addRow(Text::tr("&Name"), name);
    dialog.form().addRow(note);
    const auto check = [&] {
        const bool isTaken = QFile::exists(pathFor(folder, name->text().simplified()));
        note->setText(isTaken ? Text::tr("A stamp has that name already.")
                              : Text::tr("It will be there for all your maps."));
        dialog.allowOk(!isTaken && !name->text().simplified().isEmpty());
    };
    QObject::connect(name, &QLineEdit::textChanged, &dialog, check);
    check();
    return dialog.exec() == QDialog::Accepted &&
           runWaiting(window, dialog.windowTitle(), Text::tr("The stamp was not saved."),
                      [&, path = pathFor(folder, name->text().simplified())](Progress& progress) {
                          QDir().mkpath(folder);
                          saveMap(piece.map, path, &progress);
                      });
}

std::optional<Piece> askForStamp(QWidget* window, const QString& folder)
{
    std::vector<Stamp> stamps;
    const QString title = Text::tr("Stamps");
    if (!runWaiting(window, title, Text::tr("The stamps can't be read."),
                    [&](Progress& progress) { stamps = stampsIn(folder, progress); }))
        return {};
    FormDialog dialog(window, title);
    auto* list = new QListWidget;
    list->setAccessibleName(title);
    list->setViewMode(QListView::IconMode);
    list->setMovement(QListView::Static);
    list->setResizeMode(QListView::Adjust);
    list->setIconSize({thumbnailSide, thumbnailSide});
    list->setGridSize({thumbnailSide + 24, thumbnailSide + 36});
    list->setMinimumSize(4 * list->gridSize().width() + 30, 2 * list->gridSize().height() + 10);
    for (const Stamp& stamp : stamps)
        new QListWidgetItem(QPixmap::fromImage(stamp.thumbnail), nameOf(stamp.file), list);
    QLabel* note = noteLabel({});
    dialog.form().addRow(list);
    dialog.form().addRow(note);
    QPushButton* remove = dialog.buttons().addButton(Text::tr("&Delete…"), QDialogButtonBox::ResetRole);
    const auto check = [&] {
        const Stamp* stamp = list->currentRow() >= 0 ? &stamps[list->currentRow()] : nullptr;
        note->setText(
            stamp && !stamp->piece
                ? stamp->fault
                : Text::tr(
                      "To add one, mark an area or select structures, and choose Edit ▸ Save as Stamp."));
        dialog.allowOk(stamp && stamp->piece);
        remove->setEnabled(stamp != nullptr);
    };
    QObject::connect(list, &QListWidget::currentRowChanged, &dialog, check);
    QObject::connect(list, &QListWidget::itemDoubleClicked, &dialog, &QDialog::accept);
    QObject::connect(remove, &QPushButton::clicked, &dialog, [&] {
        const int row = list->currentRow();
        if (ask(&dialog, Text::tr("Delete the stamp “%1” for good?").arg(list->item(row)->text()),
                QMessageBox::Yes | QMessageBox::Cancel) != QMessageBox::Yes)
            return;
        if (QFile file(stamps[row].file.filePath()); !file.remove()) {
            showError(&dialog, Text::tr("The stamp was not deleted."), file.errorString());
            return;
        }
        delete list->takeItem(row);
        stamps.erase(stamps.begin() + row);
        check();
    });
    list->setCurrentRow(0);
    check();
    return dialog.exec() == QDialog::Accepted ? stamps[list->currentRow()].piece : std::nullopt;
}

} // namespace defilade
