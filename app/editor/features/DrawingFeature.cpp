#include "app/editor/Actions.h"
#include "app/editor/MainWindow.h"
#include "app/editor/features/Clipboard.h"
#include "app/editor/features/Features.h"
#include "core/document/Tracing.h"
#include "core/edit/MapEdits.h"
#include "core/edit/WholeLine.h"
#include "core/edit/tools/LineTools.h"
#include "core/edit/tools/Paintbox.h"
#include "core/io/drawing/CatalogueFile.h"
#include "core/terrain/Limits.h"
#include "widgets/dialogs/Asking.h"
#include "widgets/dialogs/Waiting.h"
#include "widgets/drawing/DrawingLayers.h"
#include "widgets/drawing/MapDialogs.h"
#include "widgets/drawing/TracingPicture.h"
#include "widgets/drawing/TypesDialog.h"

#include <QCoreApplication>
#include <QDir>

namespace defilade {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(DrawingFeature)
};

QString askForFile(MainWindow& window, const QString& title, const QString& filter)
{
    return askOpenPath(&window, title, window.files().folder(), filter);
}

void addTracingCommands(MainWindow& window, QMenu& menu, MapLayer& layer)
{
    Session& session = window.session();
    addCommand(menu, "tracing-add", Text::tr("&Tracing Image…"), {}, [&window] {
        if (const QString path = askForFile(window, Text::tr("Tracing image"), tracingFilter());
            !path.isEmpty())
            window.trace(path);
    });
    QAction* show = addCommand(menu, "tracing-show", Text::tr("S&how the Tracing Image"),
                               {QKeySequence("Ctrl+T")}, [&layer] { layer.setVisible(!layer.isVisible()); });
    show->setCheckable(true);
    QAction* remove =
        addCommand(menu, "tracing-remove", Text::tr("Remove the Tracing Image"), {}, [&session] {
            session.apply(Text::tr("Remove the tracing image"),
                          [](Edit& edit) { edit.removePart<Tracing>(); });
        });
    const auto showState = [&session, &layer, show, remove] {
        show->setChecked(layer.isVisible());
        for (QAction* action : {show, remove})
            action->setEnabled(session.document().part<Tracing>() != nullptr);
    };
    QObject::connect(&session, &Session::historyChanged, show, showState);
    QObject::connect(&layer, &MapLayer::visibilityChanged, show, showState);
    QObject::connect(&window.toolbox(), &Toolbox::changed, &layer, [&window, &layer] {
        if (window.toolbox().current().id.startsWith("tracing"))
            layer.setVisible(true);
    });
}

void addFrameCommands(MainWindow& window, QMenu& menu)
{
    Session& session = window.session();
    addCommand(menu, "resize-map", Text::tr("&Resize…"), {}, [&] { askToResize(&window, session); });
    QAction* crop = addCommand(menu, "crop", Text::tr("&Crop to the Marked Area"), {}, [&session] {
        reframeMap(session, Text::tr("Crop map"),
                   Reframe::cropping(session.document().size(), session.marked().bounds()));
    });
    const auto showState = [&session, crop] {
        const CellRect area = session.marked().bounds();
        crop->setEnabled(std::min(area.width(), area.height()) >= limits::smallestSide);
    };
    QObject::connect(&session, &Session::markedChanged, crop, showState);
    QObject::connect(&session, &Session::historyChanged, crop, showState);
    const auto addTurn = [&](const QString& id, const QString& name, int quarterTurns, bool flips) {
        addCommand(menu, id, name, {}, [&session, quarterTurns, flips] {
            reframeMap(session, flips ? Text::tr("Flip map") : Text::tr("Turn map"),
                       Reframe::turning(session.document().size(), quarterTurns, flips));
        });
    };
    addTurn("turn-map-right", Text::tr("Turn the Map Right"), 1, false);
    addTurn("turn-map-left", Text::tr("Turn the Map Left"), 3, false);
    addTurn("flip-map-across", Text::tr("Flip the Map East to West"), 0, true);
    addTurn("flip-map-down", Text::tr("Flip the Map North to South"), 2, true);
}

