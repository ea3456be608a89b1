#pragma once

#include "widgets/scene/Mesh.h"
#include "widgets/scene/ReliefCamera.h"

#include <QOpenGLBuffer>
#include <QOpenGLFunctions_3_3_Core>
#include <QOpenGLShaderProgram>

namespace defilade {

// Everything here is made, used and destroyed with the view's context current.
using Gl = QOpenGLFunctions_3_3_Core;

/// Throws an Error with the driver's log if it doesn't build.
void buildProgram(QOpenGLShaderProgram& program, const QString& vertexShader, const QString& fragmentShader,
                  const QByteArrayList& defines = {});

/// The scene shaders, with some of their options defined.
class SceneProgram : public QOpenGLShaderProgram {
public:
    explicit SceneProgram(const QByteArrayList& options = {})
    {
        buildProgram(*this, "scene.vert", "scene.frag", options);
    }

    void begin(const ReliefCamera& camera, Metres hideWithin);
    /// Where the next mesh is measured from. The subtraction happens here, in doubles.
    void setOrigin(const ReliefCamera& camera, Cell origin);
};

/// A mesh on the GPU.
class GpuMesh {
public:
    explicit GpuMesh(const Mesh& mesh);

    /// Into whichever vertex array is bound.
    void draw(Gl& gl);

private:
    QOpenGLBuffer m_vertices{QOpenGLBuffer::VertexBuffer};
    QOpenGLBuffer m_indices{QOpenGLBuffer::IndexBuffer};
    int m_count;
};

/// Attribute `index` lies `offset` bytes into each vertex of the bound buffer.
void setAttribute(Gl& gl, GLuint index, int count, GLenum type, std::size_t stride, std::size_t offset);

} // namespace defilade
