#pragma once

#include "widgets/relief/Gl.h"
#include "widgets/view/Sketch.h"

#include <QOpenGLVertexArrayObject>

namespace defilade {

/// Draws units, rays and arcs over a finished scene, against its depth.
class MarkerLayer {
public:
    explicit MarkerLayer(Gl& gl);

    void draw(const Session& session, const Sketch& sketch, const ReliefCamera& camera, double pixelRatio);

private:
    void drawUnits(const Session& session, const ReliefCamera& camera);
    void drawStrokes(const Sketch& sketch, const ReliefCamera& camera, double pixelRatio);

    Gl& m_gl;
    SceneProgram m_solidProgram;
    QOpenGLShaderProgram m_strokeProgram;
    QOpenGLVertexArrayObject m_unitArray;
    QOpenGLVertexArrayObject m_strokeArray;
    QOpenGLBuffer m_strokeBuffer;
};

} // namespace defilade
