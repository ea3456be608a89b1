#include "core/terrain/Terrain.h"

#include "core/terrain/Ids.h"

namespace defilade {

Terrain::Terrain(Raster<Decimetres> ground, Raster<CoverCode> cover, Catalogue catalogue)
    : m_ground(std::move(ground)),
      m_cover(std::move(cover)),
      m_structureIds(m_ground.size(), StructureId::None),
      m_catalogue(std::move(catalogue))
{
    Q_ASSERT(m_ground.size() == m_cover.size());
}

Metres Terrain::groundAt(MapPoint point) const
{
    const double x = std::clamp(point.x / cellSize.value - 0.5, 0.0, size().columns - 1.0);
    const double y = std::clamp(point.y / cellSize.value - 0.5, 0.0, size().rows - 1.0);
    const Cell first{int(x), int(y)};
    const Cell last = size().clamped(first + Cell{1, 1});
    const auto alongRow = [&](int row) {
        const double west = groundAt(Cell{first.col, row}).value;
        return west + (groundAt(Cell{last.col, row}).value - west) * (x - first.col);
    };
    const double north = alongRow(first.row);
    return {(north + (alongRow(last.row) - north) * (y - first.row)) / 10.0};
}

const Structure* Terrain::structure(StructureId id) const
{
    if (id == StructureId::None)
        return nullptr;
    const auto found = m_structures.constFind(id);
    return found == m_structures.constEnd() ? nullptr : found->get();
}

const Structure* Terrain::standingAt(Cell cell) const
{
    const Structure* built = structureAt(cell);
    return built && built->standsAt(cell, m_catalogue) ? built : nullptr;
}

double Terrain::concealmentAt(Cell cell) const
{
    const Structure* built = standingAt(cell);
    return m_catalogue[coverAt(cell)].concealment * (built ? m_catalogue[built->kind].concealment : 1.0);
}

Obstacle Terrain::builtObstacleAt(Cell cell, std::optional<Decimetres> coverHeight,
                                  std::optional<Decimetres> structureHeight) const
{
    const Structure& built = *structureAt(cell);
    const CoverType& cover = m_catalogue[coverAt(cell)];
    const Decimetres height =
        built.standsAt(cell, m_catalogue) ? structureHeight.value_or(built.heightIn(m_catalogue)) : 0_dm;
    const bool replacesCover =
        cover.standsForHouses && m_catalogue[built.kind].form == StructureForm::Building;
    if (replacesCover || height >= coverHeight.value_or(cover.height))
        return {height, true};
    return {coverHeight.value_or(cover.height)};
}

StructureId Terrain::unusedStructureId() const
{
    return unusedIdIn(m_structures);
}

void Terrain::putStructure(StructureId id, const SharedStructure& structure)
{
    // Only its own cells are cleared, so structures that trade cells can be put in any order.
    if (const SharedStructure old = m_structures.take(id))
        for (const Cell cell : old->cells)
            if (m_structureIds.at(cell) == id)
                m_structureIds.set(cell, StructureId::None);
    if (!structure)
        return;
    m_structures.insert(id, structure);
    for (const Cell cell : structure->cells)
        m_structureIds.set(cell, id);
}

} // namespace defilade
