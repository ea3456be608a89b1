#include "core/edit/hex/LiveBoard.h"

namespace defilade {
namespace {

/// About as many cells as can be read in a frame or two.
constexpr std::int64_t mostCellsAtOnce = 500'000;

} // namespace

LiveBoard::LiveBoard(Session& session, QObject* parent) : QObject(parent), m_session(session)
{
    connect(&m_errand, &Errand::failed, this, [this] {
        m_missed.reset();
        Q_EMIT m_session.noticed(tr("There is not enough memory for the hex board."));
        Q_EMIT changed(true);
    });
    connect(&session, &Session::changed, this, &LiveBoard::follow);
    follow(Change::everything());
}

std::optional<Hex> LiveBoard::hexAt(MapPoint point) const
{
    if (!m_survey)
        return {};
    const Hex hex = m_survey->frame().hexAt(point);
    return m_survey->map().has(hex) ? std::optional(hex) : std::nullopt;
}

void LiveBoard::amend(const Alteration& alteration, std::optional<HexPreset> preset)
{
    m_session.amend([&](Edit& edit) {
        HexBoard board = boardOf(edit.document(), preset);
        board.isShown = true;
        alteration(board);
        edit.setPart(std::move(board));
    });
}

void LiveBoard::alter(const QString& title, const Alteration& alteration, std::optional<HexPreset> preset)
{
    Q_EMIT m_session.interrupting();
    amend(alteration, preset);
    m_session.commit(title);
}

void LiveBoard::follow(const Change& change)
{
    if (!change.touches<HexBoard>() && (!m_board || !change.affectsTerrain()))
        return;
    const auto* board = m_session.document().part<HexBoard>();
    m_board = board && board->isShown ? std::optional(*board) : std::nullopt;
    if (!m_board) {
        dropSurvey();
        Q_EMIT changed(true);
    } else if (m_missed && !change.wholeMap) {
        m_missed->insert(m_missed->end(), change.areas.begin(), change.areas.end());
        Q_EMIT changed(true);
    } else {
        catchUp(change);
    }
}

void LiveBoard::catchUp(const Change& change)
{
    std::vector<CellRect> unread = change.areas;
    const bool isAfresh = !m_survey || change.wholeMap || !m_survey->canUpdate(m_session.terrain(), *m_board);
    if (isAfresh)
        unread = {m_session.document().size().bounds()};
    std::int64_t cells = 0;
    for (const CellRect area : unread)
        cells += std::int64_t{area.width()} * area.height();

    bool rulingsDiffer = true;
    if (cells > mostCellsAtOnce) {
        deriveAside();
    } else if (isAfresh) {
        dropSurvey();
        m_survey.emplace(m_session.terrain(), *m_board);
        Q_EMIT redrawn(unread.front());
    } else {
        rulingsDiffer = resurvey(change);
    }
    m_reading.reset();
    if (const auto& line = m_board->line;
        m_survey && line && m_survey->map().has(line->from.hex) && m_survey->map().has(line->to.hex))
        m_reading = readHexLine(m_survey->map(), *line, hexRuleSet(m_board->rules), m_board->options);
    Q_EMIT changed(rulingsDiffer);
}

void LiveBoard::deriveAside()
{
    dropSurvey();
    m_missed.emplace();
    m_errand.ask(m_session.document(), [this, board = *m_board](const Errand::Site& site) {
        site.deliver(
            [this, derived = std::make_shared<HexSurvey>(site.map.terrain(), board, &site.progress)] {
                m_survey = std::move(*derived);
                Q_EMIT redrawn(m_session.document().size().bounds());
                catchUp({.areas = *std::exchange(m_missed, {}), .rules = true});
            });
    });
}

void LiveBoard::dropSurvey()
{
    m_errand.cancel();
    m_missed.reset();
    m_reading.reset();
    if (std::exchange(m_survey, std::nullopt))
        Q_EMIT redrawn(m_session.document().size().bounds());
}

bool LiveBoard::resurvey(const Change& change)
{
    const HexBoard& board = *m_board;
    const HexBoard& before = m_survey->board();
    const bool judgesOtherwise =
        before.rules != board.rules || before.options != board.options || before.eye != board.eye;
    const bool looksOtherwise = before.isDrawnAsGameBoard != board.isDrawnAsGameBoard;
    const std::pair levels = m_survey->levels();
    const HexSurvey::Refresh refresh = m_survey->update(m_session.terrain(), board, change.areas);

    // The levels' colours are spread between the lowest and the highest.
    const CellRect whole = m_session.document().size().bounds();
    CellRect area = looksOtherwise || levels != m_survey->levels() ? whole : CellRect();
    const int overhang = 1 + int(board.layout.width * 0.1 / cellSize); // of what is drawn on a hexside
    for (const Hex hex : refresh.changed)
        area = area.united(m_survey->frame().cellsRound(hex).grown(overhang));
    if (!area.isEmpty())
        Q_EMIT redrawn(area.intersected(whole));
    return judgesOtherwise || !area.isEmpty() || change.affectsTerrain();
}

} // namespace defilade
