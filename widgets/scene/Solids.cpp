#include "widgets/cartography/Patterns.h"
#include "widgets/cartography/StructureSymbols.h"
#include "widgets/scene/GroundMesh.h"

namespace defilade {
namespace {

/// Things reach this far into the ground, since a coarse mesh may lie under the true one.
constexpr float footing = 2.5F;

glm::vec3 tintOf(const QColor& colour)
{
    return {colour.redF(), colour.greenF(), colour.blueF()};
}

/// By the same north-western sun as the hill shading.
glm::u8vec4 lit(glm::vec3 tint, glm::vec3 normal)
{
    static const glm::vec3 sun = glm::normalize(glm::vec3(-0.62F, -0.3F, 0.72F));
    const float light =
        0.68F + 0.1F * normal.z + 0.36F * glm::dot(normal, sun) * (glm::dot(normal, sun) < 0 ? 0.3F : 1.0F);
    return {glm::clamp(tint * light, 0.0F, 1.0F) * 255.0F, 255};
}

/// An upright block under a top face whose corners run anticlockwise on the map. `sides` has a bit for the
/// wall under each edge.
void addPrism(Mesh& mesh, const std::array<glm::vec3, 4>& top, float depth, glm::vec3 roof, glm::vec3 walls,
              unsigned sides = 0b1111)
{
    const auto addFace = [&](const std::array<glm::vec3, 4>& corners, glm::u8vec4 colour) {
        const auto first = std::uint32_t(mesh.vertices.size());
        for (const glm::vec3 corner : corners)
            mesh.vertices.push_back({corner, colour});
        mesh.addQuad(first, first + 1, first + 2, first + 3);
    };
    addFace(top, lit(roof, {0, 0, 1}));
    const glm::vec3 down(0, 0, depth);
    for (unsigned side = 0; side < 4; ++side) {
        const glm::vec3 from = top[side];
        const glm::vec3 to = top[(side + 1) % 4];
        if (sides >> side & 1)
            addFace({from, from - down, to - down, to},
                    lit(walls, glm::normalize(glm::vec3(from.y - to.y, to.x - from.x, 0))));
    }
}

/// The top face of a bar between two points.
std::array<glm::vec3, 4> barBetween(glm::vec3 from, glm::vec3 to, float width)
{
    const glm::vec2 ahead = glm::normalize(glm::vec2(to - from));
    const glm::vec3 right = glm::vec3(-ahead.y, ahead.x, 0) * (width / 2);
    return {from - right, from + right, to + right, to - right};
}

class SolidsBuilder {
public:
    SolidsBuilder(const Terrain& terrain, const QuadPlan& plan)
        : m_terrain(terrain), m_catalogue(terrain.catalogue()), m_plan(plan)
    {
        for (const CoverType& cover : m_catalogue.covers)
            m_foliage.push_back(
                glm::mix(tintOf(colourOf(cover.colour)), tintOf(inkFor(cover.colour)), 0.34F));
    }

    Mesh take() { return std::move(m_mesh); }

    void addSides(Metres base)
    {
        const VertexGrid grid(m_plan, m_terrain.size());
        const std::vector<Cell> rim = grid.rim();
        const Cell last{m_terrain.size().columns - 1, m_terrain.size().rows - 1};
        for (std::size_t step = 1; step < rim.size(); ++step) {
            const Cell a = grid.cellAt(rim[step - 1]);
            const Cell b = grid.cellAt(rim[step]);
            if (a.col == b.col ? a.col != 0 && a.col != last.col : a.row != 0 && a.row != last.row)
                continue;
            const glm::vec3 from = vertexAt(m_terrain, m_plan, a);
            const glm::vec3 to = vertexAt(m_terrain, m_plan, b);
            const glm::u8vec4 earth =
                lit({0.8F, 0.72F, 0.6F}, glm::normalize(glm::vec3(to.y - from.y, from.x - to.x, 0)));
            const auto under = [&](glm::vec3 top) {
                return glm::vec3(top.x, top.y, std::min(float(base.value), top.z));
            };
            const auto first = std::uint32_t(m_mesh.vertices.size());
            for (const glm::vec3 corner : {from, to, under(to), under(from)})
                m_mesh.vertices.push_back({corner, earth});
            m_mesh.addQuad(first, first + 1, first + 2, first + 3);
        }
    }

    void addStanding()
    {
        const CellRect cells = m_plan.quad.cells(m_terrain.size());
        bool hasWalls = false;
        cells.forEach([&](Cell cell) {
            const Obstacle obstacle = m_terrain.obstacleAt(cell);
            const CoverCode cover = m_terrain.coverAt(cell);
            if (!obstacle.isStructure && obstacle.height > 0_dm)
                m_catalogue[cover].standsForHouses ? addHouse(cell, m_catalogue[cover])
                                                   : addTree(cell, obstacle.height, m_foliage[int(cover)]);
            const Structure* built = m_terrain.structureAt(cell);
            if (!built)
                return;
            if (!built->standsAt(cell, m_catalogue)) {
                addRubble(cell, *built);
                return;
            }
            const StructureForm form = m_catalogue[built->kind].form;
            hasWalls = hasWalls || form == StructureForm::Wall;
            if (form == StructureForm::Building)
                addBuildingCell(cell, *built);
            else if (form == StructureForm::Bridge && cell == built->cells.front())
                addParapets(*built);
        });
        if (hasWalls)
            for (const Tracery::Link& link : traceWalls(m_terrain, cells).links)
                addWall(link.from, link.to, link.cell, 2.4F);
    }

private:
    glm::vec3 above(MapPoint at, Decimetres height) const
    {
        const MapPoint local = at - centreOf(m_plan.quad.origin);
        return {local.x, local.y, (m_terrain.groundAt(at) + toMetres(height)).value};
    }

