#include "widgets/dialogs/SitePicker.h"

#include "core/terrain/Limits.h"
#include "widgets/cartography/MapStyle.h"
#include "widgets/view/SketchPainter.h"

#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>

namespace defilade {
namespace {

constexpr double reach = 9; ///< of a grip, in pixels
constexpr std::array<QPointF, 4> corners{{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}}};

} // namespace

SitePicker::SitePicker()
{
    setAccessibleName(tr("Preview"));
    setMouseTracking(true);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void SitePicker::setPreview(const BakePreview& preview)
{
    const MapScale scale{2, 1.5, false};
    const MapSize cells = preview.map.size();
    QImage image = MapStyle(scale).draw(preview.map, scale.toPixels(cells.bounds()).toRect());
    QPainter painter(&image);
    for (const CellRect run : preview.unknown.runs())
        painter.fillRect(scale.toPixels(run), QColor(0xb4, 0xbe, 0xc8));
    painter.end();
    m_picture = Picture{image,
                        cells,
                        preview.shrinkage,
                        {GridTransform::degrees(), preview.grid},
                        {preview.grid, GridTransform::degrees()}};
    m_zoom = 1;
    m_focus = QPointF(cells.columns, cells.rows) / 2;
    update();
}

void SitePicker::setMessage(const QString& message)
{
    m_picture.reset();
    m_message = message;
    unsetCursor();
    update();
}

void SitePicker::setSite(const Site& site)
{
    m_site = site;
    update();
}

QTransform SitePicker::cellsToWidget() const
{
    const double scale = m_zoom * std::min(double(width()) / m_picture->cells.columns,
                                           double(height()) / m_picture->cells.rows);
    return QTransform::fromTranslate(width() / 2.0, height() / 2.0)
        .scale(scale, scale)
        .translate(-m_focus.x(), -m_focus.y());
}

QTransform SitePicker::boxToWidget() const
{
    const GridPoint centre =
        m_picture->fromDegrees({m_site.centre.longitude.value, m_site.centre.latitude.value});
    return cellsToWidget()
        .translate(centre.x, centre.y)
        .rotate(m_site.turn.value)
        .scale(m_site.size.columns / m_picture->shrinkage / 2, m_site.size.rows / m_picture->shrinkage / 2);
}

QPointF SitePicker::knob() const
{
    return boxToWidget().map(QPointF(0, -1)) + QTransform().rotate(m_site.turn.value).map(QPointF(0, -22));
}

void SitePicker::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    if (!m_picture) {
        painter.setPen(QPen(palette().placeholderText(), 1.5, Qt::DashLine));
        painter.setBrush(palette().base());
        painter.drawRoundedRect(rect().adjusted(1, 1, -1, -1), 8, 8);
        painter.setPen(palette().text().color());
        painter.drawText(rect().adjusted(36, 12, -36, -12), Qt::AlignCenter | Qt::TextWordWrap, m_message);
        return;
    }
    painter.fillRect(rect(), palette().window().color().darker(122));
    painter.drawImage(cellsToWidget().mapRect(QRectF(0, 0, m_picture->cells.columns, m_picture->cells.rows)),
                      m_picture->image);
    const QPolygonF box = boxToWidget().map(QPolygonF(QRectF(-1, -1, 2, 2)));
    QPainterPath outside;
    outside.addRect(rect());
    outside.addPolygon(box);
    painter.fillPath(outside, QColor(20, 24, 36, 56));
    for (const QPen& pen : {QPen(Qt::white, 4), QPen(colourOf(Exposure::HullDown), 2)}) {
        painter.setPen(pen);
        painter.drawPolygon(box);
        painter.drawLine(boxToWidget().map(QPointF(0, -1)), knob());
    }
    painter.setBrush(Qt::white);
    painter.drawEllipse(knob(), 5, 5);
    for (const QPointF corner : box)
        painter.drawRect(QRectF(corner - QPointF(3, 3), QSizeF(6, 6)));
}

SitePicker::Grip SitePicker::gripAt(QPointF point) const
{
    if (QLineF(point, knob()).length() < reach)
        return Grip::Knob;
    const double toMiddle = QLineF(point, boxToWidget().map(QPointF())).length(); // a tiny box is all corners
    const auto isNear = [&](QPointF corner) {
        return QLineF(point, boxToWidget().map(corner)).length() < std::min(reach, toMiddle);
    };
    return std::ranges::any_of(corners, isNear) ? Grip::Corner : Grip::Middle;
}

void SitePicker::moveCentreTo(QPointF point)
{
    const QPointF cell = cellsToWidget().inverted().map(point);
    const GridPoint place = m_picture->toDegrees({std::clamp<double>(cell.x(), 0, m_picture->cells.columns),
                                                  std::clamp<double>(cell.y(), 0, m_picture->cells.rows)});
    m_site.centre = latLonOf(place);
}

void SitePicker::mousePressEvent(QMouseEvent* event)
{
    if (!m_picture)
        return;
    m_grip = gripAt(event->position());
    const QPointF inBox = boxToWidget().inverted().map(event->position());
    if (m_grip == Grip::Corner)
        m_held = boxToWidget().map(-QPointF(std::copysign(1.0, inBox.x()), std::copysign(1.0, inBox.y())));
    else // a press outside the box brings it there
        m_held = QRectF(-1, -1, 2, 2).contains(inBox) ? boxToWidget().map(QPointF()) - event->position()
                                                      : QPointF();
    if (m_grip == Grip::Middle)
        mouseMoveEvent(event);
}

void SitePicker::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_picture)
        return;
    const QPointF at = event->position();
    if (!event->buttons().testFlag(Qt::LeftButton)) {
        setCursor(std::array{Qt::SizeAllCursor, Qt::CrossCursor, Qt::PointingHandCursor}[int(gripAt(at))]);
        return;
    }
    if (m_grip == Grip::Middle) {
        moveCentreTo(at + m_held);
    } else if (m_grip == Grip::Knob) {
        m_site.turn = {
            std::remainder(std::round(90 - QLineF(boxToWidget().map(QPointF()), at).angle()), 360.0)};
    } else {
        const QPointF span = QTransform().rotate(-m_site.turn.value).map(at - m_held) /
                             cellsToWidget().m11() * m_picture->shrinkage;
        const auto side = [](double cells) {
            return std::clamp(qRound(std::abs(cells) / 10) * 10, 10, limits::largestSide);
        };
        m_site.size = {side(span.x()), side(span.y())};
        moveCentreTo((at + m_held) / 2);
    }
    update();
    Q_EMIT siteDragged();
}

void SitePicker::wheelEvent(QWheelEvent* event)
{
    if (!m_picture)
        return;
    const QPointF held = cellsToWidget().inverted().map(event->position());
    m_zoom = std::clamp(m_zoom * std::pow(2.0, event->angleDelta().y() / 360.0), 1.0, 12.0);
    m_focus = m_zoom == 1 ? QPointF(m_picture->cells.columns, m_picture->cells.rows) / 2
                          : m_focus + held - cellsToWidget().inverted().map(event->position());
    update();
}

} // namespace defilade
