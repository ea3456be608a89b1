#pragma once

#include "core/terrain/Reframe.h"
#include "core/terrain/Terrain.h"
#include "core/terrain/Words.h"

namespace defilade {

/// A cell, a stretch of road or an area: some cells of a map, kept as few rectangles.
class Place {
public:
    /// Of those that a map keeps.
    static constexpr std::size_t mostCells = std::size_t{2048} * 2048;

    Place() = default;
    explicit Place(Cell cell) : m_parts{CellRect::of(cell)} {}
    /// They may overlap, and come in any order.
    explicit Place(const std::vector<CellRect>& areas);

    /// They don't overlap.
    const std::vector<CellRect>& parts() const { return m_parts; }
    bool isEmpty() const { return m_parts.empty(); }
    bool isPoint() const { return cellCount() == 1; }

    std::size_t cellCount() const;
    CellRect bounds() const;
    /// In reading order.
    std::vector<Cell> cells() const;
    /// One of its cells, near the middle.
    Cell middle() const;
    /// Its edges, as closed lines.
    std::vector<std::vector<MapPoint>> outlines() const;

    std::size_t bytes() const { return m_parts.size() * sizeof(CellRect); }
    /// Without what falls off the map.
    Place reframed(const Reframe& reframe) const;

    friend bool operator==(const Place&, const Place&) = default;

private:
    std::vector<CellRect> m_parts;
};

/// Throws an Error if the areas add up to more than `Place::mostCells`.
Place checkedPlace(const std::vector<CellRect>& areas);

/// A road, a track or a standing bridge.
bool isWayAt(const Terrain& terrain, Cell cell);
Place waysIn(const Place& place, const Terrain& terrain);

} // namespace defilade
