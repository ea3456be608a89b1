#include "widgets/input/ViewInput.h"

#include "widgets/input/Targets.h"
#include "widgets/view/LayerStack.h"
#include "widgets/view/Sketch.h"

#include <QApplication>
#include <QMouseEvent>
#include <QWidget>

namespace defilade {

using namespace std::chrono_literals;

ViewInput::ViewInput(QWidget& widget, Viewpoint& view, Session& session, Toolbox& toolbox,
                     const LayerStack& layers)
    : m_widget(widget), m_view(view), m_session(session), m_toolbox(toolbox), m_layers(layers)
{
    widget.installEventFilter(this);
    widget.setMouseTracking(true);
    widget.setFocusPolicy(Qt::StrongFocus);
    widget.setContextMenuPolicy(Qt::PreventContextMenu);
    connect(&m_lingering, &QTimer::timeout, this, [this] {
        m_toolbox.linger();
        m_lingering.start(60ms);
    });
    connect(&toolbox, &Toolbox::changed, this, &ViewInput::showCursor);
}

bool ViewInput::eventFilter(QObject*, QEvent* event)
{
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
        press(*static_cast<QMouseEvent*>(event));
        break;
    case QEvent::MouseMove:
        move(*static_cast<QMouseEvent*>(event));
        break;
    case QEvent::MouseButtonRelease:
        release(*static_cast<QMouseEvent*>(event));
        break;
    case QEvent::Wheel: {
        const auto& wheel = *static_cast<QWheelEvent*>(event);
        zoom(wheel.position(), std::pow(2.0, wheel.angleDelta().y() / 360.0));
        break;
    }
    case QEvent::NativeGesture:
        if (const auto& gesture = *static_cast<QNativeGestureEvent*>(event);
            gesture.gestureType() == Qt::ZoomNativeGesture)
            zoom(gesture.position(), 1 + gesture.value());
        break;
    case QEvent::KeyPress:
    case QEvent::KeyRelease:
        if (!key(*static_cast<QKeyEvent*>(event)))
            return false;
        break;
    case QEvent::Leave:
        if (!m_toolbox.isDragging() && !isNavigating()) {
            m_at.reset();
            m_toolbox.leave();
        }
        return false;
    case QEvent::FocusOut: // the release may never come
        m_spaceIsDown = false;
        return false;
    case QEvent::WindowBlocked:
        m_lingering.stop();
        m_navigating = Qt::NoButton;
        m_toolbox.release();
        return false;
    default:
        return false;
    }
    showCursor();
    return true;
}

void ViewInput::press(const QMouseEvent& event)
{
    m_widget.setFocus();
    m_at = event.position();
    m_byKeys = false;
    if (event.button() != Qt::LeftButton || m_spaceIsDown) {
        m_navigating = event.button();
    } else if (!isNavigating()) {
        m_toolbox.press(pointerAt(*m_at, event.modifiers()));
        m_lingering.start(300ms);
    }
}

void ViewInput::move(const QMouseEvent& event)
{
    // Space must reach the view under the mouse, but not at the cost of what is being typed.
    const QWidget* focus = QApplication::focusWidget();
    if (focus && focus != &m_widget && !focus->testAttribute(Qt::WA_InputMethodEnabled))
        m_widget.setFocus();
    const QPointF from = m_at.value_or(event.position());
    m_at = event.position();
    m_byKeys = false;
    if (isNavigating()) {
        m_navigating == Qt::RightButton ? m_view.turn(from, *m_at) : m_view.pan(from, *m_at);
        Q_EMIT viewMoved();
        return;
    }
    m_toolbox.move(pointerAt(*m_at, event.modifiers()));
    if (m_lingering.isActive())
        m_lingering.start(200ms);
}

void ViewInput::release(const QMouseEvent& event)
{
    if (event.button() == m_navigating) {
        m_navigating = Qt::NoButton;
    } else if (event.button() == Qt::LeftButton) {
        m_lingering.stop();
        m_toolbox.lift();
    }
}

void ViewInput::zoom(QPointF about, double factor)
{
    m_view.zoom(about, factor);
    Q_EMIT viewMoved();
}

bool ViewInput::key(const QKeyEvent& event)
{
    const bool isDown = event.type() == QEvent::KeyPress;
    if (event.key() == Qt::Key_Space && !event.isAutoRepeat())
        m_spaceIsDown = isDown;
    if (!isDown)
        return event.key() == Qt::Key_Space;
    switch (event.key()) {
    case Qt::Key_Space:
        break;
    case Qt::Key_Escape:
        m_toolbox.cancel();
        break;
    case Qt::Key_Left:
    case Qt::Key_Right:
        step({event.key() == Qt::Key_Left ? -1 : 1, 0}, event.modifiers());
        break;
    case Qt::Key_Up:
    case Qt::Key_Down:
        step({0, event.key() == Qt::Key_Up ? -1 : 1}, event.modifiers());
        break;
    case Qt::Key_Return:
    case Qt::Key_Enter:
        if (m_toolbox.isDragging() && !(m_byKeys && m_hasStepped))
            m_toolbox.release();
        else if (m_toolbox.pointer())
            m_toolbox.press(pointerOn(m_toolbox.pointer()->at));
        m_hasStepped = false;
        break;
    case Qt::Key_Backspace:
        m_toolbox.dropPoint();
        break;
    default:
        return false;
    }
    return true;
}

/// The arrow keys move the cursor by cells, and Enter takes hold, adds a point to a line, and lets go.
void ViewInput::step(Cell by, Qt::KeyboardModifiers modifiers)
{
    const int cells = modifiers.testFlag(Qt::ShiftModifier) ? 10 : 1;
    const QPointF middle = m_widget.rect().center();
    const Cell from = cellAt(m_toolbox.pointer() ? m_toolbox.pointer()->at : m_view.toMap(middle));
    const Spot to =
        spotOn(m_session.terrain(),
               centreOf(m_session.document().size().clamped(from + Cell{by.col * cells, by.row * cells})));
    m_byKeys = m_hasStepped = true;
    if (const auto screen = m_view.toScreen(to); screen && !m_widget.rect().contains(screen->toPoint())) {
        m_view.pan(*screen, middle);
        Q_EMIT viewMoved();
    }
    m_toolbox.move(pointerOn(to.at));
}

Pointer ViewInput::pointerOn(MapPoint at) const
{
    const auto screen = m_view.toScreen(spotOn(m_session.terrain(), at));
    Pointer pointer = screen ? pointerAt(*screen, {}) : Pointer{};
    pointer.at = at;
    return pointer;
}

Pointer ViewInput::pointerAt(QPointF screen, Qt::KeyboardModifiers modifiers) const
{
    const bool grabs =
        m_layers.showsMarkers() && m_toolbox.current().options.testFlag(ToolInfo::GrabsMarkers);
    const MapPoint at = m_view.toMap(screen);
    return {at, modifiers, grabs ? targetsAt(screen, m_session, m_view) : Targets{},
            m_view.pixelAt(spotOn(m_session.terrain(), at))};
}

void ViewInput::showCursor()
{
    Qt::CursorShape shape = m_toolbox.current().id == "select" ? Qt::ArrowCursor : Qt::CrossCursor;
    if (isNavigating())
        shape = Qt::ClosedHandCursor;
    else if (m_spaceIsDown)
        shape = Qt::OpenHandCursor;
    else if (m_toolbox.pointer() && m_toolbox.pointer()->over.isDraggable())
        shape = Qt::SizeAllCursor;
    if (m_widget.cursor().shape() != shape)
        m_widget.setCursor(shape);
}

} // namespace defilade
