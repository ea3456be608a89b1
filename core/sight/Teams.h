#pragma once

#include "core/sight/Viewshed.h"

/// A team on foot in a building sights, and is seen, from the building's cell nearest the other end.
namespace defilade {

/// The cells between which a line really runs.
struct Ends {
    Cell from;
    Cell to;

    friend bool operator==(Ends, Ends) = default;
};

/// Where a team at `at` stands to face `other`: `at` itself unless a building stands there.
Cell teamCell(const Terrain& terrain, Cell at, Cell other);

Ends endsOf(const Terrain& terrain, Ends placed, bool fromIsTeam, bool toIsTeam);

/// Makes a viewshed about `at` agree with `endsOf`, given a way to `grade` the map from any one cell.
Viewshed withTeams(const Terrain& terrain, Cell at, bool isTeam, bool othersAreTeams,
                   const std::function<Viewshed(Cell)>& grade);

} // namespace defilade
