#pragma once

#include "core/terrain/Grid.h"

#include <vector>

namespace defilade {

/// The thinnest unbroken line of cells, in order, both ends included.
std::vector<Cell> cellsBetween(Cell from, Cell to);

/// The cells of `clip` whose centres lie within half of `width` of the segment, and enough more that the
/// line is never broken. They come as runs along rows, which may overlap.
std::vector<CellRect> runsAlong(MapPoint from, MapPoint to, Metres width, CellRect clip);

/// A closed line; the last point joins the first.
using Ring = std::vector<MapPoint>;

/// The cells of `clip` whose centres lie inside an odd number of the rings, as runs along rows.
std::vector<CellRect> runsInside(const std::vector<Ring>& rings, CellRect clip);

bool isInside(MapPoint point, const Ring& ring);
double squareMetresIn(const Ring& ring);
/// End to end.
Ring joined(const std::vector<Ring>& lines);
/// The parts of an open line that lie in `area`, each of at least two points.
std::vector<Ring> stretchesWithin(const Ring& line, CellRect area);

/// How far along the segment, from 0 to 1, it comes nearest to `point`.
double nearestShare(MapPoint point, MapPoint from, MapPoint to);

inline Metres distanceToSegment(MapPoint point, MapPoint from, MapPoint to)
{
    return distance(point, between(from, to, nearestShare(point, from, to)));
}

/// Sorted cells, gathered into runs along rows.
std::vector<CellRect> runsOf(const std::vector<Cell>& cells);

/// Sorted cells, divided into the sorted groups that touch, even at a corner.
std::vector<std::vector<Cell>> touchingGroups(const std::vector<Cell>& cells);

} // namespace defilade
