#include "app/editor/features/HexFiles.h"

#include "app/editor/Actions.h"
#include "app/editor/MainWindow.h"
#include "core/edit/hex/LiveBoard.h"
#include "core/io/hex/BoardFile.h"
#include "core/io/hex/HexTable.h"
#include "core/terrain/Error.h"
#include "widgets/dialogs/Asking.h"
#include "widgets/dialogs/Waiting.h"
#include "widgets/hex/Lessons.h"

#include <QCoreApplication>

namespace defilade {
namespace {

class HexFiles {
    Q_DECLARE_TR_FUNCTIONS(HexFiles)

public:
    HexFiles(MainWindow& window, LiveBoard& board, std::function<void()> showBoard)
        : m_window(window), m_board(board), m_showBoard(std::move(showBoard))
    {
    }

    void addCommands() const
    {
        QMenu& menu = m_window.menu(MainWindow::Menu::Hex);
        const auto add = [&](const char* id, const QString& text, void (HexFiles::*command)() const) {
            return addCommand(menu, id, text, {}, [files = *this, command] { (files.*command)(); });
        };
        add("hex-open", tr("&Open a Board as a Map…"), &HexFiles::open);
        add("hex-import", tr("&Import a Board onto This Map…"), &HexFiles::import);
        for (QAction* action :
             {add("hex-export", tr("&Export the Board as JSON…"), &HexFiles::exportBoard),
              add("hex-table", tr("Export the Sight &Table as CSV…"), &HexFiles::exportTable)})
            QObject::connect(&m_board, &LiveBoard::changed, action,
                             [action, &board = m_board] { action->setEnabled(board.survey()); });
        menu.addSeparator();
        QMenu& teaching = *menu.addMenu(tr("Teaching Boar&ds"));
        m_window.menu(MainWindow::Menu::Help).addMenu(&teaching);
        for (const Lesson& lesson : lessons())
            addCommand(teaching, "lesson-" + lesson.id, lesson.title, {},
                       [files = *this, lesson] { files.teach(lesson); });
    }

private:
    static QString boardFilter() { return tr("Hex boards (*.json)"); }
    QString askBoard(const QString& title) const
    {
        return askOpenPath(&m_window, title, m_window.files().folder(), boardFilter());
    }

    void open() const
    {
        const QString path = askBoard(tr("Open a board as a map"));
        std::optional<Document> map;
        if (!path.isEmpty() &&
            runWaiting(&m_window, tr("Opening the board…"), tr("The board can't be opened."),
                       [&](Progress&) {
                           map = concerning(path, [board = openBoard(path)] { return board.asMap(); });
                       }) &&
            m_window.files().openUnsaved(std::move(*map)))
            m_showBoard();
    }

    void import() const
    {
        const QString path = askBoard(tr("Import a board"));
        const auto work = [&](Edit& edit, Progress&) {
            edit.setPart(
                concerning(path, [&, board = openBoard(path)] { return board.laidOver(edit.document()); }));
        };
        if (!path.isEmpty() && m_window.session().applyAside(tr("Import hex board"), work))
            m_showBoard();
    }

    void exportBoard() const
    {
        const QString path = askSavePath(&m_window, tr("Export the board"),
                                         m_window.files().suggestion(".json"), boardFilter(), "json");
        const Document map = m_window.session().document();
        if (!path.isEmpty() &&
            runWaiting(&m_window, tr("Writing the board…"), tr("The board can't be exported."),
                       [&](Progress&) { saveBoard(LooseBoard::of(map, boardOf(map)), path); }))
            Q_EMIT m_window.session().noticed(tr("Exported the board."));
    }

    void exportTable() const
    {
        const QString path = askSavePath(&m_window, tr("Export the sight table"),
                                         m_window.files().suggestion(".csv"), tr("Tables (*.csv)"), "csv");
        const HexMap map = m_board.survey()->map();
        const HexBoard board = *m_board.board();
        std::int64_t rows = 0;
        if (!path.isEmpty() && runWaiting(&m_window, tr("Judging every pair of hexes…"),
                                          tr("The table can't be exported."), [&](Progress& progress) {
                                              rows = writeHexTable(map, hexRuleSet(board.rules),
                                                                   board.options, false, path, progress);
                                          }))
            Q_EMIT m_window.session().noticed(tr("Exported the table. Pairs of hexes: %L1").arg(rows));
    }

    void teach(const Lesson& lesson) const
    {
        if (!m_window.files().openUnsaved(lesson.map()))
            return;
        m_showBoard();
        showExample(m_board, lesson);
    }

    MainWindow& m_window;
    LiveBoard& m_board;
    std::function<void()> m_showBoard;
};

} // namespace

void addHexFileCommands(MainWindow& window, LiveBoard& board, const std::function<void()>& showBoard)
{
    HexFiles(window, board, showBoard).addCommands();
}

} // namespace defilade
