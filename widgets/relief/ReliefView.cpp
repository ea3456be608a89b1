#include "widgets/relief/ReliefView.h"

#include "core/terrain/Error.h"
#include "widgets/relief/MarkerLayer.h"
#include "widgets/relief/SceneLayer.h"
#include "widgets/view/Legend.h"
#include "widgets/view/SketchPainter.h"

#include <QElapsedTimer>
#include <QGuiApplication>
#include <QOpenGLFramebufferObject>
#include <QPainter>

namespace defilade {

using namespace std::chrono_literals;

struct ReliefView::Gpu {
    Gl gl;
    std::optional<MarkerLayer> markers;
    std::optional<SceneLayer> scene;
    bool sceneIsOfOldMap = false;
    std::array<std::optional<QOpenGLFramebufferObject>, 2> pictures; ///< plain, and antialiased
};

/// Text and badges, on a clear sheet over the picture, by the same code as in the plan view.
class ReliefView::Labels : public QWidget {
public:
    explicit Labels(ReliefView& view) : QWidget(&view), m_view(view)
    {
        setAttribute(Qt::WA_TransparentForMouseEvents);
    }

protected:
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        paintLabels(painter, sketchOf(m_view.m_session, m_view.m_toolbox, m_view.m_layers, m_view.m_camera),
                    m_view.m_camera, rect(), !m_view.m_input.hasCursor());
        paintLegend(painter, m_view.m_session, m_view.m_layers, rect());
    }

private:
    ReliefView& m_view;
};

void ReliefView::requestFormat()
{
    QSurfaceFormat format;
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    QSurfaceFormat::setDefaultFormat(format);
    QCoreApplication::setAttribute(Qt::AA_ShareOpenGLContexts);
}

bool ReliefView::isSupported()
{
    QOpenGLContext trial;
    return QGuiApplication::platformName() != "offscreen" && trial.create() && !trial.isOpenGLES() &&
           trial.format().version() >= std::pair(3, 3);
}

ReliefView::ReliefView(Session& session, Toolbox& toolbox, const LayerStack& layers, QWidget* parent)
    : QOpenGLWidget(parent),
      m_session(session),
      m_toolbox(toolbox),
      m_layers(layers),
      m_camera(session.terrain()),
      m_input(*this, m_camera, session, toolbox, layers),
      m_labels(new Labels(*this))
{
    setAccessibleName(tr("Relief view"));
    m_resting.setSingleShot(true);
    m_resting.setInterval(250ms);
    connect(&m_resting, &QTimer::timeout, this, [this] {
        // A slow frame in the middle of a gesture would be felt.
        if (QGuiApplication::mouseButtons() != Qt::NoButton) {
            m_resting.start();
            return;
        }
        m_stage = Stage::Resting;
        update();
    });
    connect(&session, &Session::changed, this, &ReliefView::onChange);
    connect(&session, &Session::selectionChanged, this, &ReliefView::followMarkers);
    connect(&session, &Session::historyChanged, this, &ReliefView::followMarkers);
    connect(&layers, &LayerStack::tintChanged, this, &ReliefView::overlayChanged);
    connect(&layers, &LayerStack::sketchChanged, this, &ReliefView::markersChanged);
    connect(&layers, &LayerStack::pictureChanged, this, [this](const Change& change) {
        if (m_gpu && m_gpu->scene)
            m_gpu->scene->invalidatePicture(change);
        sceneChanged();
    });
    connect(&toolbox, &Toolbox::changed, this, &ReliefView::markersChanged);
    connect(&toolbox, &Toolbox::pointerMoved, this, &ReliefView::markersChanged);
    connect(&m_input, &ViewInput::viewMoved, this, &ReliefView::sceneChanged);
    onChange(Change::everything());
}

ReliefView::~ReliefView()
{
    if (context())
        context()->disconnect(this);
    releaseGpu();
}

void ReliefView::onChange(const Change& change)
{
    if (m_gpu && change.wholeMap)
        m_gpu->sceneIsOfOldMap = true;
    else if (m_gpu && m_gpu->scene)
        m_gpu->scene->invalidate(change);
    if (change.wholeMap) {
        m_camera.setExaggeration(usualExaggeration(m_session.terrain()));
        frame(m_session.document().size().bounds(), {0}, usualTilt);
    }
    if (change.look || change.affectsTerrain())
        sceneChanged();
    followMarkers();
}

