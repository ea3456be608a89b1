#include "app/editor/MapFiles.h"

#include "core/io/MapFile.h"
#include "core/sample/SampleMap.h"
#include "widgets/dialogs/Asking.h"
#include "widgets/dialogs/BakeDialog.h"
#include "widgets/dialogs/NewMapDialog.h"
#include "widgets/dialogs/Waiting.h"

#include <QCoreApplication>
#include <QDir>
#include <QFocusEvent>
#include <QRegularExpression>
#include <QSettings>

namespace defilade {
namespace {

constexpr int mostRecent = 8;

QString mapFilter()
{
    return MapFiles::tr("Defilade maps (*.defilade)");
}

} // namespace

MapFiles::MapFiles(Session& session, QSettings& settings, const QString& dataFolder, QWidget* window)
    : m_session(session),
      m_settings(settings),
      m_window(window),
      m_dataFolder(dataFolder),
      m_watch(dataFolder + "/open"),
      m_autosave(session, dataFolder + "/recovery")
{
    connect(&m_watch, &FileWatch::changed, this, &MapFiles::offerReload);
    connect(&m_watch, &FileWatch::vanished, this, [this] {
        m_session.markUnsaved();
        Q_EMIT m_session.noticed(tr("The map's file has been moved or deleted. Saving writes it again."));
    });
    connect(&m_autosave, &Autosave::failed, this, [this](const QString& cause) {
        Q_EMIT m_session.noticed(tr("No recovery copy could be kept: %1").arg(cause));
    });
}

QString MapFiles::displayName() const
{
    const QString& title = m_session.document().details().title;
    return !m_path.isEmpty() ? QFileInfo(m_path).completeBaseName()
           : title.isEmpty() ? tr("Untitled")
                             : title;
}

QStringList MapFiles::recent() const
{
    return m_settings.value("recent").toStringList();
}

QString MapFiles::folder() const
{
    return recent().isEmpty() ? QDir::homePath() : QFileInfo(recent().first()).path();
}

QString MapFiles::fileStem() const
{
    static const QRegularExpression unsafe(R"([<>:"/\\|?*\x00-\x1f])");
    return displayName().replace(unsafe, "_").left(100);
}

QString MapFiles::suggestion(const QString& ending) const
{
    return QDir(folder()).filePath(fileStem() + ending);
}

void MapFiles::startNew()
{
    NewMapDialog dialog(m_window);
    if (dialog.exec() == QDialog::Accepted)
        openUnsaved(dialog.takeMap());
}

void MapFiles::startFromRealGround(const QStringList& paths)
{
    BakeDialog dialog(paths, folder(), m_window);
    if (dialog.exec() != QDialog::Accepted || !mayLeave())
        return;
    const BakedMap baked = dialog.takeResult();
    adopt(baked.document, {});
    m_recipe = dialog.recipe();
    m_session.markUnsaved();
    showBakeReport(m_window, baked.report());
}

void MapFiles::openSample()
{
    if (openUnsaved(sampleMap()))
        Q_EMIT sampleOpened();
}

void MapFiles::open(QString path)
{
    if (path.isEmpty())
        path = askOpenPath(m_window, tr("Open map"), folder(), mapFilter());
    // Asked first, since saving may change the very file that is to be opened.
    if (path.isEmpty())
        return;
    const bool asCopy = m_watch.isOpenElsewhere(path);
    if (asCopy && ask(m_window,
                      tr("“%1” is open in another window. Open a copy of it here?")
                          .arg(QFileInfo(path).completeBaseName()),
                      QMessageBox::Open | QMessageBox::Cancel, QMessageBox::Open) != QMessageBox::Open)
        return;
    if (std::optional<Document> map = mayLeave() ? read(path) : std::nullopt)
        adopt(std::move(*map), asCopy ? QString() : path);
}

std::optional<Document> MapFiles::read(const QString& path)
{
    std::optional<Document> map;
    const auto load = [&](Progress& progress) { map = openMap(path, &progress).document; };
    return runWaiting(m_window, tr("Opening the map…"), tr("The map can't be opened."), load) ? map
                                                                                              : std::nullopt;
}

bool MapFiles::openUnsaved(Document map)
{
    if (!mayLeave())
        return false;
    adopt(std::move(map), {});
    return true;
}

bool MapFiles::hasPreviousVersion() const
{
    return !m_path.isEmpty() && QFile::exists(previousVersionOf(m_path));
}

void MapFiles::openPreviousVersion()
{
    finishEditing();
    const QDateTime when = QFileInfo(previousVersionOf(m_path)).lastModified();
    if (std::optional<Document> map = read(previousVersionOf(m_path))) {
        m_session.apply(tr("Go back to the previous version"),
                        [&](Edit& edit) { edit.replaceMap(std::move(*map)); });
        Q_EMIT m_session.noticed(
            tr("This is the map as it was before the save of %1. Undo returns to your work.")
                .arg(QLocale().toString(when, QLocale::ShortFormat)));
    }
}

