#pragma once

#include "core/edit/Pasting.h"
#include "core/edit/Session.h"

namespace defilade {

/// What cut, copy, move and turn work on: the marked area or, without one, the selected structures.
class Chosen {
public:
    explicit Chosen(const Session& session);

    bool isEmpty() const { return m_region.isEmpty() && m_structures.empty(); }
    bool isArea() const { return !m_region.isEmpty(); }

    Piece piece(const Document& map, Carrying carrying, Progress& progress) const;
    void remove(Edit& edit) const;
    /// Takes `from`, which `piece` gave, off the map, and puts `to` down at its origin. Returns what it
    /// built.
    std::vector<StructureId> move(Edit& edit, const Piece& from, const Document& to, Cell corner,
                                  Carrying carrying) const;
    /// Chooses what `move` has put down.
    void follow(Session& session, const Piece& piece, Cell corner,
                const std::vector<StructureId>& built) const;

private:
    Region m_region;
    std::vector<StructureId> m_structures;
};

/// Turns or flips what is chosen, about its middle.
void turnChosen(Session& session, int quarterTurns, bool flips, Carrying carrying);

} // namespace defilade
