#include "widgets/scene/GroundMesh.h"

namespace defilade {

VertexGrid::VertexGrid(const QuadPlan& plan, MapSize map)
{
    const auto steps = [&](int first, int last) {
        std::vector<int> values;
        for (int value = first; value < last; value += plan.stride)
            values.push_back(value);
        values.push_back(last);
        return values;
    };
    columns = steps(plan.quad.origin.col, plan.quad.last(map).col);
    rows = steps(plan.quad.origin.row, plan.quad.last(map).row);
}

std::vector<Cell> VertexGrid::rim() const
{
    const int east = int(columns.size()) - 1;
    const int south = int(rows.size()) - 1;
    std::vector<Cell> positions{{0, 0}};
    for (const auto& [step, count] :
         {std::pair{Cell{1, 0}, east}, {Cell{0, 1}, south}, {Cell{-1, 0}, east}, {Cell{0, -1}, south}})
        for (int index = 0; index < count; ++index)
            positions.push_back(positions.back() + step);
    return positions;
}

glm::vec3 vertexAt(const Terrain& terrain, const QuadPlan& plan, Cell cell)
{
    const Decimetres lift = plan.standing == Standing::InGround ? terrain.obstacleAt(cell).height : 0_dm;
    const MapPoint at = cornerOf(cell - plan.quad.origin);
    return {at.x, at.y, toMetres(terrain.groundAt(cell) + lift).value};
}

Mesh groundMesh(const Terrain& terrain, const QuadPlan& plan)
{
    const VertexGrid grid(plan, terrain.size());
    const auto across = std::uint32_t(grid.columns.size());
    Mesh mesh;
    for (const int row : grid.rows)
        for (const int col : grid.columns)
            mesh.vertices.push_back({vertexAt(terrain, plan, {col, row})});
    for (std::uint32_t row = 0; row + 1 < grid.rows.size(); ++row)
        for (std::uint32_t first = row * across; first + 1 < (row + 1) * across; ++first)
            mesh.addQuad(first + 1, first, first + across,
                         first + across + 1); // split along the rule's diagonal

    const std::vector<Cell> rim = grid.rim();
    const CellRect inland = terrain.size().bounds().grown(-1);
    const auto skirt = std::uint32_t(mesh.vertices.size());
    const auto indexOf = [&](std::uint32_t step) { return rim[step].row * across + rim[step].col; };
    for (std::uint32_t step = 0; step < rim.size(); ++step) {
        mesh.vertices.push_back(
            {mesh.vertices[indexOf(step)].position - glm::vec3(0, 0, 8 + 6 * plan.stride)});
        // The map's own edge has its side instead.
        if (step > 0 &&
            (inland.contains(grid.cellAt(rim[step])) || inland.contains(grid.cellAt(rim[step - 1]))))
            mesh.addQuad(indexOf(step - 1), indexOf(step), skirt + step, skirt + step - 1);
    }
    return mesh;
}

} // namespace defilade
