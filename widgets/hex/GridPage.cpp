#include "widgets/hex/BoardForm.h"
#include "widgets/hex/BoardPages.h"
#include "widgets/hex/PresetButtons.h"
#include "widgets/panels/Forms.h"

#include <QCoreApplication>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QRegularExpressionValidator>

namespace defilade {
namespace {

class GridPage : public BoardForm {
    Q_DECLARE_TR_FUNCTIONS(GridPage)

public:
    explicit GridPage(LiveBoard& board) : BoardForm(board)
    {
        addRow("hex-presets", tr("Preset"), makePresetButtons(board));
        addLayout();
        addNumbering();
    }

private:
    MapSize mapSize() const { return live().session().document().size(); }

    void addLayout()
    {
        const QString metres = tr(" m");
        addNumber("hex-width", tr("Hex width"),
                  {HexLayout::narrowest.value, HexLayout::widest.value, 2, 5, metres},
                  [](auto& board) -> auto& { return board.layout.width.value; })
            ->setToolTip(tr("Across the flats."));
        addNumber("hex-level-height", tr("Level height"),
                  {HexThresholds::leastLevel.value, HexThresholds::greatestLevel.value, 2, 1, metres},
                  [](auto& board) -> auto& { return board.thresholds.levelHeight.value; });
        addNumber("hex-level-zero", tr("Level 0 from"), {-10'000, 10'000, 1, 1, metres},
                  [](auto& board) -> auto& { return board.thresholds.levelZero.value; });
        addChoice(
            "hex-orientation", tr("Orientation"), {tr("Flat top"), tr("Pointed top")},
            [](const HexBoard& board) { return int(board.layout.isPointyTopped()); },
            [this](HexBoard& board, int isPointy) {
                board.layout.setPointyTopped(isPointy != 0);
                std::swap(board.layout.origin.x, board.layout.origin.y);
                if (board.layout.columns == 0 && board.layout.rows == 0)
                    board.cover(mapSize());
            });
        addNumber("hex-turn", tr("Turned"), {0, 360, 2, 0.5, QStringLiteral("°")},
                  [](auto& board) -> auto& { return board.layout.turn.value; });
        addNumber("hex-origin-x", tr("Origin, east"), {-1e6, 1e6, 1, 1, metres},
                  [](auto& board) -> auto& { return board.layout.origin.x; });
        addNumber("hex-origin-y", tr("Origin, south"), {-1e6, 1e6, 1, 1, metres},
                  [](auto& board) -> auto& { return board.layout.origin.y; });
        const NumberRange count{0, mostHexesAcross, 0, 1, {}, tr("To the edge")};
        addNumber("hex-columns", tr("Columns"), count,
                  [](auto& board) -> auto& { return board.layout.columns; });
        addNumber("hex-rows", tr("Rows"), count, [](auto& board) -> auto& { return board.layout.rows; });
    }

    void addNumbering()
    {
        addHeading(tr("Numbering"));
        addChoice("hex-style", tr("Style"), {"P3", "A5.26", "0101"},
                  [](auto& board) -> auto& { return board.numbering.style; });
        auto* sheet = new QLineEdit;
        sheet->setValidator(new QRegularExpressionValidator(QRegularExpression("[A-Za-z]{0,3}"), sheet));
        connect(sheet, &QLineEdit::editingFinished, this, [this, sheet] {
            if (sheet->isModified())
                live().alter(tr("Sheet"),
                             [&](HexBoard& board) { board.numbering.sheet = sheet->text().toUpper(); });
        });
        addRow("hex-sheet", tr("Sheet"), sheet);
        const NumberRange number{-HexNumbering::greatestNumber, HexNumbering::greatestNumber};
        addNumber("hex-column", tr("Origin's column"), number, [](auto& board) -> auto& {
            return board.numbering.column;
        })->setToolTip(tr("In lettered names, A is column 0."));
        addNumber("hex-row", tr("Origin's row"), number,
                  [](auto& board) -> auto& { return board.numbering.row; });
        addChoice(
            "hex-rows-run", tr("Rows count"), {tr("Down"), tr("Up")},
            [](const HexBoard& board) { return int(board.numbering.rowsRunUp); },
            [this](HexBoard& board, int runsUp) {
                // The same row numbers, in the other order.
                const HexExtent extent(board, mapSize());
                std::optional<int> last;
                extent.bounds().forEach([&](Hex hex) {
                    if (extent.has(hex))
                        last = std::max(last.value_or(hex.row), hex.row);
                });
                const int span = last ? board.numbering.rowOf({0, *last}) : 0;
                board.numbering.rowsRunUp = runsUp != 0;
                board.numbering.row = std::clamp(span, 0, HexNumbering::greatestNumber);
            });
        addChoice("hex-stagger", tr("Next column"), {tr("Half a hex lower"), tr("Half a hex higher")},
                  [](auto& board) -> auto& { return board.numbering.nextColumnIsHigher; });

        auto* cover = new QPushButton(tr("Cover the whole map"));
        cover->setToolTip(tr("Numbers the hexes afresh, so that every one on the map has a name."));
        connect(cover, &QPushButton::clicked, this, [this, cover] {
            live().alter(cover->text(), [&](HexBoard& board) { board.cover(mapSize()); });
        });
        addRow("hex-cover", {}, cover);
        QLabel* extent = noteLabel({});
        addRow("hex-extent", {}, extent);
        onRefresh([=, this](const HexBoard& board) {
            sheet->setText(board.numbering.sheet);
            setRowVisible(sheet, board.numbering.style == HexNumbering::Style::Dotted);
            if (!live().survey())
                return;
            const HexMap& map = live().survey()->map();
            const std::vector<Hex> hexes = map.hexes();
            QString text = hexes.empty() ? tr("No hex with a name lies on the map.")
                                         : tr("%L1 hexes, from %2 to %3.")
                                               .arg(hexes.size())
                                               .arg(map.nameOf(hexes.front()), map.nameOf(hexes.back()));
            if (std::max(map.bounds().width(), map.bounds().height()) >= mostHexesAcross)
                text += '\n' + tr("A board stops at %L1 hexes across.").arg(mostHexesAcross);
            extent->setText(text);
        });
    }
};

} // namespace

QWidget* makeGridPage(LiveBoard& board)
{
    return new GridPage(board);
}

} // namespace defilade