void ReliefView::sceneChanged()
{
    m_stage = Stage::Live;
    m_resting.stop();
    markersChanged();
}

void ReliefView::overlayChanged()
{
    if (m_gpu && m_gpu->scene)
        m_gpu->scene->invalidateOverlay();
    sceneChanged();
}

void ReliefView::markersChanged()
{
    update();
    m_labels->update();
}

std::optional<std::pair<Spot, Spot>> ReliefView::standpoint(Camera choice) const
{
    const Terrain& terrain = m_session.terrain();
    const Markers& markers = m_session.document().markers();
    const auto eyeOf = [&](const LineEnd& end) {
        // Never quite on the ground, from where there would be nothing to see.
        return spotOf(terrain, {end.cell, std::max(3_dm, SightLine{end}.eye(terrain.catalogue()).height)});
    };
    const auto unit = m_session.selected<UnitId>();
    const auto line = markers.lines.find(m_session.currentLine());
    const bool isOnLine =
        line != markers.lines.end() && (line->second.from.unit == unit || line->second.to.unit == unit);
    if (choice == Camera::FromViewer && unit != UnitId::None && !isOnLine) {
        const Spot eye = eyeOf(markers.endAt(unit));
        return std::pair(eye, Spot{along(eye.at, {0}, 100_m), eye.altitude});
    }
    if (line == markers.lines.end())
        return {};
    const Spot viewer = eyeOf(line->second.from);
    const Spot target = eyeOf(line->second.to);
    // A selected unit is the viewer, even of a line that is aimed at it.
    const bool isSwapped = unit != UnitId::None && line->second.to.unit == unit;
    return (choice == Camera::FromViewer) != isSwapped ? std::pair(viewer, target)
                                                       : std::pair(target, viewer);
}

void ReliefView::followMarkers()
{
    markersChanged();
    // Dragging in this view must not swing it round under the pointer.
    if (!m_camera.isAtEyeLevel() || (m_toolbox.isDragging() && m_input.hasCursor()))
        return;
    const glm::dmat4 before = m_camera.toClip();
    if (const auto stand = standpoint(m_choice))
        m_camera.standAt(stand->first, stand->second);
    else
        setCameraChoice(Camera::Orbit);
    if (m_camera.toClip() != before)
        sceneChanged();
}

void ReliefView::setCameraChoice(Camera choice)
{
    m_choice = choice;
    m_camera.setMode(ReliefCamera::Mode(std::min(choice, Camera::FromViewer)));
    followMarkers();
    sceneChanged();
    Q_EMIT cameraChanged();
}

void ReliefView::setExaggeration(double factor)
{
    m_camera.setExaggeration(factor);
    sceneChanged();
}

void ReliefView::fit()
{
    setCameraChoice(m_choice);
    m_camera.frame(m_session.document().size().bounds());
}

void ReliefView::frame(CellRect area, Degrees heading, Degrees tilt)
{
    m_camera.orbitFrom(heading, tilt);
    m_camera.frame(area);
    setCameraChoice(Camera::Orbit);
}

void ReliefView::zoom(double factor)
{
    m_camera.zoom(QRectF(rect()).center(), factor);
    sceneChanged();
}

void ReliefView::initializeGL()
{
    // Moving to another window replaces the context, and everything is then rebuilt.
    connect(context(), &QOpenGLContext::aboutToBeDestroyed, this, &ReliefView::releaseGpu);
    m_gpu = std::make_unique<Gpu>();
    m_stage = Stage::Live;
    if (!m_gpu->gl.initializeOpenGLFunctions()) {
        m_gpu.reset();
        Q_EMIT failed({});
    }
}

void ReliefView::releaseGpu()
{
    makeCurrent();
    m_gpu.reset();
    doneCurrent();
}

void ReliefView::resizeEvent(QResizeEvent* event)
{
    m_camera.setViewport(size());
    m_labels->resize(size());
    // Being shown again brings a resize to nothing and back. Qt 6.4 would then replace the framebuffer but go
    // on composing the old one's texture, which by then is the window's own.
    const QSize pixels = size() * devicePixelRatioF();
    if (!pixels.isEmpty() && (std::exchange(m_pixels, pixels) != pixels || !isValid()))
        QOpenGLWidget::resizeEvent(event);
}

