#include "widgets/print/Sheets.h"

#include "core/terrain/Error.h"
#include "widgets/print/Gauges.h"
#include "widgets/print/Lettering.h"

#include <QCoreApplication>
#include <QPageSize>
#include <QPainter>
#include <QScopeGuard>

namespace defilade {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(Sheets)
};

constexpr double margin = 11; ///< crop marks fit in it, clear of what printers can't reach
constexpr double footer = 16;
constexpr double collarGap = 6;

/// In the order of preference.
QList<QSizeF> waysRound(const PrintSetup& setup)
{
    const QSizeF upright =
        QPageSize::size(std::array{QPageSize::A4, QPageSize::A3, QPageSize::Letter}[int(setup.paper) - 1],
                        QPageSize::Millimeter);
    if (setup.orientation == Orientation::FewestSheets)
        return {upright, upright.transposed()};
    return {setup.orientation == Orientation::Portrait ? upright : upright.transposed()};
}

QSizeF tileWindowOn(QSizeF paper)
{
    return paper - QSizeF(2 * margin, 2 * margin + footer);
}

QString tileName(Cell tile)
{
    return QString(tile.row / 26 + 1, QChar('A' + tile.row % 26)) + QString::number(tile.col + 1);
}

QPen lineOf(double width, const QColor& colour = printInk)
{
    return {colour, width, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin};
}

/// Draws the plate with its corner at `corner`, as far as `window`.
void drawPlate(QPainter& painter, const Plate& plate, QPointF corner, QRectF window, Progress& progress,
               double share)
{
    const double pixel = 1 / plate.pixelsPerMillimetre();
    const QRectF pixels((window.topLeft() - corner) / pixel, window.size() / pixel);
    painter.save();
    const auto restore = qScopeGuard([&] { painter.restore(); }); // after a cancellation too
    painter.translate(corner);
    painter.scale(pixel, pixel);
    // In a picture, the plate's pixels are the picture's own.
    if (const QTransform now = painter.transform();
        painter.device()->devType() == QInternal::Image && std::abs(now.m11() - 1) < 1e-9)
        painter.setTransform(
            QTransform::fromTranslate(std::floor(now.dx() + 0.501), std::floor(now.dy() + 0.501)));
    painter.setClipRect(
        (painter.transform().type() <= QTransform::TxTranslate ? pixels.adjusted(-1, -1, 1, 1) : pixels) &
            QRectF(plate.bounds().toAlignedRect()),
        Qt::IntersectClip);
    plate.draw(painter, pixels.toAlignedRect().adjusted(-1, -1, 1, 1) & plate.bounds().toAlignedRect(),
               progress, share);
}

/// The least scale from which `holds` is true.
double leastScaleThat(const std::function<bool(double)>& holds)
{
    double low = limits::largestScale;
    double high = limits::smallestScale;
    while (high / low > 1.0001)
        (holds(std::sqrt(low * high)) ? high : low) = std::sqrt(low * high);
    return high;
}

} // namespace

Sheets::Sheets(const Subject& subject, const PrintSetup& setup)
    : m_subject(&subject),
      m_setup(setup),
      m_map(setup.onPaper(subject.map.size().width()).value, setup.onPaper(subject.map.size().height()).value)
{
    const bool hasMargin = setup.extras.testFlag(Extra::Margin);
    const auto placeOn = [&](QSizeF page, double collarWidth) {
        const double collar = m_collar ? collarGap + m_collar->height() : 0;
        m_page = page;
        m_window =
            QRectF(QPointF(page.width() - m_map.width(), page.height() - m_map.height() - collar) / 2, m_map);
        m_collarAt = {(page.width() - collarWidth) / 2, m_window.bottom() + collarGap};
    };
    if (setup.paper == Paper::OneSheet) {
        const double width = std::max(m_map.width(), Collar::leastWidth);
        const double size = std::clamp(std::sqrt(width / 350), 1.0, 2.0);
        if (hasMargin)
            m_collar.emplace(subject, setup, width, size);
        placeOn(hasMargin ? QSizeF(width, m_map.height() + collarGap + m_collar->height()) +
                                QSizeF(2, 2) * margin * size
                          : m_map,
                width);
        return;
    }
    for (const QSizeF paper : waysRound(setup)) {
        const QSizeF room = paper - QSizeF(2, 2) * margin;
        if (hasMargin)
            m_collar.emplace(subject, setup, room.width(), 1);
        if (m_map.width() <= room.width() &&
            m_map.height() + (hasMargin ? collarGap + m_collar->height() : 0) <= room.height()) {
            placeOn(paper, room.width());
            return;
        }
    }
    for (const QSizeF paper : waysRound(setup))
        tile(paper);
    if (m_tiles.cellCount() > limits::mostSheets)
        throw Error(Text::tr("at %1 the map needs %L2 sheets, and the limit is %L3; choose a smaller scale "
                             "or larger paper")
                        .arg(scaleText(setup.scale))
                        .arg(m_tiles.cellCount())
                        .arg(limits::mostSheets));
    // The key page keeps some room for its map, however long the legend.
    for (int step = 0; hasMargin && step < 16; ++step) {
        m_collar.emplace(subject, setup, m_page.width() - 2 * margin, std::pow(0.9, step));
        m_collarAt = {margin, m_page.height() - margin - m_collar->height()};
        if (m_collarAt.y() > m_page.height() * 0.3)
            break;
    }
}