    static float depthFor(Decimetres height) { return float(toMetres(height).value) + footing; }

    /// A crown that fills its cell, since all of the cell blocks.
    void addTree(Cell cell, Decimetres height, glm::vec3 foliage)
    {
        struct Ring {
            float radius, rise, facing;
        };
        static const std::array<std::vector<Ring>, 4> profiles{
            {{},
             {{1.2F, 0.05F, 0.45F}},
             {{1, -0.15F, -0.1F}, {0.85F, 0.72F, 0.55F}},
             {{0.8F, -0.2F, -0.5F}, {1, 0.45F, 0.15F}, {0.72F, 0.86F, 0.7F}}}};
        const auto sides = std::array<std::uint32_t, 4>{0, 5, 6, 8}[int(m_plan.standing)];
        const auto tall = float(toMetres(height).value);
        const glm::vec3 foot = above(centreOf(cell), 0_dm) +
                               glm::vec3(varietyOf(cell, 0) - 0.5F, varietyOf(cell, 1) - 0.5F, 0) * 2.6F;
        const glm::vec3 tint = foliage * (0.92F + 0.2F * varietyOf(cell, 2));
        const float radius = 5.0F + 1.2F * varietyOf(cell, 3);
        const glm::vec2 turn(std::cos(6.2832F / float(sides)), -std::sin(6.2832F / float(sides)));
        glm::vec2 out = glm::normalize(glm::vec2(1, 2 * varietyOf(cell, 4) - 1));

        std::uint32_t ringStart = 0;
        for (const Ring& ring : profiles[int(m_plan.standing)]) {
            const std::uint32_t below = std::exchange(ringStart, std::uint32_t(m_mesh.vertices.size()));
            for (std::uint32_t side = 0; side < sides; ++side) {
                m_mesh.vertices.push_back(
                    {foot + glm::vec3(out * radius * ring.radius, tall * ring.rise),
                     lit(tint, glm::vec3(out * std::sqrt(1 - ring.facing * ring.facing), ring.facing))});
                out = {out.x * turn.x - out.y * turn.y, out.x * turn.y + out.y * turn.x};
                if (&ring != profiles[int(m_plan.standing)].data())
                    m_mesh.addQuad(below + side, below + (side + 1) % sides, ringStart + (side + 1) % sides,
                                   ringStart + side);
            }
        }
        m_mesh.vertices.push_back({foot + glm::vec3(0, 0, tall), lit(tint * 1.08F, {0, 0, 1})});
        for (std::uint32_t side = 0; side < sides; ++side)
            m_mesh.indices.insert(m_mesh.indices.end(),
                                  {ringStart + side, ringStart + (side + 1) % sides, ringStart + sides});
    }

    /// One of the houses that a village's height stands for: pale, so that the drawn ones stand out.
    void addHouse(Cell cell, const CoverType& cover)
    {
        const glm::vec3 middle = above(centreOf(cell), cover.height) +
                                 glm::vec3(varietyOf(cell, 0) - 0.5F, varietyOf(cell, 1) - 0.5F, 0) * 2.0F;
        const glm::vec3 half(3.2F + 1.2F * varietyOf(cell, 2), 0, 0);
        const glm::vec3 tint = glm::mix(tintOf(colourOf(cover.colour)), glm::vec3(1, 0.97F, 0.9F),
                                        0.1F + 0.3F * varietyOf(cell, 3));
        addPrism(m_mesh, barBetween(middle - half, middle + half, 6.4F + 2.4F * varietyOf(cell, 4)),
                 depthFor(cover.height), tint * 0.95F, tint * 1.12F);
    }

    void addBuildingCell(Cell cell, const Structure& building)
    {
        const Decimetres height = building.heightIn(m_catalogue);
        constexpr std::array corners{Cell{0, 0}, Cell{0, 1}, Cell{1, 1}, Cell{1, 0}};
        constexpr std::array beyond{Cell{-1, 0}, Cell{0, 1}, Cell{1, 0}, Cell{0, -1}};
        std::array<glm::vec3, 4> top{};
        unsigned sides = 0;
        for (unsigned side = 0; side < 4; ++side) {
            top[side] = above(cornerOf(cell + corners[side]), height);
            if (!m_terrain.size().contains(cell + beyond[side]) ||
                m_terrain.structureAt(cell + beyond[side]) != &building)
                sides |= 1U << side;
        }
        // Each a shade of its own, or a town is one slab.
        const glm::vec3 tint = tintOf(colourOf(m_catalogue[building.kind].colour)) *
                               (0.92F + 0.34F * varietyOf(building.cells.front(), 0));
        addPrism(m_mesh, top, depthFor(height), scorched(tint * 1.08F, building, cell),
                 scorched(glm::mix(tint, glm::vec3(1, 0.96F, 0.88F), 0.35F), building, cell), sides);
    }

