#include "widgets/panels/ProfileChart.h"

#include "core/edit/tactics/LiveChecks.h"
#include "core/tactics/Gunnery.h"
#include "widgets/cartography/Patterns.h"
#include "widgets/view/SketchPainter.h"

#include <QLocale>
#include <QPainter>
#include <QPainterPath>

namespace defilade {
namespace {

constexpr QColor earth(0xdd, 0xcd, 0xa8);
constexpr QColor deadGround(0x33, 0x36, 0x4d, 46);

Metres roundStep(Metres span, double mostSteps)
{
    const double rough = span.value / std::max(mostSteps, 1.0);
    const double power = std::pow(10.0, std::floor(std::log10(rough)));
    return {power * (rough > 5 * power ? 10 : rough > 2 * power ? 5 : rough > power ? 2 : 1)};
}

/// A unit's outline from the side, standing on `foot`, with heights to scale.
QPainterPath outlineOf(Silhouette target, QPointF foot, double pixelsPerMetre, double width)
{
    const double hull = toMetres(target.hullTop).value * pixelsPerMetre;
    const double top = toMetres(target.top).value * pixelsPerMetre;
    QPainterPath path;
    path.setFillRule(Qt::WindingFill);
    if (target.hasHull()) {
        path.addRoundedRect(QRectF(-width / 2, -hull, width, hull), hull * 0.35, hull * 0.35);
        path.addRoundedRect(QRectF(-width * 0.17, -top, width * 0.42, top - hull), width / 20, width / 20);
        path.addRect(QRectF(-width * 0.66, -(top + hull) / 2 - width / 50, width * 0.5, width / 25));
    } else {
        const double head = std::min(top * 0.24, width * 0.2);
        path.addEllipse(QRectF(-head / 2, -top, head, head));
        path.addRoundedRect(QRectF(-head * 0.8, head - top, head * 1.6, top - head), head / 2, head / 2);
    }
    return path.translated(foot);
}

class SectionPainter {
public:
    SectionPainter(QPainter& painter, const Terrain& terrain, const LineReading& reading, QRectF plot)
        : m_painter(painter),
          m_terrain(terrain),
          m_reading(reading),
          m_profile(reading.profile),
          m_plot(plot),
          m_eye(toMetres(altitudeOf(terrain, reading.eye))),
          m_foot(m_profile.ground.back().altitude)
    {
        const auto [low, high] = std::ranges::minmax(m_profile.ground, {}, &Profile::GroundPoint::altitude);
        m_highest = std::max({high.altitude, m_eye, m_foot + toMetres(reading.target.top)});
        for (const Profile::Standing& obstacle : m_profile.obstacles)
            m_highest = std::max(m_highest, obstacle.top);
        const Metres span = std::max(m_highest - low.altitude, 6_m);
        m_lowest = low.altitude - span * 0.08;
        m_highest = low.altitude + span * 1.06;
    }

    void paint()
    {
        paintAxes();
        m_painter.setRenderHint(QPainter::Antialiasing);
        m_painter.save();
        m_painter.setClipRect(m_plot);
        paintDeadGround();
        paintObstacles();
        paintGround();
        m_painter.restore();
        paintLine();
    }

private:
    QPointF at(double share, Metres altitude) const
    {
        return {m_plot.left() + m_plot.width() * share,
                m_plot.bottom() - m_plot.height() * ((altitude - m_lowest) / (m_highest - m_lowest))};
    }

    void paintAxes()
    {
        const int line = m_painter.fontMetrics().height();
        const Metres rise = roundStep(m_highest - m_lowest, m_plot.height() / (line * 1.5));
        for (auto step = int(std::ceil(m_lowest / rise)); rise * step <= m_highest; ++step) {
            const double y = std::round(at(0, rise * step).y());
            m_painter.fillRect(QRectF(m_plot.left(), y, m_plot.width(), 1), QColor(0, 0, 0, 18));
            m_painter.setPen(ink::chartLettering);
            m_painter.drawText(QRectF(0, y - line / 2.0, m_plot.left() - 12, line), Qt::AlignRight,
                               QLocale().toString((rise * step).value));
        }
        const Metres length = std::max(m_reading.ray.length, cellSize);
        const Metres run = roundStep(length, m_plot.width() / 80);
        for (int step = 0; run * step <= length; ++step)
            m_painter.drawText(QRectF(at(run * step / length, {}).x() - 50, m_plot.bottom() + 1, 100, line),
                               Qt::AlignHCenter, distanceText(run * step));
    }

