#include "core/edit/Moving.h"

#include <QCoreApplication>

namespace defilade {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(Moving)
};

} // namespace

Chosen::Chosen(const Session& session)
    : m_region(session.marked()), m_structures(session.selectedStructures())
{
}

Piece Chosen::piece(const Document& map, Carrying carrying, Progress& progress) const
{
    return isArea() ? pieceOf(map, m_region, carrying, progress) : pieceOf(map, m_structures);
}

void Chosen::remove(Edit& edit) const
{
    if (isArea())
        clear(edit, m_region);
    else
        for (const StructureId id : m_structures)
            edit.remove(id);
}

std::vector<StructureId> Chosen::move(Edit& edit, const Piece& from, const Document& to, Cell corner,
                                      Carrying carrying) const
{
    remove(edit);
    if (!isArea())
        carrying = {};
    if (carrying.ground)
        takeRelief(edit, from);
    return paste(edit, to, corner, carrying);
}

void Chosen::follow(Session& session, const Piece& piece, Cell corner,
                    const std::vector<StructureId>& built) const
{
    if (!isArea()) {
        session.selectStructures(built);
        return;
    }
    Region moved(session.document().size());
    moved.add(piece.runsAt(corner));
    session.mark(moved);
}

void turnChosen(Session& session, int quarterTurns, bool flips, Carrying carrying)
{
    Q_EMIT session.interrupting();
    const Chosen chosen(session);
    std::optional<Piece> turned;
    std::vector<StructureId> built;
    const auto turn = [&](Edit& edit, Progress& progress) {
        const Piece piece = chosen.piece(edit.document(), carrying, progress);
        turned = piece.turned(quarterTurns, flips);
        // Turning must not push any of it off the map, if it still fits.
        const MapSize map = edit.document().size();
        const MapSize size = turned->map.size();
        turned->origin = {std::max(0, std::min(turned->origin.col, map.columns - size.columns)),
                          std::max(0, std::min(turned->origin.row, map.rows - size.rows))};
        built = chosen.move(edit, piece, turned->map, turned->origin, carrying);
    };
    if (!chosen.isEmpty() && session.applyAside(flips ? Text::tr("Flip") : Text::tr("Turn"), turn))
        chosen.follow(session, *turned, turned->origin, built);
}

} // namespace defilade
