#pragma once

#include "widgets/relief/Drapes.h"
#include "widgets/relief/Tints.h"

#include <QOpenGLVertexArrayObject>

namespace defilade {

/// Draws the ground and what stands on it. All that it holds is a cache of the document.
class SceneLayer {
public:
    enum class Filtering { Quick, Sharp };

    SceneLayer(Gl& gl, const Terrain& terrain, const LayerStack& layers, double pixelRatio);
    ~SceneLayer();
    Q_DISABLE_COPY_MOVE(SceneLayer)

    /// Needs no context. After a change of the whole map, make a new layer instead.
    void invalidate(const Change& change);
    void invalidatePicture(const Change& change) { m_drapes.invalidate(change); }
    void invalidateOverlay() { m_tints.invalidate(); }
    /// Chooses the detail, and brings the GPU's copy of what is in view up to date.
    /// Returns false if the deadline left some of the drape blurred.
    bool prepare(const ReliefCamera& camera, double triangleBudget, QDeadlineTimer deadline);
    void draw(const ReliefCamera& camera, Filtering filtering);

    const ReliefPlan& plan() const { return m_plan; }

private:
    struct Meshes {
        GpuMesh ground;
        GpuMesh solids;
        std::uint64_t lastUsed = 0;
    };
    using MeshKey = std::tuple<Quad, int, Standing>;

    static MeshKey keyOf(const QuadPlan& plan) { return {plan.quad, plan.stride, plan.standing}; }
    void prepareMeshes();

    Gl& m_gl;
    const LayerStack& m_layers;
    const Terrain& m_terrain;
    QuadTree m_tree;
    Drapes m_drapes;
    Tints m_tints;
    ReliefPlan m_plan;
    std::map<MeshKey, Meshes> m_meshes;
    std::vector<MeshKey> m_staleMeshes;
    std::uint64_t m_frame = 0;
    // Without an overlay, and with one.
    std::array<SceneProgram, 2> m_groundPrograms{SceneProgram({"DRAPED"}),
                                                 SceneProgram({"DRAPED", "TINTED"})};
    std::array<SceneProgram, 2> m_solidPrograms{SceneProgram(), SceneProgram({"TINTED"})};
    QOpenGLVertexArrayObject m_vertexArray;
    std::array<GLuint, 2> m_samplers{};
};

} // namespace defilade
