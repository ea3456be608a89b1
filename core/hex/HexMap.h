#pragma once

#include "core/hex/HexNumbering.h"
#include "core/terrain/Catalogue.h"

#include <vector>

namespace defilade {

enum class Barrier : std::uint8_t { None, Wall, Hedge };
/// Going out across the hexside: `Up` is towards its upper hex.
enum class Slope : std::int8_t { ExtremeDown = -2, Down, None, Up, ExtremeUp };

constexpr Slope reversed(Slope slope)
{
    return Slope(-int(slope));
}

struct Hexside {
    Barrier barrier = Barrier::None;
    bool isRoad = false;
    bool isChannel = false;
    Slope slope = Slope::None;

    friend bool operator==(Hexside, Hexside) = default;
};

/// What fills a hex.
struct HexFace {
    static constexpr int mostStoreys = 4;
    static constexpr int greatestLevel = 10'000;

    std::int16_t level = 0; ///< of a depression, its rim
    HexKind terrain = HexKind::Open;
    std::uint8_t storeys = 0; ///< 0 unless it is a building
    bool isDepression = false;

    int lowestFloor() const { return isDepression ? -1 : 0; }
    int highestFloor() const { return std::max(0, storeys - 1); }

    friend bool operator==(HexFace, HexFace) = default;
};

struct HexTile : HexFace {
    bool isOnBoard = false;
    bool hasBarrier = false; ///< on any side
    std::array<Hexside, hexSides> sides;

    friend bool operator==(const HexTile&, const HexTile&) = default;
};

/// An end of a line. Floor 0 is the ground, and -1 the bottom of a depression.
struct HexEnd {
    Hex hex;
    int floor = 0;

    friend bool operator==(HexEnd, HexEnd) = default;
};

/// Every hex and hexside of a board: all that a rule set reads. A copy is a cheap snapshot.
class HexMap {
public:
    HexMap() = default;
    /// With no hex on the board yet.
    HexMap(HexRect bounds, HexNumbering numbering);

    HexRect bounds() const { return m_bounds; }
    const HexNumbering& numbering() const { return m_numbering; }
    QString nameOf(Hex hex) const { return m_numbering.nameOf(hex); }
    bool has(Hex hex) const { return m_bounds.contains(hex) && (*this)[hex].isOnBoard; }
    /// Column by column.
    std::vector<Hex> hexes() const;

    /// The hex must be within `bounds`, or next to them.
    const HexTile& operator[](Hex hex) const { return m_tiles.constData()[m_stored.indexOf(hex)]; }
    Hexside operator[](HexEdge edge) const { return (*this)[edge.hex].sides[edge.side]; }

    /// Puts the hex on the board, if it wasn't. Next to `bounds`, it only gives lines along the edge their
    /// ground.
    void set(Hex hex, HexFace face);
    void set(HexEdge edge, Hexside side);

    // These throw an Error that names the hex.
    Hex hexNamed(const QString& name) const;
    HexEnd checked(HexEnd end) const;
    /// On the nearest floor that its hex has.
    HexEnd clamped(HexEnd end) const;

    friend bool operator==(const HexMap&, const HexMap&) = default;

private:
    HexTile& writable(Hex hex) { return m_tiles[m_stored.indexOf(hex)]; }

    HexRect m_bounds;
    HexRect m_stored; ///< a hex more all round, since a line can run along the board's edge
    HexNumbering m_numbering;
    QList<HexTile> m_tiles;
};

} // namespace defilade