    /// Blackened in patches, the more the nearer it is to falling. It keeps its height, as it does for sight.
    glm::vec3 scorched(glm::vec3 tint, const Structure& structure, Cell cell) const
    {
        const float damage =
            float(structure.hitsAt(cell)) / float(m_catalogue[structure.kind].roundsToDestroy);
        return damage == 0 ? tint
                           : glm::mix(tint, glm::vec3(0.2F, 0.11F, 0.07F),
                                      0.25F + damage * (0.35F + 0.35F * varietyOf(cell, 5)));
    }

    /// Low, since a ruin blocks nothing.
    void addRubble(Cell cell, const Structure& ruin)
    {
        for (int piece = 0; piece < 4; ++piece) {
            const auto variety = [&](int which) { return varietyOf(cell, 4 * piece + which); };
            const MapPoint at = centreOf(cell) + MapPoint{variety(0) - 0.5, variety(1) - 0.5} * 7.5;
            const MapPoint half = along({}, {360 * variety(3)}, {1 + variety(2)});
            const Decimetres height{3 + piece};
            const glm::vec3 tint =
                tintOf(colourOf(m_catalogue[ruin.kind].colour)) * (0.7F + 0.2F * float(piece));
            addPrism(m_mesh, barBetween(above(at - half, 1_dm), above(at + half, height), 2),
                     depthFor(height), tint, tint * 0.8F);
        }
    }

    void addWall(MapPoint from, MapPoint to, Cell cell, float width)
    {
        const Structure& wall = *m_terrain.structureAt(cell);
        const Decimetres height = wall.heightIn(m_catalogue);
        const MapPoint overlap =
            from == to ? MapPoint{4, 0} : (to - from) * (width / 2 / distance(from, to).value);
        const glm::vec3 tint = scorched(
            glm::mix(tintOf(colourOf(m_catalogue[wall.kind].colour)), glm::vec3(1), 0.15F), wall, cell);
        addPrism(m_mesh, barBetween(above(from - overlap, height), above(to + overlap, height), width),
                 depthFor(height), tint * 1.1F, tint);
    }

    void addParapets(const Structure& bridge)
    {
        const Span span = spanOf(bridge);
        const Degrees heading = bearingOf(span.from, span.to);
        const Decimetres height = bridge.heightIn(m_catalogue);
        const glm::vec3 tint =
            scorched(tintOf(colourOf(m_catalogue[bridge.kind].colour)), bridge, bridge.cells.front());
        for (const Degrees side : {Degrees{-90}, Degrees{90}}) {
            const MapPoint offset = along({}, heading + side, span.width * 0.5);
            const glm::vec3 aside(offset.x, offset.y, 0);
            addPrism(m_mesh,
                     barBetween(above(span.from, height) + aside, above(span.to, height) + aside, 1.6F),
                     depthFor(height) + 6, tint * 0.8F, tint);
        }
    }

    const Terrain& m_terrain;
    const Catalogue& m_catalogue;
    QuadPlan m_plan;
    std::vector<glm::vec3> m_foliage;
    Mesh m_mesh;
};

} // namespace

Mesh solidsMesh(const Terrain& terrain, const QuadPlan& plan, Metres base)
{
    SolidsBuilder builder(terrain, plan);
    builder.addSides(base);
    if (plan.standing != Standing::InGround)
        builder.addStanding();
    return builder.take();
}

Mesh unitMesh(const UnitType& type, Metres ground, Degrees facing)
{
    const MapPoint forward = along({}, facing, 1_m);
    Mesh mesh;
    const auto addBlock = [&](float back, float front, float width, Decimetres bottom, Decimetres top,
                              glm::vec3 tint) {
        const glm::vec3 centre(0, 0, (ground + toMetres(top)).value);
        const glm::vec3 ahead(forward.x, forward.y, 0);
        addPrism(mesh, barBetween(centre + ahead * back, centre + ahead * front, width),
                 float(toMetres(top - bottom).value), tint, tint);
    };
    // The hull and the turret wear the colours of the states in which each is the lowest part seen.
    const glm::vec3 hull(1.0F, 0.47F, 0.08F);
    const glm::vec3 turret(0.05F, 0.52F, 0.9F);
    if (!type.vehicle) {
        addBlock(-0.3F, 0.3F, 0.7F, 0_dm, type.top, hull);
        return mesh;
    }
    addBlock(-3.1F, 3.1F, 3.1F, {-3}, type.vehicle->hullTop, hull);
    addBlock(-1.5F, 1.2F, 2.1F, type.vehicle->hullTop, type.top, turret);
    addBlock(1.2F, 5.0F, 0.25F, type.vehicle->gunHeight - 1_dm, type.vehicle->gunHeight + 1_dm,
             turret * 0.6F);
    return mesh;
}

} // namespace defilade
