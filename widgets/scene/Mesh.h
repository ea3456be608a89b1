#pragma once

#include "core/terrain/Terrain.h"
#include "widgets/scene/Quad.h"

#include <glm/glm.hpp>

namespace defilade {

/// Triangles in metres east, south and up from the centre of a cell. Those facing out run anticlockwise.
struct Mesh {
    struct Vertex {
        glm::vec3 position;
        glm::u8vec4 colour; ///< already lit
    };

    std::vector<Vertex> vertices;
    std::vector<std::uint32_t> indices;

    /// Corners in order round it.
    void addQuad(std::uint32_t a, std::uint32_t b, std::uint32_t c, std::uint32_t d)
    {
        indices.insert(indices.end(), {a, b, c, a, c, d});
    }
};

/// The ground, with a skirt that hides the cracks beside a quad of another stride.
Mesh groundMesh(const Terrain& terrain, const QuadPlan& plan);
/// What stands on it, at its LOS height, and the sides of the map down to `base`.
Mesh solidsMesh(const Terrain& terrain, const QuadPlan& plan, Metres base);
/// A unit of true height, about the centre of its cell.
Mesh unitMesh(const UnitType& type, Metres ground, Degrees facing);

} // namespace defilade
