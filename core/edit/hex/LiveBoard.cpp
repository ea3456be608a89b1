#include "core/edit/hex/LiveBoard.h"

namespace defilade {

LiveBoard::LiveBoard(Session& session, QObject* parent) : QObject(parent), m_session(session)
{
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
    if (!change.touches<HexBoard>() && (!m_survey || (change.areas.empty() && !change.rules)))
        return;
    const auto* board = m_session.document().part<HexBoard>();
    m_reading.reset();
    if (!board || !board->isShown) {
        if (std::exchange(m_survey, std::nullopt))
            Q_EMIT redrawn(m_session.document().size().bounds());
        Q_EMIT changed(true);
        return;
    }
    const bool rulingsDiffer = resurvey(*board, change);
    if (const HexMap& map = m_survey->map();
        board->line && map.has(board->line->from.hex) && map.has(board->line->to.hex))
        m_reading = readHexLine(map, *board->line, hexRuleSet(board->rules), board->options);
    Q_EMIT changed(rulingsDiffer);
}

bool LiveBoard::resurvey(const HexBoard& board, const Change& change)
{
    const CellRect whole = m_session.document().size().bounds();
    if (!m_survey || change.wholeMap) {
        m_survey.emplace(m_session.terrain(), board);
        Q_EMIT redrawn(whole);
        return true;
    }
    const HexBoard& before = m_survey->board();
    const bool judgesOtherwise =
        before.rules != board.rules || before.options != board.options || before.eye != board.eye;
    const bool looksOtherwise = before.isDrawnAsGameBoard != board.isDrawnAsGameBoard;
    const std::pair levels = m_survey->levels();
    const HexSurvey::Refresh refresh = m_survey->update(m_session.terrain(), board, change.areas);

    // The levels' colours are spread between the lowest and the highest.
    CellRect area = refresh.isWhole || looksOtherwise || levels != m_survey->levels() ? whole : CellRect();
    const int overhang = 1 + int(board.layout.width * 0.1 / cellSize); // of what is drawn on a hexside
    for (const Hex hex : refresh.changed)
        area = area.united(m_survey->frame().cellsRound(hex).grown(overhang));
    if (!area.isEmpty())
        Q_EMIT redrawn(area.intersected(whole));
    return judgesOtherwise || !area.isEmpty() || !change.areas.empty() || change.rules;
}

} // namespace defilade
