#include "widgets/hex/HexPanel.h"

#include "core/edit/hex/LiveBoard.h"
#include "widgets/hex/BoardPages.h"
#include "widgets/hex/HexPalette.h"
#include "widgets/hex/PresetButtons.h"
#include "widgets/panels/Forms.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QTabWidget>

namespace defilade {

HexPanel::HexPanel(LiveBoard& board, HexOverlay& overlay) : m_pages(new QTabWidget), m_palette(new HexPalette)
{
    auto* start = new QWidget;
    auto* column = new QVBoxLayout(start);
    QLabel* invitation =
        noteLabel(tr("Lay a hex board over the map, to judge sight by a board game's rules."));
    QWidget* presets = makePresetButtons(board);
    auto* show = new QPushButton(tr("Show the map's hex board"));
    connect(show, &QPushButton::clicked, this,
            [&board] { board.alter(tr("Show hex board"), [](HexBoard&) {}); });
    for (QWidget* widget : std::initializer_list<QWidget*>{invitation, presets, show})
        column->addWidget(widget);
    column->addStretch();
    addWidget(start);

    m_pages->setObjectName("hex-pages");
    m_pages->setDocumentMode(true);
    for (const auto& [title, page] :
         {std::pair<QString, QWidget*>{tr("Sight"), makeSightPage(board, overlay)},
          {tr("Paint"), m_palette},
          {tr("Grid"), makeGridPage(board)},
          {tr("Derive"), makeDerivationPage(board)}}) {
        auto* scroller = new QScrollArea;
        scroller->setWidgetResizable(true);
        scroller->setFrameShape(QFrame::NoFrame);
        scroller->setWidget(page);
        m_pages->addTab(scroller, title);
    }
    addWidget(m_pages);

    const auto refresh = [=, this, &board] {
        const bool isHidden = board.session().document().part<HexBoard>() != nullptr;
        invitation->setVisible(!isHidden);
        presets->setVisible(!isHidden);
        show->setVisible(isHidden);
        setCurrentIndex(int(board.board() != nullptr));
    };
    connect(&board, &LiveBoard::changed, this, refresh);
    refresh();
}

void HexPanel::turnTo(Page page)
{
    m_pages->setCurrentIndex(int(page));
}

} // namespace defilade
