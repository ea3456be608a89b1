#pragma once

#include "core/edit/Toolbox.h"
#include "widgets/view/Viewpoint.h"

#include <QTimer>

class QKeyEvent;
class QMouseEvent;
class QWidget;

namespace defilade {

class LayerStack;

/// Turns a view's mouse, touchpad and keys into moves of its viewpoint and gestures of the current tool.
class ViewInput : public QObject {
    Q_OBJECT

public:
    ViewInput(QWidget& widget, Viewpoint& view, Session& session, Toolbox& toolbox, const LayerStack& layers);

    /// Whether the real cursor is in this view, so that the linked one needn't be.
    bool hasCursor() const { return m_at.has_value() && !m_byKeys; }
    bool isNavigating() const { return m_navigating != Qt::NoButton; }

Q_SIGNALS:
    void viewMoved();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void press(const QMouseEvent& event);
    void move(const QMouseEvent& event);
    void release(const QMouseEvent& event);
    void zoom(QPointF about, double factor);
    bool key(const QKeyEvent& event);
    void step(Cell by, Qt::KeyboardModifiers modifiers);
    Pointer pointerAt(QPointF screen, Qt::KeyboardModifiers modifiers) const;
    Pointer pointerOn(MapPoint at) const;
    void showCursor();

    QWidget& m_widget;
    Viewpoint& m_view;
    Session& m_session;
    Toolbox& m_toolbox;
    const LayerStack& m_layers;
    std::optional<QPointF> m_at;
    Qt::MouseButton m_navigating = Qt::NoButton;
    bool m_spaceIsDown = false;
    bool m_byKeys = false;
    bool m_hasStepped = false; ///< since the last Enter
    QTimer m_lingering;
};

} // namespace defilade
