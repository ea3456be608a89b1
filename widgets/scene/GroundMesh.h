#pragma once

#include "widgets/scene/Mesh.h"

namespace defilade {

/// The cells at a quad's vertices, along each of its two axes.
struct VertexGrid {
    std::vector<int> columns;
    std::vector<int> rows;

    VertexGrid(const QuadPlan& plan, MapSize map);

    /// Grid positions once round the outside, clockwise on the map, ending where they began.
    std::vector<Cell> rim() const;
    Cell cellAt(Cell position) const { return {columns[position.col], rows[position.row]}; }
};

glm::vec3 vertexAt(const Terrain& terrain, const QuadPlan& plan, Cell cell);

} // namespace defilade