/// Takes that paper unless it needs as many sheets as the last.
void Sheets::tile(QSizeF paper)
{
    const QSizeF window = tileWindowOn(paper);
    const auto countFor = [overlap = m_setup.overlap.value](double length, double room) {
        return std::max(1, int(std::ceil((length - overlap) / (room - overlap) - 1e-9)));
    };
    const MapSize tiles{countFor(m_map.width(), window.width()), countFor(m_map.height(), window.height())};
    if (isTiled() && tiles.cellCount() >= m_tiles.cellCount())
        return;
    m_tiles = tiles;
    m_page = paper;
    m_window = QRectF({margin, margin}, window);
}

Cell Sheets::tileOn(int page) const
{
    page -= hasKeyPage();
    return {page % m_tiles.columns, page / m_tiles.columns};
}

QString Sheets::nameOf(int page) const
{
    return isTiled() && page >= int(hasKeyPage()) ? tileName(tileOn(page)) : QString();
}

QRectF Sheets::partOf(Cell tile) const
{
    const QSizeF step = m_window.size() - QSizeF(1, 1) * m_setup.overlap.value;
    return QRectF({tile.col * step.width(), tile.row * step.height()}, m_window.size()) & QRectF({}, m_map);
}

/// Neighbours are cut along the middle of their overlap.
QRectF Sheets::keptOf(Cell tile) const
{
    return partOf(tile) - QMarginsF(tile.col > 0, tile.row > 0, tile.col + 1 < m_tiles.columns,
                                    tile.row + 1 < m_tiles.rows) *
                              (m_setup.overlap.value / 2);
}

QRectF Sheets::windowOn(int page) const
{
    return isTiled() ? QRectF(m_window.topLeft(), partOf(tileOn(page)).size()) : m_window;
}

QPointF Sheets::offsetOf(int page) const
{
    return isTiled() ? partOf(tileOn(page)).topLeft() : QPointF();
}

void Sheets::draw(QPainter& painter, int page, const Plate& plate, QRectF visible, Progress& progress,
                  double share) const
{
    if (page == 0 && hasKeyPage())
        drawKeyMap(painter, plate, progress, share);
    else if (const QRectF window = windowOn(page); window.intersects(visible))
        drawPlate(painter, plate, window.topLeft() - offsetOf(page), window & visible, progress, share);
    else
        progress.advance(share);
    drawSurround(painter, page, plate, visible);
}

void Sheets::drawSurround(QPainter& painter, int page, const Plate& plate, QRectF visible) const
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(Qt::NoBrush);
    if (!nameOf(page).isEmpty()) {
        drawCropMarks(painter, page);
        drawFooter(painter, page);
    } else if (m_collar) {
        for (const auto& [out, width] : {std::pair{0.1, 0.2}, {1.3, 0.6}}) {
            painter.setPen(lineOf(width));
            if (!isTiled())
                painter.drawRect(m_window + QMarginsF(out, out, out, out));
        }
        painter.translate(m_collarAt);
        if (visible.bottom() > m_collarAt.y())
            m_collar->draw(painter, plate);
    }
    painter.restore();
}

void Sheets::drawCropMarks(QPainter& painter, int page) const
{
    const Cell tile = tileOn(page);
    const QRectF window = windowOn(page);
    const QRectF kept = keptOf(tile).translated(window.topLeft() - offsetOf(page));
    painter.setPen(lineOf(0.15, Qt::black));
    for (const double x : {kept.left(), kept.right()})
        painter.drawLines({QLineF(x, window.top() - 0.8, x, window.top() - 5),
                           QLineF(x, window.bottom() + 0.8, x, window.bottom() + 4)});
    for (const double y : {kept.top(), kept.bottom()})
        painter.drawLines({QLineF(window.left() - 0.8, y, window.left() - 5, y),
                           QLineF(window.right() + 0.8, y, window.right() + 5, y)});

    const Lettering letters(2.4);
    for (const auto& [step, at] : {std::pair{Cell{0, -1}, QPointF(kept.center().x(), window.top() - 2.4)},
                                   {Cell{0, 1}, QPointF(kept.center().x(), window.bottom() + 2.4)},
                                   {Cell{-1, 0}, QPointF(window.left() - 2.4, kept.center().y())},
                                   {Cell{1, 0}, QPointF(window.right() + 2.4, kept.center().y())}}) {
        if (!m_tiles.contains(tile + step))
            continue;
        painter.save();
        painter.translate(at);
        painter.rotate(90 * step.col);
        letters.draw(painter, {0, 0.85}, Text::tr("joins %1").arg(tileName(tile + step)), Qt::AlignHCenter);
        painter.restore();
    }
}

