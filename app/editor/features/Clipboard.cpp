#include "app/editor/features/Clipboard.h"

#include "app/editor/Actions.h"
#include "app/editor/MainWindow.h"
#include "core/edit/Moving.h"
#include "core/edit/tools/PasteTools.h"
#include "core/io/MapFile.h"
#include "widgets/dialogs/Waiting.h"
#include "widgets/drawing/Stamps.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace defilade {
namespace {

constexpr auto mimeType = "application/x-defilade-piece";

class Clipboard : public QObject {
    Q_DECLARE_TR_FUNCTIONS(Clipboard)

public:
    explicit Clipboard(MainWindow& window) : QObject(&window), m_window(window), m_session(window.session())
    {
    }

    void addTo(QMenu& menu)
    {
        const QList<QAction*> needingAChoice{
            addCommand(menu, "cut", tr("Cu&t"), {QKeySequence("Ctrl+X")}, [this] { cut(); }),
            addCommand(menu, "copy", tr("&Copy"), {QKeySequence("Ctrl+C")}, [this] { copy(); })};
        addCommand(menu, "paste", tr("&Paste"), {QKeySequence("Ctrl+V")}, [this] { paste(); });
        addCommand(menu, "mark-all", tr("Mark &All"), {QKeySequence("Ctrl+A")}, [this] { markAll(); });
        menu.addSeparator();
        const QList<QAction*> turning{addCommand(menu, "turn-right", tr("Turn Right"),
                                                 {QKeySequence("Ctrl+R")}, [this] { turn(1, false); }),
                                      addCommand(menu, "turn-left", tr("Turn Left"),
                                                 {QKeySequence("Ctrl+Shift+R")}, [this] { turn(3, false); }),
                                      addCommand(menu, "flip-across", tr("Flip East to West"),
                                                 {QKeySequence("Ctrl+F")}, [this] { turn(0, true); }),
                                      addCommand(menu, "flip-down", tr("Flip North to South"),
                                                 {QKeySequence("Ctrl+Shift+F")}, [this] { turn(2, true); })};
        menu.addSeparator();
        QAction* keep = addCommand(menu, "save-stamp", tr("Save as Sta&mp…"), {}, [this] { saveStamp(); });
        addCommand(menu, "stamps", tr("&Stamps…"), {QKeySequence("Ctrl+Shift+V")}, [this] {
            if (std::optional<Piece> piece = askForStamp(&m_window, stampFolder()))
                hold(std::move(*piece));
        });

        const auto showState = [=, this] {
            const bool hasChoice = !m_session.marked().isEmpty() || !m_session.selectedStructures().empty();
            for (QAction* action : needingAChoice + QList{keep})
                action->setEnabled(hasChoice);
            for (QAction* action : turning)
                action->setEnabled(hasChoice || isStamping());
        };
        connect(&m_session, &Session::markedChanged, this, showState);
        connect(&m_session, &Session::selectionChanged, this, showState);
        connect(&m_session, &Session::historyChanged, this, showState);
        connect(&m_window.toolbox(), &Toolbox::changed, this, showState);
    }

private:
    QString stampFolder() const { return m_window.dataFolder() + "/stamps"; }
    StampTool& stamp() const { return StampTool::in(m_window.toolbox()); }
    bool isStamping() const { return m_window.toolbox().current().id == "stamp" && stamp().piece(); }

    void hold(Piece piece)
    {
        stamp().hold(std::move(piece));
        m_window.toolbox().choose("stamp");
    }

    std::optional<Piece> chosenPiece(QByteArray* bytes = nullptr)
    {
        Q_EMIT m_session.interrupting();
        const Chosen chosen(m_session);
        std::optional<Piece> piece;
        const auto take = [&, map = m_session.document()](Progress& progress) {
            piece = chosen.piece(map, {.ground = true, .fragments = true}, progress);
            if (bytes)
                *bytes = packMap(piece->map, progress);
        };
        return !chosen.isEmpty() && runWaiting(&m_window, tr("Copying…"), tr("It can't be copied."), take)
                   ? piece
                   : std::nullopt;
    }

    std::optional<Piece> copy()
    {
        QByteArray bytes;
        std::optional<Piece> piece = chosenPiece(&bytes);
        if (piece) {
            auto* data = new QMimeData;
            data->setData(mimeType, bytes);
            QGuiApplication::clipboard()->setMimeData(data);
            stamp().hold(*piece);
            Q_EMIT m_session.noticed(tr("Copied. Paste it into this map or another."));
        }
        return piece;
    }

    void cut()
    {
        if (const std::optional<Piece> piece = copy())
            m_session.applyAside(tr("Cut"), [&, chosen = Chosen(m_session)](Edit& edit, Progress&) {
                chosen.remove(edit);
                if (carryingOf(m_window.toolbox().settings()).ground)
                    takeRelief(edit, *piece);
            });
    }

    void paste()
    {
        const QMimeData* data = QGuiApplication::clipboard()->mimeData();
        if (!data || !data->hasFormat(mimeType)) {
            Q_EMIT m_session.noticed(tr("The clipboard holds no piece of a map."));
            return;
        }
        std::optional<Document> map;
        if (runWaiting(&m_window, tr("Pasting…"), tr("The clipboard can't be pasted."),
                       [&, bytes = data->data(mimeType)](Progress& progress) {
                           map = unpackMap(bytes, progress).document;
                       })) {
            m_session.mark(Region(m_session.document().size()));
            hold({std::move(*map)});
        }
    }

    void markAll()
    {
        Region all(m_session.document().size());
        all.add({m_session.document().size().bounds()});
        m_session.select({});
        m_session.mark(all);
    }

    void turn(int quarterTurns, bool flips)
    {
        if (!isStamping()) {
            turnChosen(m_session, quarterTurns, flips, carryingOf(m_window.toolbox().settings()));
            return;
        }
        std::optional<Piece> turned;
        if (runWaiting(
                &m_window, tr("Turning…"), tr("It can't be turned."),
                [&, piece = *stamp().piece()](Progress&) { turned = piece.turned(quarterTurns, flips); }))
            hold(std::move(*turned));
    }

    void saveStamp()
    {
        if (std::optional<Piece> piece = chosenPiece();
            piece && askToSaveStamp(&m_window, stampFolder(), *piece))
            Q_EMIT m_session.noticed(tr("Saved. Edit ▸ Stamps has it."));
    }

    MainWindow& m_window;
    Session& m_session;
};

} // namespace

void addClipboardCommands(MainWindow& window)
{
    (new Clipboard(window))->addTo(window.menu(MainWindow::Menu::Edit));
}

} // namespace defilade