void addCatalogueCommands(MainWindow& window, QMenu& menu)
{
    Session& session = window.session();
    addCommand(menu, "types", Text::tr("Cover and &Structure Types…"), {},
               [&] { askToEditTypes(&window, session); });
    addCommand(menu, "import-catalogue", Text::tr("&Import Catalogue…"), {}, [&] {
        const QString title = Text::tr("Import catalogue");
        const QString path =
            askForFile(window, title, Text::tr("Catalogues and maps (%1)").arg("*.json *.defilade"));
        if (!path.isEmpty() && session.applyAside(title, [&](Edit& edit, Progress&) {
                edit.setCatalogue(merged(edit.document().catalogue(), importCatalogue(path)));
            }))
            Q_EMIT session.noticed(
                Text::tr("Types of the same name took its figures, and its others were added."));
    });
    addCommand(menu, "export-catalogue", Text::tr("&Export Catalogue…"), {}, [&] {
        const QString title = Text::tr("Export catalogue");
        const QString path =
            askSavePath(&window, title, QDir(window.files().folder()).filePath("catalogue.json"),
                        Text::tr("Catalogues (%1)").arg("*.json"), "json");
        if (!path.isEmpty() &&
            runWaiting(&window, title, Text::tr("The catalogue was not exported."),
                       [&](Progress&) { exportCatalogue(session.document().catalogue(), path); }))
            Q_EMIT session.noticed(Text::tr("Exported %1").arg(QDir::toNativeSeparators(path)));
    });
}

void addAreaCommands(MainWindow& window, QMenu& menu)
{
    Session& session = window.session();
    menu.addSeparator();
    QAction* fill = addCommand(menu, "fill-marked", Text::tr("&Fill the Marked Area"),
                               {QKeySequence("Ctrl+Return")}, [&] {
                                   ToolSettings settings{.cover = window.toolbox().settings().cover};
                                   const Paintbox paintbox({session, settings});
                                   session.applyAside(paintbox.title(), [&](Edit& edit, Progress&) {
                                       for (const CellRect run : session.marked().runs())
                                           paintbox.paint(edit, run);
                                   });
                               });
    const auto showState = [&session, fill] { fill->setEnabled(!session.marked().isEmpty()); };
    QObject::connect(&session, &Session::markedChanged, fill, showState);
    QObject::connect(&session, &Session::historyChanged, fill, showState);
    QAction* fords = addCommand(menu, "bridge-fords", Text::tr("Bridge the Line's Fords"), {}, [&session] {
        if (!offerBridges(session, session.document().shapes().value(session.selected<ShapeId>())->shape()))
            Q_EMIT session.noticed(Text::tr("The selected line has no fords."));
    });
    QAction* whole = addCommand(menu, "delete-whole-line", Text::tr("Delete the Whole Road or Stream"),
                                {QKeySequence("Ctrl+Delete")}, [&session] {
                                    const std::vector<ShapeId> lines =
                                        wholeLineOf(session.document(), session.selected<ShapeId>());
                                    session.apply(Text::tr("Remove %n line(s)", nullptr, int(lines.size())),
                                                  [&](Edit& edit) { removeLines(edit, lines); });
                                });
    const auto showLine = [&session, fords, whole] {
        for (QAction* action : {fords, whole})
            action->setEnabled(session.selected<ShapeId>() != ShapeId::None);
    };
    QObject::connect(&session, &Session::selectionChanged, fords, showLine);
    showLine();
    addCommand(menu, "replace-cover", Text::tr("R&eplace Cover…"), {QKeySequence("Ctrl+H")},
               [&] { askToReplaceCover(&window, session, window.toolbox().settings().cover); });
}

} // namespace

void addDrawingFeature(MainWindow& window)
{
    MapLayer& tracing = addDrawingLayers(window.layers(), window.session(), window.toolbox());
    addClipboardCommands(window);
    addAreaCommands(window, window.menu(MainWindow::Menu::Edit));

    QMenu& menu = window.menu(MainWindow::Menu::Map);
    addTracingCommands(window, menu, tracing);
    menu.addSeparator();
    addFrameCommands(window, menu);
    menu.addSeparator();
    addCatalogueCommands(window, menu);
    menu.addSeparator();
    addCommand(menu, "import-heightmap", Text::tr("Import Height&map…"), {}, [&window] {
        const QString path = askForFile(window, Text::tr("Import heightmap"),
                                        Text::tr("Heightmaps (%1)").arg("*.png *.tif *.tiff *.raw *.r16"));
        if (!path.isEmpty())
            askToImportHeightmap(&window, window.session(), path);
    });
}

} // namespace defilade
