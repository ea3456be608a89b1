#pragma once

#include "core/terrain/Raster.h"
#include "core/terrain/Structure.h"

#include <QMap>

#include <memory>

namespace defilade {

using SharedStructure = std::shared_ptr<const Structure>;

/// What rises above a cell's ground.
struct Obstacle {
    Decimetres height;
    bool isStructure = false;
};

/// The one raster that sight and movement read, with the figures that give it meaning.
/// A copy is a snapshot: it shares every tile, and later edits don't reach it.
class Terrain {
public:
    Terrain(Raster<Decimetres> ground, Raster<CoverCode> cover, Catalogue catalogue = Catalogue::standard());

    MapSize size() const { return m_ground.size(); }
    const Catalogue& catalogue() const { return m_catalogue; }
    bool hasCurvature() const { return m_curvature; }
    const Raster<Decimetres>& ground() const { return m_ground; }
    const Raster<CoverCode>& cover() const { return m_cover; }
    const Raster<StructureId>& structureIds() const { return m_structureIds; }
    const QMap<StructureId, SharedStructure>& structures() const { return m_structures; }

    Decimetres groundAt(Cell cell) const { return m_ground.at(cell); }
    /// Interpolated between the four nearest centres, and level beyond the outermost ones.
    Metres groundAt(MapPoint point) const;
    CoverCode coverAt(Cell cell) const { return m_cover.at(cell); }
    const Structure* structure(StructureId id) const;
    const Structure* structureAt(Cell cell) const { return structure(m_structureIds.at(cell)); }
    /// The structure there, unless it is a ruin.
    const Structure* standingAt(Cell cell) const;
    double concealmentAt(Cell cell) const;

    Obstacle obstacleAt(Cell cell) const
    {
        if (m_structureIds.at(cell) == StructureId::None) [[likely]]
            return {m_catalogue[coverAt(cell)].height};
        return builtObstacleAt(cell);
    }

    /// Of a cell that has a structure; either height may be supposed other than it is.
    Obstacle builtObstacleAt(Cell cell, std::optional<Decimetres> coverHeight = {},
                             std::optional<Decimetres> structureHeight = {}) const;

    Raster<Decimetres>& writableGround() { return m_ground; }
    Raster<CoverCode>& writableCover() { return m_cover; }
    void setCatalogue(Catalogue catalogue) { m_catalogue = std::move(catalogue); }
    void setCurvature(bool on) { m_curvature = on; }
    StructureId unusedStructureId() const;
    /// Adds or replaces it; null removes it.
    void putStructure(StructureId id, const SharedStructure& structure);

private:
    Raster<Decimetres> m_ground;
    Raster<CoverCode> m_cover;
    Raster<StructureId> m_structureIds;
    QMap<StructureId, SharedStructure> m_structures;
    Catalogue m_catalogue;
    bool m_curvature = false;
};

} // namespace defilade
