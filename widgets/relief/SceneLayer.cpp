#include "widgets/relief/SceneLayer.h"

#include <tbb/parallel_for.h>

namespace defilade {

SceneLayer::SceneLayer(Gl& gl, const Terrain& terrain, const LayerStack& layers, double pixelRatio)
    : m_gl(gl),
      m_layers(layers),
      m_terrain(terrain),
      m_tree(m_terrain),
      m_drapes(gl, layers, pixelRatio),
      m_tints(gl)
{
    m_vertexArray.create();
    gl.glGenSamplers(GLsizei(m_samplers.size()), m_samplers.data());
    for (const GLuint sampler : m_samplers) {
        gl.glSamplerParameteri(sampler, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
        gl.glSamplerParameteri(sampler, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    }
    const auto [quick, sharp] = m_samplers;
    gl.glSamplerParameteri(quick, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
    gl.glSamplerParameterf(quick, GL_TEXTURE_LOD_BIAS, -0.8F);
    gl.glSamplerParameteri(sharp, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    gl.glSamplerParameterf(sharp, GL_TEXTURE_LOD_BIAS, -0.8F);
    // Software rasterisers offer anisotropy too, at many times the cost of the rest of the frame.
    const QByteArray renderer(reinterpret_cast<const char*>(gl.glGetString(GL_RENDERER)));
    if (QOpenGLTexture::hasFeature(QOpenGLTexture::AnisotropicFiltering) && !renderer.contains("pipe")) {
        gl.glSamplerParameterf(sharp, GL_TEXTURE_MAX_ANISOTROPY_EXT, 8);
        gl.glSamplerParameterf(sharp, GL_TEXTURE_LOD_BIAS, 0);
    }
}

SceneLayer::~SceneLayer()
{
    m_gl.glDeleteSamplers(GLsizei(m_samplers.size()), m_samplers.data());
}

void SceneLayer::invalidate(const Change& change)
{
    m_tree.invalidate(change);
    m_drapes.invalidate(change);
    constexpr int wallReach = 5; // of the smoothing of a wall's line
    for (auto& [key, meshes] : m_meshes)
        if (meshes.lastUsed > 0 &&
            (change.look ||
             change.affectsSightIn(std::get<Quad>(key).cells(m_terrain.size()).grown(wallReach)))) {
            meshes.lastUsed = 0;
            m_staleMeshes.push_back(key);
        }
}

bool SceneLayer::prepare(const ReliefCamera& camera, double triangleBudget, QDeadlineTimer deadline)
{
    m_plan = m_tree.plan(camera, triangleBudget);
    prepareMeshes();
    m_tints.prepare(m_plan, m_layers, m_terrain.size());
    return m_drapes.prepare(m_plan, m_tree.root(), deadline);
}

void SceneLayer::prepareMeshes()
{
    for (const MeshKey& key : std::exchange(m_staleMeshes, {}))
        m_meshes.erase(key);
    std::vector<QuadPlan> missing;
    std::ranges::copy_if(m_plan.quads, std::back_inserter(missing),
                         [&](const QuadPlan& plan) { return !m_meshes.contains(keyOf(plan)); });
    std::vector<std::pair<Mesh, Mesh>> built(missing.size());
    const Metres base = m_tree.base();
    tbb::parallel_for(std::size_t{0}, missing.size(), [&](std::size_t index) {
        built[index] = {groundMesh(m_terrain, missing[index]), solidsMesh(m_terrain, missing[index], base)};
    });

    const QOpenGLVertexArrayObject::Binder bound(&m_vertexArray);
    for (std::size_t index = 0; index < missing.size(); ++index)
        m_meshes.emplace(keyOf(missing[index]),
                         Meshes{GpuMesh(built[index].first), GpuMesh(built[index].second)});
    ++m_frame;
    for (const QuadPlan& plan : m_plan.quads)
        m_meshes.at(keyOf(plan)).lastUsed = m_frame;
    trim(m_meshes, 3 * m_plan.quads.size() + 64, m_frame);
}

void SceneLayer::draw(const ReliefCamera& camera, Filtering filtering)
{
    m_gl.glDepthMask(GL_TRUE);
    m_gl.glClearColor(skyColour.x(), skyColour.y(), skyColour.z(), 1);
    m_gl.glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    m_gl.glDisable(GL_BLEND);
    m_gl.glEnable(GL_DEPTH_TEST);
    m_gl.glDepthFunc(GL_LESS);
    m_gl.glEnable(GL_CULL_FACE);
    const QOpenGLVertexArrayObject::Binder bound(&m_vertexArray);

    const bool isTinted = !m_tints.isEmpty();
    const auto moveTo = [&](SceneProgram& program, const Quad& quad) {
        program.setOrigin(camera, quad.origin);
        if (isTinted)
            program.setUniformValue("toOverlay", m_tints.bind(quad));
    };
    SceneProgram& solids = m_solidPrograms[isTinted];
    SceneProgram& ground = m_groundPrograms[isTinted];

    if (camera.isAtEyeLevel())
        m_gl.glEnable(GL_CLIP_DISTANCE0);
    solids.begin(camera, cellSize * 0.85);
    for (const QuadPlan& plan : m_plan.quads) {
        moveTo(solids, plan.quad);
        m_meshes.at(keyOf(plan)).solids.draw(m_gl);
    }
    m_gl.glDisable(GL_CLIP_DISTANCE0);

    ground.begin(camera, 0_m);
    m_gl.glActiveTexture(GL_TEXTURE0);
    m_gl.glBindSampler(0, m_samplers[int(filtering)]);
    for (const QuadPlan& plan : m_plan.quads) {
        moveTo(ground, plan.quad);
        ground.setUniformValue("toDrape", m_drapes.bind(plan.quad));
        m_meshes.at(keyOf(plan)).ground.draw(m_gl);
    }
    m_gl.glBindSampler(0, 0);
    m_gl.glDisable(GL_CULL_FACE);
}

} // namespace defilade
