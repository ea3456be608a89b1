#include "core/hex/HexMap.h"

#include "core/terrain/Error.h"

#include <QCoreApplication>

namespace defilade {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(HexMap)
};

} // namespace

HexMap::HexMap(HexRect bounds, HexNumbering numbering)
    : m_bounds(bounds),
      m_stored(bounds.grown(1)),
      m_numbering(std::move(numbering)),
      m_tiles(m_stored.count())
{
}

std::vector<Hex> HexMap::hexes() const
{
    std::vector<Hex> all;
    m_bounds.forEach([&](Hex hex) {
        if ((*this)[hex].isOnBoard)
            all.push_back(hex);
    });
    return all;
}

void HexMap::set(Hex hex, HexFace face)
{
    face.storeys = face.terrain == HexKind::Building ? std::max<std::uint8_t>(1, face.storeys) : 0;
    HexTile& tile = writable(hex);
    static_cast<HexFace&>(tile) = face;
    tile.isOnBoard = true;
}

void HexMap::set(HexEdge edge, Hexside side)
{
    for (const HexEdge seen : {edge, edge.reversed()}) {
        HexTile& tile = writable(seen.hex);
        tile.sides[seen.side] = side;
        tile.hasBarrier = std::ranges::count(tile.sides, Barrier::None, &Hexside::barrier) < hexSides;
        side.slope = reversed(side.slope);
    }
}

Hex HexMap::hexNamed(const QString& name) const
{
    const Hex hex = m_numbering.hexNamed(name);
    if (has(hex))
        return hex;
    const std::vector<Hex> all = hexes();
    if (all.empty())
        throw Error(Text::tr("there is no hex %1: the board has no hexes on the map").arg(name));
    throw Error(Text::tr("hex %1 is not on the board, which runs from %2 to %3")
                    .arg(name, nameOf(all.front()), nameOf(all.back())));
}

HexEnd HexMap::checked(HexEnd end) const
{
    if (end == clamped(end))
        return end;
    const HexFace& face = (*this)[end.hex];
    const QString name = nameOf(end.hex);
    if (face.lowestFloor() == face.highestFloor())
        throw Error(Text::tr("hex %1 has no floor %2, only floor 0").arg(name).arg(end.floor));
    throw Error(Text::tr("hex %1 has no floor %2, only floors %3 to %4")
                    .arg(name)
                    .arg(end.floor)
                    .arg(face.lowestFloor())
                    .arg(face.highestFloor()));
}

HexEnd HexMap::clamped(HexEnd end) const
{
    const HexFace& face = (*this)[end.hex];
    return {end.hex, std::clamp(end.floor, face.lowestFloor(), face.highestFloor())};
}

} // namespace defilade
