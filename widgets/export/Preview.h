#pragma once

#include "core/terrain/Progress.h"

#include <QWidget>

#include <functional>
#include <future>

namespace defilade {

/// Shows what an export will look like. It draws on another thread, and can be zoomed and dragged.
class Preview : public QWidget {
    Q_OBJECT

public:
    struct Scene {
        QSizeF size; ///< at a zoom of 1
        /// Those pixels of it, magnified by `zoom`. It runs on another thread, so it owns what it reads.
        std::function<QImage(double zoom, QRect pixels, Progress&)> draw;
        bool canZoom = true;
    };

    Preview();
    ~Preview() override;

    void setScene(Scene scene);
    void setGrey(bool isGrey);
    /// Absent to fit.
    void setZoom(std::optional<double> zoom);
    bool isFitted() const { return !m_zoom; }

    bool isUpToDate() const { return !m_work.valid() && !m_isStale; }
    const QImage& picture() const { return m_picture; }
    QSize sizeHint() const override { return {680, 580}; }
    QSize minimumSizeHint() const override { return {300, 240}; }

Q_SIGNALS:
    void zoomChanged();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    double fittingZoom() const;
    /// Where the whole scene lies in the widget.
    QRectF sceneBox() const;
    void redraw();
    void collect();

    Scene m_scene;
    std::optional<double> m_zoom;
    QPointF m_centre{0.5, 0.5}; ///< as shares of the scene, like the two parts below
    QPointF m_grip;
    bool m_isGrey = false;
    QImage m_picture;
    QRectF m_picturePart;
    QRectF m_workPart;
    bool m_isStale = false;
    std::optional<Progress> m_progress;
    std::future<QImage> m_work;
};

} // namespace defilade
