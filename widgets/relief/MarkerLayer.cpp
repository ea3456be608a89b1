#include "widgets/relief/MarkerLayer.h"

namespace defilade {
namespace {

struct StrokeVertex {
    glm::vec3 position;
    glm::u8vec4 colour;
    glm::vec4 measures;
};

/// The stretches of a stroke that are in front of the camera, in normalised device coordinates.
std::vector<std::vector<glm::dvec3>> projected(const Sketch::Stroke& stroke, const ReliefCamera& camera)
{
    std::vector<std::vector<glm::dvec3>> stretches;
    std::optional<glm::dvec4> previous;
    const auto aheadOf = [](glm::dvec4 clip) { return clip.z + clip.w; };
    for (Spot spot : stroke.points) {
        // Drawn a little nearer than it is, so that a coarse mesh doesn't swallow a grazing ray.
        if (camera.mode() == ReliefCamera::Mode::TopDown)
            spot.altitude = spot.altitude + camera.pixelAt(spot) * 2;
        else
            spot = between(spot, camera.eye(), 0.012);
        const glm::dvec4 clip = camera.clipOf(spot);
        const bool isAhead = aheadOf(clip) > 0;
        const bool wasAhead = previous && aheadOf(*previous) > 0;
        const auto add = [&](glm::dvec4 point) {
            stretches.back().emplace_back(point.x / point.w, point.y / point.w,
                                          stroke.inAir ? point.z / point.w : -1);
        };
        if (isAhead && !wasAhead)
            stretches.emplace_back();
        if (previous && isAhead != wasAhead)
            add(glm::mix(*previous, clip, aheadOf(*previous) / (aheadOf(*previous) - aheadOf(clip))));
        if (isAhead)
            add(clip);
        previous = clip;
    }
    return stretches;
}

/// Wide lines aren't portable, so a stroke becomes a ribbon of triangles, a pixel wider for its soft edge.
void addRibbon(std::vector<StrokeVertex>& vertices, const std::vector<glm::dvec3>& points,
               const Sketch::Stroke& stroke, glm::dvec2 pixelsPerUnit, double pixelRatio)
{
    const double half = stroke.width * pixelRatio / 2;
    const glm::u8vec4 colour(stroke.colour.red(), stroke.colour.green(), stroke.colour.blue(),
                             stroke.colour.alpha());
    const auto stepTo = [&](std::size_t index) {
        return glm::dvec2(points[index] - points[index - 1]) * pixelsPerUnit;
    };
    const auto unit = [](glm::dvec2 step) { return step / std::max(glm::length(step), 1e-9); };
    std::array<StrokeVertex, 2> last{};
    double travelled = 0;
    for (std::size_t index = 0; index < points.size() && points.size() > 1; ++index) {
        const glm::dvec2 heading = unit(unit(stepTo(std::max<std::size_t>(index, 1))) +
                                        unit(stepTo(std::min(index + 1, points.size() - 1))));
        const glm::dvec3 aside(glm::dvec2(-heading.y, heading.x) * (half + 1) / pixelsPerUnit, 0);
        travelled += index > 0 ? glm::length(stepTo(index)) : 0;
        const auto edge = [&](double side) {
            return StrokeVertex{points[index] + aside * side, colour,
                                glm::vec4(side * (half + 1), travelled, half, stroke.dash * pixelRatio)};
        };
        const std::array next{edge(-1), edge(1)};
        if (index > 0)
            vertices.insert(vertices.end(), {last[0], last[1], next[0], next[0], last[1], next[1]});
        last = next;
    }
}

} // namespace

MarkerLayer::MarkerLayer(Gl& gl) : m_gl(gl)
{
    buildProgram(m_strokeProgram, "stroke.vert", "stroke.frag");
    m_unitArray.create();
    m_strokeArray.create();
    m_strokeBuffer.create();
    m_strokeBuffer.setUsagePattern(QOpenGLBuffer::StreamDraw);
}

void MarkerLayer::draw(const Session& session, const Sketch& sketch, const ReliefCamera& camera,
                       double pixelRatio)
{
    m_gl.glEnable(GL_DEPTH_TEST);
    m_gl.glDepthFunc(GL_LEQUAL);
    drawUnits(session, camera);
    drawStrokes(sketch, camera, pixelRatio);
}

void MarkerLayer::drawUnits(const Session& session, const ReliefCamera& camera)
{
    const Markers& markers = session.document().markers();
    std::map<Cell, std::pair<UnitCode, Degrees>> models;
    for (const auto& [id, unit] : markers.units)
        models[unit.cell] = {unit.type, {}};
    for (const auto& [id, line] : markers.lines)
        for (const auto& [end, other] : {std::pair(line.from, line.to), std::pair(line.to, line.from)})
            if (!end.height || end.unit != UnitId::None)
                models[end.cell] = {end.unit == UnitId::None ? end.type : markers.units.at(end.unit).type,
                                    bearingOf(centreOf(end.cell), centreOf(other.cell))};

    const QOpenGLVertexArrayObject::Binder bound(&m_unitArray);
    m_solidProgram.begin(camera, 0_m);
    for (const auto& [cell, model] : models) {
        const Spot spot = spotOn(session.terrain(), centreOf(cell));
        if (camera.isAtEyeLevel() ? cell == cellAt(camera.eye().at) : camera.pixelAt(spot) > Metres{0.4})
            continue; // the viewer's own, or smaller than its badge
        m_solidProgram.setOrigin(camera, cell);
        GpuMesh(unitMesh(session.document().catalogue()[model.first], spot.altitude, model.second))
            .draw(m_gl);
    }
}

void MarkerLayer::drawStrokes(const Sketch& sketch, const ReliefCamera& camera, double pixelRatio)
{
    const glm::dvec2 pixelsPerUnit =
        glm::dvec2(camera.viewport().width(), camera.viewport().height()) * (pixelRatio / 2);
    std::vector<StrokeVertex> vertices;
    for (const Sketch::Stroke& stroke : sketch.strokes)
        for (const auto& stretch : projected(stroke, camera))
            addRibbon(vertices, stretch, stroke, pixelsPerUnit, pixelRatio);
    if (vertices.empty())
        return;

    const QOpenGLVertexArrayObject::Binder bound(&m_strokeArray);
    m_strokeBuffer.bind();
    m_strokeBuffer.allocate(vertices.data(), int(vertices.size() * sizeof(StrokeVertex)));
    setAttribute(m_gl, 0, 3, GL_FLOAT, sizeof(StrokeVertex), offsetof(StrokeVertex, position));
    setAttribute(m_gl, 1, 4, GL_UNSIGNED_BYTE, sizeof(StrokeVertex), offsetof(StrokeVertex, colour));
    setAttribute(m_gl, 2, 4, GL_FLOAT, sizeof(StrokeVertex), offsetof(StrokeVertex, measures));
    m_strokeProgram.bind();
    m_gl.glEnable(GL_BLEND);
    m_gl.glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    m_gl.glDepthMask(GL_FALSE);
    // What a hill or a grove hides still shows faintly through it.
    for (const auto& [test, opacity] : {std::pair{GLenum{GL_GREATER}, 0.4F}, {GLenum{GL_LEQUAL}, 1.0F}}) {
        m_gl.glDepthFunc(test);
        m_strokeProgram.setUniformValue("opacity", opacity);
        m_gl.glDrawArrays(GL_TRIANGLES, 0, GLsizei(vertices.size()));
    }
    m_gl.glDepthMask(GL_TRUE);
    m_gl.glDisable(GL_BLEND);
}

} // namespace defilade