    /// The air that the viewer can't see into, from the ground up to the lowest visible height.
    void paintDeadGround()
    {
        QPolygonF shadow{m_plot.bottomLeft(), at(0, m_profile.groundAt(0))};
        for (const Profile::Station& station : m_profile.stations) {
            const double share = station.lastShare == 1 ? 1 : (station.firstShare + station.lastShare) / 2;
            const Metres top =
                m_profile.groundAt(share) +
                (station.lowestVisible > 0_dm ? toMetres(station.lowestVisible) : Metres{-0.3});
            shadow << at(share, std::min(top, m_highest + (m_highest - m_lowest)));
        }
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(deadGround);
        m_painter.drawPolygon(shadow << m_plot.bottomRight());
    }

    void paintObstacles()
    {
        const Catalogue& catalogue = m_terrain.catalogue();
        m_painter.setRenderHint(QPainter::Antialiasing, false);
        for (const Profile::Standing& obstacle : m_profile.obstacles) {
            const QColor colour =
                obstacle.isStructure
                    ? colourOf(catalogue[m_terrain.structureAt(obstacle.cell)->kind].colour)
                    : colourOf(catalogue[m_terrain.coverAt(obstacle.cell)].colour).darker(116);
            QRectF block(at(obstacle.firstShare, obstacle.top), at(obstacle.lastShare, m_lowest));
            block.setWidth(std::max(block.width(), 1.5));
            m_painter.fillRect(block, colour);
        }
        m_painter.setRenderHint(QPainter::Antialiasing);
    }

    void paintGround()
    {
        QPolygonF surface;
        for (const Profile::GroundPoint& point : m_profile.ground)
            if (const QPointF next = at(point.share, point.altitude);
                surface.isEmpty() || (next - surface.last()).manhattanLength() > 1 || point.share == 1)
                surface << next;
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(earth);
        m_painter.drawPolygon(QPolygonF(surface) << m_plot.bottomRight() << m_plot.bottomLeft());
        m_painter.setPen(QPen(colourOf(ink::casing), 1));
        m_painter.drawPolyline(surface);
        // Along the foot of the chart: how a target like this one would be seen at each place.
        m_painter.setRenderHint(QPainter::Antialiasing, false);
        for (const Profile::Station& station : m_profile.stations)
            m_painter.fillRect(
                QRectF(at(station.firstShare, m_lowest) - QPointF(0, 3), at(station.lastShare, m_lowest)),
                colourOf(m_reading.target.exposure(station.lowestVisible)));
    }

    void paintLine()
    {
        const QPointF eye = at(0, m_eye);
        const QPointF target = at(1, m_foot + toMetres(m_reading.target.top));
        const auto& blocker = m_reading.ray.blocker;
        const QPointF stop =
            blocker ? eye + (target - eye) * (blocker->distance / m_reading.ray.length) : target;
        const QColor colour = colourOf(blocker ? Exposure::Exposed : m_reading.exposure);
        m_painter.setPen(QPen(plateText, 1.5));
        m_painter.drawLine(eye, at(0, m_profile.groundAt(0)));
        const double pixelsPerMetre = m_plot.height() / (m_highest - m_lowest).value;
        const double width =
            std::clamp(toMetres(m_reading.target.top).value * pixelsPerMetre * 1.6, 14.0, 52.0);
        m_painter.fillPath(outlineOf(m_reading.target, at(1, m_foot), pixelsPerMetre, width),
                           colourOf(m_reading.exposure));
        m_painter.setPen(QPen(colour, 2));
        m_painter.drawLine(eye, stop);
        const auto badge = [&](QPointF where, Sketch::Badge::Glyph glyph) {
            m_painter.save();
            m_painter.translate(where);
            m_painter.scale(0.8, 0.8);
            paintBadge(m_painter, {{}, glyph, plateText});
            m_painter.restore();
        };
        if (blocker) {
            m_painter.setPen(QPen(colourOf(Exposure::Hidden), 1.5, Qt::DashLine));
            m_painter.drawLine(stop, target);
            badge(stop, Sketch::Badge::Glyph::Block);
        }
        badge(eye, Sketch::Badge::Glyph::Eye);
    }

