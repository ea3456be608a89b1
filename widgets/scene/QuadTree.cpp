#include "widgets/scene/QuadTree.h"

#include <bit>

namespace defilade {
namespace {

constexpr int smallestSide = 16;
constexpr int largestWithSolids = 128;
constexpr double finestMeshCell = 2.5; ///< pixels

Metres tallestIn(const Catalogue& catalogue)
{
    return toMetres(std::ranges::max(catalogue.covers, {}, &CoverType::height).height) + 60_m;
}

bool isOutOfView(const ReliefCamera& camera, const Spot& low, const Spot& high)
{
    unsigned outside = 0b11111;
    for (int corner = 0; corner < 8; ++corner) {
        const glm::dvec4 clip =
            camera.clipOf({{(corner & 1 ? high : low).at.x, (corner & 2 ? high : low).at.y},
                           (corner & 4 ? high : low).altitude});
        outside &= unsigned(clip.x < -clip.w) | unsigned(clip.x > clip.w) << 1 |
                   unsigned(clip.y < -clip.w) << 2 | unsigned(clip.y > clip.w) << 3 |
                   unsigned(clip.z < -clip.w) << 4;
    }
    return outside != 0;
}

} // namespace

Quad QuadTree::root() const
{
    const int cells = std::max({m_terrain.size().columns - 1, m_terrain.size().rows - 1, smallestSide});
    return {{}, int(std::bit_ceil(unsigned(cells)))};
}

Metres QuadTree::base()
{
    if (!m_base)
        m_base = factsOf(root()).lowest - cellSize * (1 + root().side / 400.0);
    return *m_base;
}

void QuadTree::invalidate(const Change& change)
{
    if (change.wholeMap)
        m_base.reset();
    std::erase_if(m_facts, [&](const auto& entry) {
        const Quad& quad = entry.first;
        const bool matters = change.ground || quad.side <= largestWithSolids;
        return matters && change.affectsSightIn(quad.cells(m_terrain.size()).grown(1));
    });
}

QuadTree::Facts& QuadTree::factsOf(const Quad& quad)
{
    const auto [entry, isNew] = m_facts.try_emplace(quad, Facts{{1e9}, {-1e9}});
    Facts& facts = entry->second;
    if (isNew) {
        const int step = quad.side / smallestSide;
        CellRect{0, 0, smallestSide + 1, smallestSide + 1}.forEach([&](Cell sample) {
            const Metres ground = toMetres(m_terrain.groundAt(
                m_terrain.size().clamped(quad.origin + Cell{sample.col * step, sample.row * step})));
            facts.lowest = std::min(facts.lowest, ground);
            facts.highest = std::max(facts.highest, ground);
        });
    }
    return facts;
}

int QuadTree::standingCellsOf(const Quad& quad)
{
    std::optional<int>& count = factsOf(quad).standingCells;
    if (!count) {
        count = 0;
        quad.cells(m_terrain.size()).forEach([&](Cell cell) {
            *count += m_terrain.catalogue()[m_terrain.coverAt(cell)].height > 0_dm ||
                      m_terrain.structureIds().at(cell) != StructureId::None;
        });
    }
    return *count;
}

void QuadTree::collect(const Quad& quad, const ReliefCamera& camera, Metres tallest,
                       std::vector<Visible>& visible)
{
    const MapSize map = m_terrain.size();
    if (quad.origin.col >= map.columns - 1 || quad.origin.row >= map.rows - 1)
        return;
    const Facts& facts = factsOf(quad);
    const Spot low{cornerOf(quad.origin), facts.lowest};
    const Spot high{cornerOf(quad.last(map) + Cell{1, 1}), facts.highest};
    // The heights were only sampled, so allow for what a steep slope could hide between the samples.
    const Metres unsampled = cellSize * (double(quad.side) / smallestSide);
    const bool isAtEdge = map.bounds().grown(-1).intersected(quad.cells(map)) != quad.cells(map);
    if (isOutOfView(
            camera,
            {low.at, isAtEdge ? std::min(base(), low.altitude - unsampled) : low.altitude - unsampled},
            {high.at, high.altitude + unsampled + tallest}))
        return;

    const Spot& eye = camera.eye();
    const MapPoint nearest{std::clamp(eye.at.x, low.at.x, high.at.x),
                           std::clamp(eye.at.y, low.at.y, high.at.y)};
    const Metres rise =
        (eye.altitude - std::clamp(eye.altitude, low.altitude, high.altitude)) * camera.exaggeration();
    const Metres away{std::hypot(distance(eye.at, nearest).value, rise.value)};
    const double pixelsPerCell = cellSize / camera.pixelAtDistance(away);
    if (quad.side == smallestSide || quad.side * pixelsPerCell <= drapePoints * 1.3) {
        visible.push_back({quad, away, pixelsPerCell});
        return;
    }
    const int half = quad.side / 2;
    for (const Cell offset : {Cell{0, 0}, Cell{half, 0}, Cell{0, half}, Cell{half, half}})
        collect({quad.origin + offset, half}, camera, tallest, visible);
}

ReliefPlan QuadTree::planWith(const std::vector<Visible>& visible, double pixelsPerMeshCell)
{
    ReliefPlan plan;
    for (const auto& [quad, away, pixelsPerCell] : visible) {
        const double richness = pixelsPerCell / pixelsPerMeshCell;
        QuadPlan& next = plan.quads.emplace_back(QuadPlan{quad});
        next.stride = int(std::bit_floor(unsigned(std::clamp(1.4 / richness, 1.0, quad.side / 4.0))));
        // Up close, things keep their shapes however tight the budget.
        if (quad.side <= largestWithSolids && pixelsPerCell > 1.5 && (richness > 0.28 || pixelsPerCell > 12))
            next.standing = richness > 3.5   ? Standing::Fine
                            : richness > 0.8 ? Standing::Medium
                                             : Standing::Coarse;
        const Cell extent = quad.last(m_terrain.size()) - quad.origin;
        plan.triangles += 2 * (double(extent.col) / next.stride + 2) * (double(extent.row) / next.stride + 2);
        if (next.standing != Standing::InGround)
            plan.triangles += standingCellsOf(quad) * std::array{0, 6, 18, 40}[int(next.standing)];
    }
    return plan;
}

ReliefPlan QuadTree::plan(const ReliefCamera& camera, double triangleBudget)
{
    std::vector<Visible> visible;
    collect(root(), camera, tallestIn(m_terrain.catalogue()), visible);
    std::ranges::sort(visible, {}, &Visible::away);

    ReliefPlan plan = planWith(visible, finestMeshCell);
    plan.isFinest = true;
    if (triangleBudget == fullMesh) {
        for (QuadPlan& quad : plan.quads)
            quad.stride = 1;
        return plan;
    }
    for (int step = 1; plan.triangles > triangleBudget && step < 24; ++step)
        plan = planWith(visible, finestMeshCell * std::pow(1.15, step));
    return plan;
}

} // namespace defilade