void Sheets::drawFooter(QPainter& painter, int page) const
{
    const QRectF room(margin, m_window.bottom() + 5.5, m_window.width(), footer - 2);
    const QRectF index(room.topLeft(), m_map.scaled(20, room.height() - 2, Qt::KeepAspectRatio));
    const double factor = index.width() / m_map.width();
    painter.setPen(lineOf(0.12));
    m_tiles.bounds().forEach([&](Cell tile) {
        painter.setBrush(tile == tileOn(page) ? QBrush(printInk) : QBrush());
        painter.drawRect(
            QRectF(index.topLeft() + keptOf(tile).topLeft() * factor, keptOf(tile).size() * factor));
    });

    const double left = index.right() + 3;
    const double width = room.right() - checkBarLength.value - 4 - left;
    const Lettering name(5, Lettering::Face::Bold);
    const Lettering title(3, Lettering::Face::Title);
    const Lettering small(2);
    const double indent = name.widthOf(nameOf(page)) + 2.5;
    name.draw(painter, {left, room.top() + 4.8}, nameOf(page));
    title.draw(painter, {left + indent, room.top() + 2.6}, title.elided(m_subject->title, width - indent));
    small.draw(painter, {left + indent, room.top() + 5.4},
               small.elided(Text::tr("Scale %1").arg(scaleText(m_setup.scale)), width - indent));
    small.draw(painter, {left, room.top() + 9}, small.wrapped(m_subject->credits(), room.right() - left, 2));
    drawCheckBar(painter, {room.right() - checkBarLength.value, room.top() + 2.6});
}

void Sheets::drawKeyMap(QPainter& painter, const Plate& plate, Progress& progress, double share) const
{
    const Lettering note(2.4);
    const QRectF room(QPointF(margin, margin),
                      QPointF(m_page.width() - margin, m_collarAt.y() - collarGap - 6));
    QRectF box({}, m_map.scaled(room.size(), Qt::KeepAspectRatio).boundedTo(m_map));
    box.moveCenter(room.center());
    const double factor = box.width() / m_map.width();
    const Plate small(*m_subject, {.scale = m_setup.scale / factor,
                                   .dotsPerInch = std::min(300.0, plate.pixelsPerMillimetre() * inch.value),
                                   .extras = m_setup.extras & Extra::HeightTints});
    drawPlate(painter, small, box.topLeft(), box, progress, share);
    painter.setRenderHint(QPainter::Antialiasing);
    const QSizeF full = m_window.size() * factor;
    const double size = std::clamp(std::min(full.width(), full.height()) / 4.5, 1.2, 5.0);
    const Lettering letters(size, Lettering::Face::Bold);
    m_tiles.bounds().forEach([&](Cell tile) {
        const QRectF part(box.topLeft() + keptOf(tile).topLeft() * factor, keptOf(tile).size() * factor);
        QRectF label(0, 0, letters.widthOf(tileName(tile)) + size * 0.6, size * 1.35);
        label.moveCenter(part.center());
        painter.setPen(lineOf(0.3));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(part);
        painter.fillRect(label, QColor(255, 255, 255, 220));
        letters.draw(painter, part.center() + QPointF(0, size * 0.36), tileName(tile), Qt::AlignHCenter);
    });
    note.draw(
        painter, {room.center().x(), box.bottom() + 4.5},
        note.elided(
            Text::tr("Sheet index. Neighbours overlap by %L1 mm: cut along the crop marks, and join them.")
                .arg(m_setup.overlap.value),
            room.width()),
        Qt::AlignHCenter);
}

double scaleToFit(const Subject& subject, PrintSetup setup)
{
    const QSizeF paper = waysRound(setup).first();
    const double least = leastScaleThat([&](double scale) {
        setup.scale = scale;
        const Metres longest = std::max(subject.map.size().width(), subject.map.size().height());
        return setup.onPaper(longest).value < std::max(paper.width(), paper.height()) &&
               !Sheets(subject, setup).isTiled();
    });
    const double unit = std::pow(10.0, std::floor(std::log10(least)) - 2);
    return std::ceil(least / unit) * unit;
}

PrintSetup setupForWidth(const Subject& subject, PrintSetup setup, int pixels, bool keepsScale)
{
    setup.paper = Paper::OneSheet;
    const auto dotsAt = [&](double scale) {
        setup.scale = scale;
        return pixels / Sheets(subject, setup).pageSize().width() * inch.value;
    };
    const double mapOnly = subject.map.size().width().value * 1000 / Collar::leastWidth;
    double scale = setup.scale;
    if (const double dots = dotsAt(scale); !keepsScale && dots < pointsPerInch)
        scale = leastScaleThat([&](double tried) {
            return dotsAt(tried) >= pointsPerInch ||
                   (setup.extras.testFlag(Extra::Margin) && tried >= mapOnly);
        });
    else if (!keepsScale && dots > limits::mostDots / 2)
        scale = leastScaleThat([&](double tried) { return dotsAt(tried) >= limits::mostDots / 2; });
    setup.dotsPerInch = dotsAt(scale);
    return setup;
}

} // namespace defilade
