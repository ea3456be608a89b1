#pragma once

#include "widgets/input/ViewInput.h"
#include "widgets/relief/DetailGovernor.h"
#include "widgets/view/Sketch.h"

#include <QDeadlineTimer>
#include <QOpenGLWidget>

namespace defilade {

/// The map in relief. The scene is drawn only when it or the camera has changed, quickly at first and
/// finely once all is at rest, and is kept; moving a marker redraws only the markers over it.
class ReliefView : public QOpenGLWidget {
    Q_OBJECT

public:
    enum class Camera { Orbit, TopDown, FromViewer, FromTarget };

    /// Asks for OpenGL 3.3. Call it before the application is made.
    static void requestFormat();
    static bool isSupported();

    ReliefView(Session& session, Toolbox& toolbox, const LayerStack& layers, QWidget* parent = nullptr);
    ~ReliefView() override;

    const ReliefCamera& camera() const { return m_camera; }
    Camera cameraChoice() const { return m_choice; }
    /// The eye-level cameras need a sight line or a selected unit.
    bool canUse(Camera choice) const { return choice < Camera::FromViewer || standpoint(choice).has_value(); }
    void setCameraChoice(Camera choice);
    void setExaggeration(double factor);
    void fit();
    void frame(CellRect area, Degrees heading, Degrees tilt);
    void zoom(double factor);

    /// Brings the GPU's copy of the map up to date. Painting does this first.
    void updateData();
    /// Draws the scene afresh and waits for it, with the live budget or another.
    ReliefPlan drawScene(std::optional<double> triangleBudget = {});
    /// Whether the picture is final, so that nothing more will be drawn unasked.
    bool isAtRest() const { return m_stage == Stage::Done; }

    QSize sizeHint() const override { return {600, 600}; }
    QSize minimumSizeHint() const override { return {160, 160}; }

Q_SIGNALS:
    void cameraChanged();
    void failed(const QString& reason);

protected:
    void initializeGL() override;
    void resizeGL(int width, int height) override;
    void paintGL() override;
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Gpu;
    class Labels;
    /// What the next frame must do for the scene.
    enum class Stage { Live, Waiting, Resting, Done };

    void onChange(const Change& change);
    void sceneChanged();
    void overlayChanged();
    void markersChanged();
    void followMarkers();
    std::optional<std::pair<Spot, Spot>> standpoint(Camera choice) const;
    void releaseGpu();
    bool ensureScene();
    void renderScene(double triangleBudget, bool isFine, QDeadlineTimer deadline);

    Session& m_session;
    Toolbox& m_toolbox;
    const LayerStack& m_layers;
    ReliefCamera m_camera;
    Camera m_choice = Camera::Orbit;
    ViewInput m_input;
    Labels* m_labels;
    std::unique_ptr<Gpu> m_gpu;
    DetailGovernor m_governor;
    Stage m_stage = Stage::Live;
    QTimer m_resting;
    QSize m_pixels;
};

} // namespace defilade
