#include "widgets/export/Preview.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScopeGuard>

namespace defilade {
namespace {

constexpr int border = 12;
constexpr double greatestZoom = 4;

} // namespace

Preview::Preview()
{
    setAccessibleName(tr("Preview"));
    setObjectName("preview");
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

Preview::~Preview()
{
    if (m_work.valid()) {
        m_progress->cancel();
        m_work.wait();
    }
}

void Preview::setScene(Scene scene)
{
    if (!scene.draw || scene.size != m_scene.size)
        m_picture = {};
    m_scene = std::move(scene);
    setZoom(m_zoom);
}

void Preview::setGrey(bool isGrey)
{
    m_isGrey = isGrey;
    update();
}

void Preview::setZoom(std::optional<double> zoom)
{
    m_zoom = m_scene.canZoom ? zoom : std::nullopt;
    setCursor(m_zoom ? Qt::OpenHandCursor : Qt::ArrowCursor);
    Q_EMIT zoomChanged();
    redraw();
}

double Preview::fittingZoom() const
{
    return std::min((width() - 2 * border) / m_scene.size.width(),
                    (height() - 2 * border) / m_scene.size.height());
}

QRectF Preview::sceneBox() const
{
    const QSizeF size = m_scene.size * m_zoom.value_or(fittingZoom());
    const auto start = [](double length, double room, double centre) {
        return std::round(length <= room - 2 * border ? (room - length) / 2
                                                      : std::clamp<double>(room / 2 - centre * length,
                                                                           room - border - length, border));
    };
    return {{start(size.width(), width(), m_centre.x()), start(size.height(), height(), m_centre.y())}, size};
}

void Preview::redraw()
{
    update();
    m_isStale = m_scene.draw != nullptr;
    if (m_work.valid()) {
        m_progress->cancel();
        return;
    }
    if (!m_isStale || !isVisible())
        return;
    m_isStale = false;
    const QRectF box = sceneBox();
    // Lines thinner than a pixel come out truer when they are drawn large and shrunk.
    const double ratio = devicePixelRatioF();
    const double factor = box.width() * ratio < m_scene.size.width() ? 2 * ratio : ratio;
    const QSizeF whole = box.size() * factor;
    const QRectF seen = (box & QRectF(rect())).translated(-box.topLeft());
    const QRect pixels((seen.topLeft() * factor).toPoint(),
                       (seen.size() * factor).toSize().expandedTo({2, 2}));
    m_workPart = QTransform::fromScale(1 / whole.width(), 1 / whole.height()).mapRect(QRectF(pixels));
    m_progress.emplace();
    m_work = std::async(std::launch::async, [this, draw = m_scene.draw,
                                             zoom = whole.width() / m_scene.size.width(), pixels,
                                             shrink = ratio / factor] {
        const auto announce =
            qScopeGuard([this] { QMetaObject::invokeMethod(this, &Preview::collect, Qt::QueuedConnection); });
        return draw(zoom, pixels, *m_progress)
            .scaled(pixels.size() * shrink, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    });
}

void Preview::collect()
{
    try {
        QImage picture = m_work.get();
        if (!m_progress->isCancelled()) {
            m_picture = std::move(picture);
            m_picturePart = m_workPart;
        }
    } catch (const std::exception&) { // an export that fails in the same way says why
        if (!m_progress->isCancelled())
            m_picture = {};
    }
    m_isStale ? redraw() : update();
}

void Preview::paintEvent(QPaintEvent*)
{
    if (m_isStale && !m_work.valid())
        redraw();
    QPainter painter(this);
    painter.fillRect(rect(), palette().window().color().darker(135));
    if (!m_scene.draw)
        return;
    const QRectF box = sceneBox();
    painter.fillRect(box.translated(2, 2), QColor(0, 0, 0, 60));
    painter.fillRect(box, Qt::white);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(
        QTransform(box.width(), 0, 0, box.height(), box.left(), box.top()).mapRect(m_picturePart).toRect(),
        m_isGrey ? m_picture.convertToFormat(QImage::Format_Grayscale8) : m_picture);
}

void Preview::resizeEvent(QResizeEvent*)
{
    redraw();
}

void Preview::wheelEvent(QWheelEvent* event)
{
    if (!m_scene.draw || !m_scene.canZoom)
        return;
    const QRectF box = sceneBox();
    const double before = box.width() / m_scene.size.width();
    const double zoom = std::min(before * std::pow(1.3, event->angleDelta().y() / 120.0), greatestZoom);
    const QPointF centre =
        event->position() - box.topLeft() + (QRectF(rect()).center() - event->position()) * (before / zoom);
    m_centre = {centre.x() / box.width(), centre.y() / box.height()};
    setZoom(zoom > fittingZoom() ? std::optional(zoom) : std::nullopt);
}

void Preview::mousePressEvent(QMouseEvent* event)
{
    m_grip = event->position();
}

void Preview::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_zoom || !m_scene.draw)
        return;
    const QRectF box = sceneBox();
    const QPointF centre = QRectF(rect()).center() - box.topLeft() +
                           std::exchange(m_grip, event->position()) - event->position();
    m_centre = {centre.x() / box.width(), centre.y() / box.height()};
    redraw();
}

} // namespace defilade
