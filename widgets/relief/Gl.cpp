#include "widgets/relief/Gl.h"

#include "core/terrain/Error.h"

#include <QResource>

#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/type_ptr.hpp>

namespace defilade {

void buildProgram(QOpenGLShaderProgram& program, const QString& vertexShader, const QString& fragmentShader,
                  const QByteArrayList& defines)
{
    QByteArray source = QResource(":/shaders/" + fragmentShader).uncompressedData();
    source.detach(); // Qt reads up to a null, which a resource's own bytes lack
    for (const QByteArray& name : defines)
        source.insert(source.indexOf('\n') + 1, "#define " + name + '\n');
    if (!program.addShaderFromSourceFile(QOpenGLShader::Vertex, ":/shaders/" + vertexShader) ||
        !program.addShaderFromSourceCode(QOpenGLShader::Fragment, source) || !program.link())
        throw Error(program.log());
}

void SceneProgram::begin(const ReliefCamera& camera, Metres hideWithin)
{
    bind();
    setUniformValue("sky", skyColour);
    setUniformValue("overlay", 1);
    setUniformValue("drop", float(camera.drop()));
    setUniformValue("hazeRate", float(1 / camera.hazeDistance().value));
    setUniformValue("hideWithin", float(hideWithin.value));
}

void SceneProgram::setOrigin(const ReliefCamera& camera, Cell origin)
{
    const MapPoint at = centreOf(origin);
    const glm::mat4 toClip(glm::translate(camera.toClip(), {at.x, at.y, 0.0}));
    setUniformValue("toClip", QMatrix4x4(glm::value_ptr(toClip)).transposed());
    setUniformValue("eye", QPointF(camera.eye().at.x - at.x, camera.eye().at.y - at.y));
}

GpuMesh::GpuMesh(const Mesh& mesh) : m_count(int(mesh.indices.size()))
{
    if (m_count == 0)
        return;
    const auto upload = [](QOpenGLBuffer& buffer, const auto& values) {
        buffer.create();
        buffer.bind();
        buffer.allocate(values.data(), int(values.size() * sizeof(values[0])));
    };
    upload(m_vertices, mesh.vertices);
    upload(m_indices, mesh.indices);
}

void GpuMesh::draw(Gl& gl)
{
    if (m_count == 0)
        return;
    m_vertices.bind();
    m_indices.bind();
    setAttribute(gl, 0, 3, GL_FLOAT, sizeof(Mesh::Vertex), offsetof(Mesh::Vertex, position));
    setAttribute(gl, 1, 4, GL_UNSIGNED_BYTE, sizeof(Mesh::Vertex), offsetof(Mesh::Vertex, colour));
    gl.glDrawElements(GL_TRIANGLES, m_count, GL_UNSIGNED_INT, nullptr);
}

void setAttribute(Gl& gl, GLuint index, int count, GLenum type, std::size_t stride, std::size_t offset)
{
    gl.glEnableVertexAttribArray(index);
    // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes the offset as a pointer
    const auto* start = reinterpret_cast<const void*>(offset);
    gl.glVertexAttribPointer(index, count, type, type != GL_FLOAT, GLsizei(stride), start);
}

} // namespace defilade