void ReliefView::resizeGL(int, int)
{
    m_stage = Stage::Live;
}

bool ReliefView::ensureScene()
{
    try {
        if (m_gpu && !m_gpu->markers)
            m_gpu->markers.emplace(m_gpu->gl);
        if (m_gpu && (std::exchange(m_gpu->sceneIsOfOldMap, false) || !m_gpu->scene))
            m_gpu->scene.emplace(m_gpu->gl, m_session.terrain(), m_layers, devicePixelRatioF());
    } catch (const Error& error) {
        m_gpu.reset();
        Q_EMIT failed(error.message());
    }
    return m_gpu != nullptr;
}

void ReliefView::updateData()
{
    makeCurrent();
    if (ensureScene())
        m_gpu->scene->prepare(m_camera, m_governor.liveBudget(), QDeadlineTimer::Forever);
}

ReliefPlan ReliefView::drawScene(std::optional<double> triangleBudget)
{
    makeCurrent();
    if (!ensureScene())
        return {};
    renderScene(triangleBudget.value_or(m_governor.liveBudget()), false, QDeadlineTimer::Forever);
    return m_gpu->scene->plan();
}

void ReliefView::renderScene(double triangleBudget, bool isFine, QDeadlineTimer deadline)
{
    Gl& gl = m_gpu->gl;
    const bool isLive = triangleBudget == m_governor.liveBudget();
    const bool isWhole = m_gpu->scene->prepare(m_camera, triangleBudget, deadline);
    const QSize pixels = size() * devicePixelRatioF();
    const auto pictureFor = [&](bool antialiased) -> QOpenGLFramebufferObject& {
        auto& picture = m_gpu->pictures[antialiased];
        if (!picture || picture->size() != pixels) {
            QOpenGLFramebufferObjectFormat format;
            format.setAttachment(QOpenGLFramebufferObject::CombinedDepthStencil);
            format.setSamples(antialiased ? 4 : 0);
            picture.emplace(pixels, format);
        }
        return *picture;
    };
    pictureFor(isFine).bind();
    gl.glViewport(0, 0, pixels.width(), pixels.height());
    gl.glFinish();
    QElapsedTimer timer;
    timer.start();
    m_gpu->scene->draw(m_camera, isFine ? SceneLayer::Filtering::Sharp : SceneLayer::Filtering::Quick);
    if (isFine)
        QOpenGLFramebufferObject::blitFramebuffer(&pictureFor(false), &pictureFor(true),
                                                  GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT |
                                                      GL_STENCIL_BUFFER_BIT);
    gl.glFinish();
    if (isLive)
        m_governor.record(m_gpu->scene->plan(), std::chrono::nanoseconds(timer.nsecsElapsed()));
    m_stage = !isWhole                                               ? Stage::Live
              : isFine && (!isLive || m_gpu->scene->plan().isFinest) ? Stage::Done
                                                                     : Stage::Waiting;
}

void ReliefView::paintGL()
{
    if (!ensureScene())
        return;
    if (m_stage == Stage::Live || m_stage == Stage::Resting) {
        const bool rests = m_stage == Stage::Resting;
        m_camera.refresh();
        renderScene(rests ? m_governor.restingBudget() : m_governor.liveBudget(),
                    rests || m_governor.isRoomy(), QDeadlineTimer(12ms));
        if (m_stage == Stage::Live)
            QTimer::singleShot(0, this, qOverload<>(&QWidget::update));
        else if (m_stage == Stage::Waiting)
            m_resting.start();
    }
    Gl& gl = m_gpu->gl;
    const QSize pixels = m_gpu->pictures[0]->size();
    gl.glBindFramebuffer(GL_READ_FRAMEBUFFER, m_gpu->pictures[0]->handle());
    gl.glBindFramebuffer(GL_DRAW_FRAMEBUFFER, defaultFramebufferObject());
    gl.glBlitFramebuffer(0, 0, pixels.width(), pixels.height(), 0, 0, pixels.width(), pixels.height(),
                         GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT, GL_NEAREST);
    gl.glBindFramebuffer(GL_FRAMEBUFFER, defaultFramebufferObject());
    m_gpu->markers->draw(m_session, sketchOf(m_session, m_toolbox, m_layers, m_camera), m_camera,
                         devicePixelRatioF());
}

} // namespace defilade