    QPainter& m_painter;
    const Terrain& m_terrain;
    const LineReading& m_reading;
    const Profile& m_profile;
    QRectF m_plot;
    Metres m_eye;
    Metres m_foot;
    Metres m_lowest;
    Metres m_highest;
};

void paintCloseUp(QPainter& painter, const LineReading& reading, QRectF box, const QString& caption)
{
    const double pixelsPerMetre =
        std::min(box.height() * 0.72, 48.0) / std::max(toMetres(reading.target.top).value, 1.8);
    const QPointF foot(box.center().x() + 4, box.bottom() - 3);
    const QPainterPath outline = outlineOf(reading.target, foot, pixelsPerMetre, box.width() * 0.62);
    QRectF masked = box;
    masked.setTop(std::max(box.top(), foot.y() - toMetres(reading.ray.lowestVisible).value * pixelsPerMetre));
    painter.fillPath(outline,
                     colourOf(reading.exposure == Exposure::Hidden ? Exposure::Exposed : reading.exposure));
    painter.save();
    painter.setClipRect(masked);
    painter.fillRect(masked, ink::chartPaper);
    painter.fillRect(masked, deadGround);
    painter.fillPath(outline, QColor(0x33, 0x36, 0x3d, 120));
    painter.restore();
    painter.fillRect(QRectF(box.left(), foot.y(), box.width(), 3), earth.darker(125));
    painter.setPen(ink::chartLettering);
    painter.drawText(
        QRectF(box.left() - 10, box.bottom() + 1, box.width() + 20, painter.fontMetrics().height()),
        Qt::AlignHCenter, caption);
}

} // namespace

ProfileChart::ProfileChart(Session& session) : m_session(session)
{
    setAccessibleName(tr("Profile of the sight line"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    connect(&LiveChecks::of(session), &LiveChecks::changed, this, &ProfileChart::refresh);
    connect(&session, &Session::changed, this, &ProfileChart::refresh);
    connect(&session, &Session::selectionChanged, this, &ProfileChart::refresh);
}

const LineReading* ProfileChart::reading() const
{
    if (const auto& ofCheck = LiveChecks::of(m_session).reading())
        return &*ofCheck;
    return m_session.currentLine() == LineId::None
               ? nullptr
               : &m_session.readings().lines().at(m_session.currentLine());
}

QString ProfileChart::gunTrouble() const
{
    const auto& ofCheck = LiveChecks::of(m_session).line();
    const LineEnd end =
        (ofCheck ? *ofCheck : m_session.document().markers().lines.at(m_session.currentLine())).to;
    const Terrain& terrain = m_session.terrain();
    const auto& vehicle = terrain.catalogue()[end.type].vehicle;
    if (!vehicle || end.height || !reading()->ray.isClear() ||
        layingOf(terrain, end.cell, *vehicle, reading()->eye) == Laying::CanFire)
        return {};
    return layingText(terrain, end.cell, *vehicle, reading()->eye);
}

void ProfileChart::refresh()
{
    setAccessibleDescription(reading() ? spottingText(reading()->ray) + '\n' + gunTrouble() : QString());
    update();
}

void ProfileChart::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    if (!this->reading()) {
        painter.fillRect(rect(), palette().window());
        painter.setPen(palette().placeholderText().color());
        painter.drawText(rect(), Qt::AlignCenter,
                         tr("Press L and drag on the map to draw a sight line. Its profile shows here."));
        return;
    }
    painter.fillRect(rect(), ink::chartPaper);
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.85);
    painter.setFont(small);
    const QFontMetrics metrics = painter.fontMetrics();
    const LineReading& reading = *this->reading();
    const QRectF inner =
        QRectF(rect()).adjusted(metrics.horizontalAdvance("8,000") + 14, 10, -14, -metrics.height() - 3);
    const double closeUp = std::max({100, metrics.horizontalAdvance(tr("Seen above %1").arg("00.0 m")),
                                     metrics.horizontalAdvance(spottingText({}))});
    const QRectF plot = inner.adjusted(0, 0, -closeUp - 34, 0);
    SectionPainter(painter, m_session.terrain(), reading, plot).paint();
    const Decimetres lowest = reading.ray.lowestVisible;
    paintCloseUp(painter, reading, inner.adjusted(inner.width() - closeUp, metrics.height() - 6, 0, 0),
                 lowest == 0_dm ? tr("All seen") : tr("Seen above %1").arg(heightText(toMetres(lowest))));
    painter.drawText(QRectF(inner.right() - closeUp - 10, 2, closeUp + 20, metrics.height()),
                     Qt::AlignHCenter, spottingText(reading.ray));
    if (const QString trouble = gunTrouble(); !trouble.isEmpty()) {
        QRectF plate(0, 3, metrics.horizontalAdvance(trouble) + 14, metrics.height() + 4);
        plate.moveLeft(plot.center().x() - plate.width() / 2);
        paintPlate(painter, plate);
        painter.drawText(plate, Qt::AlignCenter, trouble);
    }
}

} // namespace defilade
