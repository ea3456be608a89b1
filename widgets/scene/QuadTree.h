#pragma once

#include "core/document/Change.h"
#include "widgets/scene/Quad.h"
#include "widgets/scene/ReliefCamera.h"

#include <map>

namespace defilade {

struct ReliefPlan {
    std::vector<QuadPlan> quads; ///< nearest first
    double triangles = 0;        ///< an estimate
    bool isFinest = false;       ///< a larger budget would add nothing
};

/// Chooses the level of detail. Quads are split until their drape is as sharp as the screen, whatever the
/// budget, so the picture doesn't blur when the camera moves; the budget decides only their meshes.
class QuadTree {
public:
    /// A quad's drape is this many points across.
    static constexpr int drapePoints = 256;
    /// As a budget: a vertex for every cell.
    static constexpr double fullMesh = -1;

    explicit QuadTree(const Terrain& terrain) : m_terrain(terrain) {}

    Quad root() const;
    /// The altitude of the bottom of the block that the map is cut from.
    Metres base();
    void invalidate(const Change& change);
    ReliefPlan plan(const ReliefCamera& camera, double triangleBudget);

private:
    struct Facts {
        Metres lowest;
        Metres highest;
        std::optional<int> standingCells;
    };
    struct Visible {
        Quad quad;
        Metres away;
        double pixelsPerCell;
    };

    Facts& factsOf(const Quad& quad);
    int standingCellsOf(const Quad& quad);
    void collect(const Quad& quad, const ReliefCamera& camera, Metres tallest, std::vector<Visible>& visible);
    ReliefPlan planWith(const std::vector<Visible>& visible, double pixelsPerMeshCell);

    const Terrain& m_terrain;
    std::map<Quad, Facts> m_facts;
    std::optional<Metres> m_base;
};

} // namespace defilade
