#include "widgets/print/Collar.h"

#include "core/hex/HexBoard.h"
#include "widgets/print/Gauges.h"
#include "widgets/print/Lettering.h"

#include <QCoreApplication>
#include <QPainter>

namespace defilade {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(Collar)
};

constexpr double millimetresPerPoint = inch.value / pointsPerInch;
constexpr QSizeF swatchSize = QSizeF(swatchPoints) * millimetresPerPoint;
constexpr double rowPitch = 6.3;
constexpr double barsHeight = 18;

Lettering titleLetters(double size)
{
    return Lettering(8.5 * size, Lettering::Face::Title);
}

Lettering plainLetters(double size)
{
    return Lettering(2.8 * size);
}

Lettering smallLetters(double size)
{
    return Lettering(2.2 * size, Lettering::Face::Plain, {0x55, 0x50, 0x48});
}

} // namespace

Collar::Collar(const Subject& subject, const PrintSetup& setup, double width, double size)
    : m_subject(&subject), m_setup(setup), m_size(size)
{
    const double beside = std::max(130 * size, 125.0);
    const bool isSideBySide = width >= beside + 125 * size;
    m_titleWidth = isSideBySide ? std::max(beside, width * 0.33) : width;
    m_title = titleLetters(size).wrapped(subject.title, m_titleWidth, 2);
    m_facts = plainLetters(size).wrapped(facts(), m_titleWidth, 3);
    m_credits = smallLetters(size).wrapped(subject.credits(), width, 40);
    m_factsTop = titleLetters(size).lineHeight() * double(m_title.size());
    m_barsTop = m_factsTop + plainLetters(size).lineHeight() * double(m_facts.size()) + 2 * size;

    m_entries = keyOf(subject, setup);
    const double left = isSideBySide ? m_titleWidth + 10 * size : 0;
    const double top = isSideBySide ? size : m_barsTop + barsHeight + 3;
    m_creditsTop = std::max(m_barsTop + barsHeight,
                            placeEntries({left, top, width - left, m_barsTop + barsHeight - top}));
    m_height = m_creditsTop +
               (m_credits.isEmpty() ? 0 : 2 + smallLetters(size).lineHeight() * double(m_credits.size()));
}

QString Collar::facts() const
{
    QStringList facts{Text::tr("Scale %1").arg(scaleText(m_setup.scale))};
    if (const auto* board = m_subject->map.part<HexBoard>(); board && m_setup.extras.testFlag(Extra::Hexes))
        facts << Text::tr("One hex is %L1 m across").arg(board->layout.width.value, 0, 'g', 4);
    if (const Decimetres interval = contourIntervalOf(*m_subject, m_setup); interval > 0_dm)
        facts << Text::tr("Contours every %L1 m").arg(toMetres(interval).value);
    return facts.join("  ·  ");
}

/// Down one column after another, filling `room`'s height before its width. Returns the bottom.
double Collar::placeEntries(QRectF room)
{
    double widest = 0;
    for (const KeyEntry& entry : m_entries)
        widest = std::max(widest, plainLetters(m_size).widthOf(entry.row.name));
    const double least = std::min(widest, 50 * m_size) + (swatchSize.width() + 6) * m_size;
    const int columns = std::max(1, int(room.width() / least));
    const double pitch = rowPitch * m_size;
    for (int rows = std::max(2, int(room.height() / pitch));; ++rows) {
        Cell next;
        m_places.clear();
        for (const KeyEntry& entry : m_entries) {
            if (next.row >= rows - entry.isHeading() ||
                (entry.isHeading() && next.row > 0 && next.col + 2 < columns))
                next = {next.col + 1, 0};
            m_places << QPointF(next.col, next.row++);
        }
        if (next.col >= columns)
            continue;
        m_column = std::min(room.width() / (next.col + 1), least * 1.25);
        const double left = room.left() > 0 ? room.right() - m_column * (next.col + 1) : 0;
        for (QPointF& place : m_places)
            place = QPointF(left + place.x() * m_column, room.top() + place.y() * pitch);
        return room.top() + pitch * (next.col > 0 ? rows : next.row);
    }
}

void Collar::draw(QPainter& painter, const Plate& plate) const
{
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    titleLetters(m_size).draw(painter, {0, 7.8 * m_size}, m_title);
    plainLetters(m_size).draw(painter, {0, m_factsTop + 2.6 * m_size}, m_facts);
    drawScaleBar(painter, {0.7, m_barsTop + 4.5}, {95}, m_setup);
    drawCheckBar(painter, {0.7, m_barsTop + 13});
    drawNorthArrow(painter, {114, m_barsTop + 9}, {9}, m_subject->north);
    for (int index = 0; index < m_entries.size(); ++index)
        drawEntry(painter, m_entries[index], m_places[index], plate.swatches().at(index));
    smallLetters(m_size).draw(painter, {0, m_creditsTop + 2 + 2.2 * m_size}, m_credits);
}

void Collar::drawEntry(QPainter& painter, const KeyEntry& entry, QPointF place, const QImage& swatch) const
{
    const QRectF box(place, swatchSize * m_size);
    const double baseline = box.center().y() + m_size;
    QPen pen = entry.row.pen;
    if (entry.isHex) {
        const double side = box.height() * 1.35;
        painter.drawImage(QRectF(box.center() - QPointF(side, side) / 2, QSizeF(side, side)), swatch);
    } else if (entry.swatch) {
        painter.drawImage(box, swatch);
    } else if (entry.isHeading()) {
        const Lettering bold(2.8 * m_size, Lettering::Face::Bold);
        bold.draw(painter, {box.left(), baseline}, bold.elided(entry.row.name, m_column - m_size));
        return;
    } else if (entry.row.isTint) {
        painter.fillRect(box, colourOf(m_subject->map.catalogue()[CoverCode::Open].colour));
        painter.fillRect(box, pen.color());
    } else {
        pen.setWidthF(pen.widthF() * millimetresPerPoint);
        painter.setPen(pen);
        painter.drawLine(QLineF(box.left(), box.center().y(), box.right(), box.center().y()));
    }
    if ((entry.swatch && !entry.isHex) || entry.row.isTint) {
        painter.setPen(QPen(printInk, 0.12, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(box);
    }
    const Lettering letters = plainLetters(m_size);
    letters.draw(painter, {box.right() + 2 * m_size, baseline},
                 letters.elided(entry.row.name, m_column - box.width() - 3 * m_size));
}

} // namespace defilade
