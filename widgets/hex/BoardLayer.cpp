#include "widgets/hex/BoardLayer.h"

#include "core/edit/hex/LiveBoard.h"
#include "core/hex/HexWords.h"

namespace defilade {

BoardLayer::BoardLayer(const LiveBoard& board) : MapLayer(tr("Hex board")), m_board(board)
{
    connect(&board, &LiveBoard::redrawn, this, &MapLayer::drapeChanged);
}

void BoardLayer::setLook(const HexLook& look)
{
    if (std::exchange(m_look, look) != look && m_board.survey())
        Q_EMIT drapeChanged(m_board.session().document().size().bounds());
}

void BoardLayer::drape(QPainter& painter, QRect pixels, const MapScale& scale) const
{
    if (m_board.survey())
        drawHexBoard(painter, pixels, *m_board.survey(), scale, m_look);
}

QString BoardLayer::factAt(MapPoint point) const
{
    const std::optional<Hex> hex = m_board.hexAt(point);
    if (!hex)
        return {};
    const HexMap& map = m_board.survey()->map();
    const HexFace face = map[*hex];
    QStringList facts{tr("%1: level %2").arg(map.nameOf(*hex)).arg(face.level)};
    if (face.terrain != HexKind::Open)
        facts << terrainNameOf(face);
    if (face.isDepression)
        facts << nameOf(HexKind::Depression);
    if (m_board.board()->hexes.contains(*hex))
        facts << tr("overridden");
    return facts.join(tr(", "));
}

} // namespace defilade