void MapFiles::offerReload()
{
    const auto reload = [this](double) {
        const QDateTime modified = QFileInfo(m_path).lastModified();
        if (std::optional<Document> map = read(m_path)) {
            m_session.apply(tr("Reload from disk"), [&](Edit& edit) { edit.replaceMap(std::move(*map)); });
            m_watch.follow(m_path);
            m_watch.backdate(modified);
            m_session.markSaved();
        }
    };
    Q_EMIT m_session.offered(
        {tr("The map's file has changed on disk. Reloading can be undone."), tr("Reload"), reload});
}

void MapFiles::offerRecovery()
{
    // Those that are passed over stay locked meanwhile, so that the next comes up.
    std::vector<std::unique_ptr<Recovery>> passedOver;
    while (std::unique_ptr<Recovery> orphan = Recovery::adoptOrphan(m_dataFolder + "/recovery")) {
        if (recover(orphan))
            return;
        passedOver.push_back(std::move(orphan));
    }
}

bool MapFiles::recover(std::unique_ptr<Recovery>& orphan)
{
    const QString origin = orphan->origin();
    const QString question =
        tr("Defilade stopped with unsaved work on “%1”, kept at %2. Open that work now?")
            .arg(origin.isEmpty() ? tr("Untitled") : QFileInfo(origin).completeBaseName(),
                 QLocale().toString(QFileInfo(orphan->mapPath()).lastModified(), QLocale::ShortFormat));
    const int answer = ask(m_window, question, QMessageBox::Open | QMessageBox::Discard | QMessageBox::Cancel,
                           QMessageBox::Open);
    if (answer == QMessageBox::Discard)
        orphan->discard();
    std::optional<Document> map;
    if (answer != QMessageBox::Open || !mayLeave() ||
        !runWaiting(m_window, tr("Opening the map…"), tr("The work can't be recovered."),
                    [&](Progress& progress) { map = openMap(orphan->mapPath(), &progress).document; }))
        return false;
    adopt(std::move(*map), origin);
    // If the map's own file has been saved since, saving this over it asks first.
    m_watch.backdate(QFileInfo(orphan->mapPath()).lastModified());
    m_autosave.takeOver(std::move(orphan));
    m_session.markUnsaved();
    return true;
}

bool MapFiles::save()
{
    if (m_path.isEmpty())
        return saveAs();
    if (m_watch.hasChanged() &&
        ask(m_window,
            tr("“%1” has changed on disk since it was opened here. Save over those changes?")
                .arg(displayName()),
            QMessageBox::Save | QMessageBox::Cancel, QMessageBox::Cancel) != QMessageBox::Save)
        return false;
    return saveTo(m_path);
}

bool MapFiles::saveAs()
{
    const QString path =
        askSavePath(m_window, tr("Save map"), m_path.isEmpty() ? suggestion(".defilade") : m_path,
                    mapFilter(), "defilade");
    return !path.isEmpty() && saveTo(path);
}

bool MapFiles::saveTo(const QString& path)
{
    if (m_watch.isOpenElsewhere(path) &&
        ask(m_window,
            tr("“%1” is open in another window. Save over it all the same?")
                .arg(QFileInfo(path).completeBaseName()),
            QMessageBox::Save | QMessageBox::Cancel, QMessageBox::Cancel) != QMessageBox::Save)
        return false;
    finishEditing();
    const auto write = [snapshot = m_session.document(), &path](Progress& progress) {
        saveMapKeepingPrevious(snapshot, path, progress);
    };
    if (!runWaiting(m_window, tr("Saving the map…"),
                    tr("The map was not saved. It is still open, and any earlier file is unharmed."), write))
        return false;
    setPath(path);
    m_session.markSaved();
    Q_EMIT m_session.noticed(tr("Saved %1").arg(QDir::toNativeSeparators(m_path)));
    return true;
}

bool MapFiles::mayLeave()
{
    finishEditing();
    if (!m_session.isModified())
        return true;
    const int answer = ask(m_window, tr("Save the changes to “%1”?").arg(displayName()),
                           QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

void MapFiles::finishEditing()
{
    // A field hands over what was typed in it when it loses the focus.
    if (QWidget* field = m_window->focusWidget()) {
        QFocusEvent leaving(QEvent::FocusOut, Qt::OtherFocusReason);
        QFocusEvent returning(QEvent::FocusIn, Qt::OtherFocusReason);
        QCoreApplication::sendEvent(field, &leaving);
        if (field->hasFocus())
            QCoreApplication::sendEvent(field, &returning);
    }
    Q_EMIT m_session.interrupting();
}

void MapFiles::adopt(Document map, const QString& path)
{
    m_recipe.reset();
    m_session.load(std::move(map));
    setPath(path);
    Q_EMIT opened();
}

void MapFiles::setPath(const QString& path)
{
    m_path = path.isEmpty() ? path : QFileInfo(path).absoluteFilePath();
    m_watch.follow(m_path);
    m_autosave.setOrigin(m_path);
    if (!m_path.isEmpty()) {
        QStringList paths = recent();
        paths.removeAll(m_path);
        paths.prepend(m_path);
        m_settings.setValue("recent", QStringList(paths.mid(0, mostRecent)));
    }
    Q_EMIT pathChanged();
}

} // namespace defilade
