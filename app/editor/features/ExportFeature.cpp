#include "app/editor/features/Features.h"

#include "app/editor/Actions.h"
#include "app/editor/MainWindow.h"
#include "app/editor/Workspace.h"
#include "core/io/OverlayExport.h"
#include "widgets/dialogs/Asking.h"
#include "widgets/dialogs/Waiting.h"
#include "widgets/export/GisDialog.h"
#include "widgets/export/HeightmapDialog.h"
#include "widgets/export/PrintDialog.h"
#include "widgets/export/ReliefDialog.h"
#include "widgets/export/VassalDialog.h"
#include "widgets/print/VassalModule.h"
#include "widgets/relief/ReliefView.h"

#include <QCoreApplication>
#include <QDir>
#include <QSettings>

namespace defilade {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(ExportFeature)
};

template <typename Dialog, typename... Arguments>
void runExport(MainWindow& window, Arguments... arguments)
{
    Q_EMIT window.session().interrupting();
    MapFiles& files = window.files();
    const QString name = files.displayName();
    std::optional<Subject> subject;
    const auto survey = [&, map = window.session().document()](Progress&) {
        subject.emplace(std::is_same_v<Dialog, VassalDialog> ? readyForVassal(map) : map, name);
    };
    if (!runWaiting(&window, Text::tr("Looking over the map…"), Text::tr("The map can't be exported."),
                    survey))
        return;
    const QDir folder(window.settings().value("export/folder", files.folder()).toString());
    Dialog dialog({window.session(), window.layers(), window.settings(), folder.filePath(files.fileStem()),
                   std::move(*subject)},
                  arguments..., &window);
    if (dialog.exec() != QDialog::Accepted)
        return;
    window.activateWindow(); // some window managers lose the keyboard when nested dialogs close together
    Q_EMIT window.session().noticed(dialog.outcome());
}

void askToExportOverlay(MainWindow& window)
{
    Session& session = window.session();
    const QString path =
        askSavePath(&window, Text::tr("Export overlay"), window.files().suggestion("-overlay.tif"),
                    Text::tr("GeoTIFF (*.tif)"), "tif");
    if (path.isEmpty())
        return;
    const auto write = [map = session.document(), overlay = *session.overlay().shown(), &path](Progress&) {
        exportOverlay(map, overlay, path);
    };
    if (runWaiting(&window, Text::tr("Exporting the overlay…"), Text::tr("The overlay was not exported."),
                   write))
        Q_EMIT session.noticed(Text::tr("Exported %1").arg(QDir::toNativeSeparators(path)));
}

} // namespace

void addExportFeature(MainWindow& window)
{
    using enum PrintDialog::Medium;
    const auto onPaper = [&window](PrintDialog::Medium medium) {
        return [&window, medium] { runExport<PrintDialog>(window, medium); };
    };
    QMenu& file = window.menu(MainWindow::Menu::File);
    QMenu& menu = *file.addMenu(Text::tr("&Export"));
    addCommand(menu, "export-pdf", Text::tr("&PDF…"), {QKeySequence("Ctrl+Shift+P")}, onPaper(Pdf));
    addCommand(menu, "export-png", Text::tr("PNG P&icture…"), {}, onPaper(Png));
    addCommand(menu, "export-svg", Text::tr("&SVG Drawing…"), {}, onPaper(Svg));
    addCommand(menu, "export-relief", Text::tr("Picture of the &Relief…"), {}, [&window] {
        const ReliefView* view = window.workspace().relief();
        runExport<ReliefDialog>(window, view ? &view->camera() : nullptr);
    });
    menu.addSeparator();
    addCommand(menu, "export-vassal", Text::tr("&VASSAL Module…"), {},
               [&window] { runExport<VassalDialog>(window); });
    addCommand(menu, "export-heightmap", Text::tr("&Heightmap for a Game Engine…"), {},
               [&window] { runExport<HeightmapDialog>(window); });
    addCommand(menu, "export-gis", Text::tr("&GeoTIFF or GeoJSON…"), {},
               [&window] { runExport<GisDialog>(window); });
    addCommand(file, "print", Text::tr("&Print…"), {QKeySequence::Print}, onPaper(Printer));

    window.menu(MainWindow::Menu::Overlay).addSeparator();
    QAction* overlay =
        addCommand(window.menu(MainWindow::Menu::Overlay), "export-overlay", Text::tr("&Export as GeoTIFF…"),
                   {}, [&window] { askToExportOverlay(window); });
    LiveOverlay& live = window.session().overlay();
    QObject::connect(&live, &LiveOverlay::changed, overlay,
                     [&live, overlay] { overlay->setEnabled(live.isUpToDate()); });
    overlay->setEnabled(live.isUpToDate());
}

} // namespace defilade
