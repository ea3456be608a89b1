#include "widgets/plan/PlanView.h"

#include "widgets/cartography/ContourLabels.h"
#include "widgets/cartography/Landform.h"
#include "widgets/view/Legend.h"
#include "widgets/view/SketchPainter.h"

#include <QPainter>

namespace defilade {

PlanView::PlanView(Session& session, Toolbox& toolbox, const LayerStack& layers)
    : m_session(session),
      m_toolbox(toolbox),
      m_layers(layers),
      m_input(*this, m_camera, session, toolbox, layers)
{
    setAccessibleName(tr("Plan view"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    fit();
    connect(&session, &Session::changed, this, [this](const Change& change) {
        m_tiles.invalidate(change);
        if (change.wholeMap)
            fit();
        update();
    });
    const auto repaintSoon = qOverload<>(&QWidget::update);
    connect(&session, &Session::selectionChanged, this, repaintSoon);
    connect(&layers, &LayerStack::tintChanged, this, repaintSoon);
    connect(&layers, &LayerStack::sketchChanged, this, repaintSoon);
    connect(&layers, &LayerStack::pictureChanged, this, [this](const Change& change) {
        m_tiles.invalidate(change);
        update();
    });
    connect(&toolbox, &Toolbox::changed, this, repaintSoon);
    connect(&toolbox, &Toolbox::pointerMoved, this, repaintSoon);
    connect(&m_input, &ViewInput::viewMoved, this, repaintSoon);
}

void PlanView::fit()
{
    m_camera.fit(m_session.document().size());
    update();
}

void PlanView::zoom(double factor)
{
    m_camera.zoom(QRectF(rect()).center(), factor);
    update();
}

void PlanView::lookAt(MapPoint centre, double pointsPerCell)
{
    m_camera.lookAt(centre, pointsPerCell);
    update();
}

void PlanView::updateData()
{
    m_camera.setViewport(size(), devicePixelRatioF()); // the ratio changes on moving to another screen
    m_tiles.prepare(m_layers, m_session.document().size(), m_camera.scale(), m_camera.visiblePixels());
}

void PlanView::resizeEvent(QResizeEvent*)
{
    m_camera.setViewport(size(), devicePixelRatioF());
}

void PlanView::paintEvent(QPaintEvent*)
{
    updateData();
    QPainter painter(this);
    painter.fillRect(rect(), palette().window().color().darker(122));
    paintSheet(painter);
    const Sketch sketch = sketchOf(m_session, m_toolbox, m_layers, m_camera);
    paintStrokes(painter, sketch, m_camera);
    paintLabels(painter, sketch, m_camera, rect(), !m_input.hasCursor());
    paintLegend(painter, m_session, m_layers, rect());
    paintScaleBar(painter);
}

void PlanView::paintSheet(QPainter& painter)
{
    const MapScale scale = m_camera.scale();
    const QRect visible = m_camera.visiblePixels();
    const QRect sheet = scale.toPixels(m_session.document().size().bounds()).toAlignedRect();
    painter.save();
    painter.scale(1 / scale.pixelsPerPoint, 1 / scale.pixelsPerPoint);
    painter.translate(-visible.topLeft());
    m_tiles.paint(painter, visible);
    if (const CellRect area = scale.cellsUnder(visible).intersected(m_session.document().size().bounds());
        !area.isEmpty()) {
        painter.setClipRect(sheet & visible);
        m_layers.tint(painter, area, scale);
        painter.setClipping(false);
    }
    painter.setPen(QPen(QColor(0, 0, 0, 110), 0));
    painter.drawRect(sheet.adjusted(-1, -1, 0, 0) & visible.adjusted(-2, -2, 2, 2));
    if (visible.intersects(sheet) && m_layers.themes().contours)
        drawContourLabels(painter, visible & sheet, m_session.document(), scale);
    painter.restore();
}

void PlanView::paintScaleBar(QPainter& painter) const
{
    const Metres most = m_camera.pixelAt({}) * 110;
    const Metres power{std::pow(10.0, std::floor(std::log10(most.value)))};
    const Metres length = power * (most / power >= 5 ? 5 : most / power >= 2 ? 2 : 1);
    const double pixels = length / m_camera.pixelAt({});
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.9);
    painter.setFont(small);
    const QString text = distanceText(length);
    QRectF box(0, 0, pixels + painter.fontMetrics().horizontalAdvance(text) + 22,
               painter.fontMetrics().height() + 6);
    box.moveBottomRight(QPointF(width() - 8, height() - 8));
    paintPlate(painter, box);
    painter.drawText(box.adjusted(0, 0, -7, 0), Qt::AlignRight | Qt::AlignVCenter, text);
    const QPointF start(box.left() + 8, std::round(box.center().y()) + 2.5);
    painter.drawPolyline(
        QPolygonF({start - QPointF(0, 5), start, start + QPointF(pixels, 0), start + QPointF(pixels, -5)}));
}

} // namespace defilade
