#pragma once

#include "core/io/bake/BakePreview.h"

#include <QWidget>

namespace defilade {

/// A picture of what the files cover, with the map as a box on it: drag it to move it, a corner to size
/// it, and the knob to turn it.
class SitePicker : public QWidget {
    Q_OBJECT

public:
    SitePicker();

    void setPreview(const BakePreview& preview);
    /// Shown in place of a picture.
    void setMessage(const QString& message);
    const Site& site() const { return m_site; }
    void setSite(const Site& site);

    /// From the box, measured in its half-widths and half-heights from its middle, to the widget.
    QTransform boxToWidget() const;
    QPointF knob() const;

    QSize sizeHint() const override { return {560, 520}; }
    QSize minimumSizeHint() const override { return {320, 320}; }

Q_SIGNALS:
    void siteDragged();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    enum class Grip { Middle, Corner, Knob };

    struct Picture {
        QImage image;
        MapSize cells;
        double shrinkage;
        GridTransform fromDegrees;
        GridTransform toDegrees;
    };

    QTransform cellsToWidget() const;
    Grip gripAt(QPointF point) const;
    void moveCentreTo(QPointF point);

    std::optional<Picture> m_picture;
    QString m_message;
    Site m_site;
    double m_zoom = 1;
    QPointF m_focus; ///< the cell position in the middle of the widget
    Grip m_grip = Grip::Middle;
    QPointF m_held; ///< from the pointer to the middle or, for a corner, the opposite corner itself
};

} // namespace defilade
