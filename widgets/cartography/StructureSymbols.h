#pragma once

#include "core/terrain/Terrain.h"
#include "widgets/cartography/MapScale.h"
#include "widgets/cartography/Tracery.h"

class QPainter;

namespace defilade {

/// From 0 to 1, and always the same for a cell.
float varietyOf(Cell cell, int which);

/// The structures with a cell in `area`, in the order of their ids.
std::vector<const Structure*> structuresIn(const Terrain& terrain, CellRect area);

/// Says of a wall's cell that it is not to be drawn.
using LeftOut = std::function<bool(Cell)>;

/// The lines of the standing walls in `area`, joined where they meet.
Tracery traceWalls(const Terrain& terrain, CellRect area, const LeftOut& isLeftOut = {});

/// The straight span that best fits a bridge's cells.
struct Span {
    MapPoint from;
    MapPoint to;
    Metres width;
};
Span spanOf(const Structure& bridge);

/// Buildings by material, walls and bridges, with their damage.
void drawStructures(QPainter& painter, CellRect area, const Terrain& terrain, const MapScale& scale,
                    const LeftOut& isLeftOut = {});

} // namespace defilade
