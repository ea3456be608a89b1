#include "core/edit/hex/HexOverlay.h"

#include "core/hex/HexViewshed.h"

namespace defilade {

namespace {

/// A snapshot of what the work reads, besides the map.
struct Question {
    HexMap hexes;
    HexBoard board;
    const HexRuleSet* rival;

    HexComparison comparisonAt(const Errand::Site& site) const
    {
        return rival ? HexComparison(hexes, board, *rival) : HexComparison(hexes, board, site.index());
    }
};

} // namespace

HexOverlay::HexOverlay(LiveBoard& board) : QObject(&board), m_board(board)
{
    for (const Errand* errand : {&m_looker, &m_tallier})
        connect(errand, &Errand::failed, this, [this] {
            setKind(Kind::None);
            Q_EMIT m_board.session().noticed(tr("There is not enough memory for the hex overlay."));
        });
    m_lull.setSingleShot(true);
    m_lull.setInterval(200);
    connect(&m_lull, &QTimer::timeout, this, &HexOverlay::startTally);
    connect(&board, &LiveBoard::changed, this, &HexOverlay::follow);
}

void HexOverlay::setKind(Kind kind)
{
    if (std::exchange(m_kind, kind) != kind)
        restart();
}

void HexOverlay::setRival(const HexRuleSet* rival)
{
    if (std::exchange(m_rival, rival) != rival)
        restart();
}

void HexOverlay::restart()
{
    m_bounds = {};
    follow(true);
}

void HexOverlay::follow(bool rulingsDiffer)
{
    const HexRect bounds =
        m_board.survey() && m_kind != Kind::None ? m_board.survey()->map().bounds() : HexRect();
    const auto viewer = m_board.reading() && !bounds.isEmpty() && m_kind != Kind::DisagreementEverywhere
                            ? std::optional(m_board.reading()->line.from)
                            : std::nullopt;
    const bool isAnotherBoard = std::exchange(m_bounds, bounds) != bounds || bounds.isEmpty();
    if (isAnotherBoard || !viewer) {
        m_looker.cancel();
        m_view.reset();
        m_viewsShown = m_viewsAsked;
    }
    if (isAnotherBoard)
        m_tally.reset();
    if ((std::exchange(m_viewer, viewer) != viewer || rulingsDiffer) && viewer)
        askView();
    if (rulingsDiffer) {
        m_tallier.cancel();
        m_isTallying = compares() && !bounds.isEmpty();
        m_isTallying ? m_lull.start() : m_lull.stop();
    }
    Q_EMIT changed();
}

void HexOverlay::askView()
{
    const Question asked{m_board.survey()->map(), *m_board.board(), m_rival};
    m_looker.ask(m_board.session().document(), [this, asked, viewer = *m_viewer, isComparison = compares(),
                                                number = ++m_viewsAsked](const Errand::Site& site) {
        const auto view = std::make_shared<View>(View{asked.hexes.bounds(), viewer});
        if (isComparison)
            view->agreements = asked.comparisonAt(site).from(viewer, site.progress);
        else
            view->rulings = hexViewshed(asked.hexes, viewer, hexRuleSet(asked.board.rules),
                                        asked.board.options, &site.progress);
        site.deliver([this, view, number] {
            m_view = std::move(*view);
            m_viewsShown = number;
            Q_EMIT changed();
        });
    });
}

void HexOverlay::startTally()
{
    if (!compares() || !m_board.survey())
        return;
    m_tallier.cancel();
    m_isTallying = true;
    const Question asked{m_board.survey()->map(), *m_board.board(), m_rival};
    m_tallier.ask(m_board.session().document(), [this, asked](const Errand::Site& site) {
        const auto show = [&](const HexTally& tally, bool goesOn) {
            site.deliver([this, tally, goesOn] {
                m_tally = tally;
                m_isTallying = goesOn;
                Q_EMIT changed();
            });
        };
        show(asked.comparisonAt(site).tally(site.progress, mostLines,
                                            [&](const HexTally& tally) { show(tally, true); }),
             false);
    });
    Q_EMIT changed();
}

void HexOverlay::stopTally()
{
    m_lull.stop();
    m_tallier.cancel();
    m_isTallying = false;
    Q_EMIT changed();
}

QString nameOf(HexOverlay::Kind kind)
{
    return std::array{HexOverlay::tr("No hex overlay"), HexOverlay::tr("Hex viewshed"),
                      HexOverlay::tr("Disagreement from the viewer"),
                      HexOverlay::tr("Disagreement over the board")}[int(kind)];
}

} // namespace defilade
