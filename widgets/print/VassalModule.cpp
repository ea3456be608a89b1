#include "widgets/print/VassalModule.h"

#include "core/io/Files.h"
#include "core/terrain/Error.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QPainter>

namespace defilade {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(VassalModule)
};

} // namespace

Document readyForVassal(const Document& map)
{
    Document ready = map;
    HexBoard board = boardOf(map);
    board.numbering = numberingForVassal(board.numbering, HexExtent(board, map.size()).bounds());
    ready.setPart(board);
    return ready;
}

int usualHexPixels(const Document& map)
{
    const double hexes = std::max(map.size().width(), map.size().height()) / boardOf(map).layout.width;
    return std::clamp(int(12'000 / hexes) & ~1, limits::fewestHexPixels, 100);
}

VassalModule::VassalModule(const Subject& subject, int hexPixels, Extras extras) : m_subject(&subject)
{
    // Small hexes are drawn as a smaller print would have them, and not with thinner lines.
    const double dots = std::max(pointsPerInch, hexPixels / (usualHexSize / inch));
    m_setup = {.scale = scaleForHexes(subject.map, inch * (hexPixels / dots)),
               .dotsPerInch = dots,
               .extras = extras & ~Extras(Extra::Margin)};
    const HexBoard board = boardOf(subject.map);
    const MapScale scale{hexPixels * (cellSize / board.layout.width)};
    m_toPicture.rotate(-std::remainder(board.layout.turn.value, 90));
    const QRectF bounds = m_toPicture.mapRect(scale.toPixels(subject.map.size().bounds()));
    m_toPicture *= QTransform::fromTranslate(-bounds.left(), -bounds.top());
    if (std::max(bounds.width(), bounds.height()) > limits::longestBoard)
        throw Error(Text::tr("the board would be %L1 × %L2 pixels, and the limit is %L3 a side; give each "
                             "hex fewer pixels")
                        .arg(bounds.width(), 0, 'f', 0)
                        .arg(bounds.height(), 0, 'f', 0)
                        .arg(limits::longestBoard));
    const auto centreOf = [&, frame = HexFrame(board.layout)](Hex hex) {
        return m_toPicture.map(scale.toPixels(frame.centreOf(hex)));
    };
    const QPointF origin = centreOf({0, 0});
    m_board = {bounds.size().toSize().expandedTo({1, 1}), origin, centreOf({1, 0}) - origin,
               centreOf({0, 1}) - origin, board.numbering};
}

PiecePainter VassalModule::painter(const Plate& plate, Progress& progress) const
{
    const double factor = plate.pixelsPerMillimetre() * inch.value / m_setup.dotsPerInch;
    const QTransform toPicture(m_toPicture.m11(), m_toPicture.m12(), m_toPicture.m21(), m_toPicture.m22(),
                               m_toPicture.dx() * factor, m_toPicture.dy() * factor);
    return [&, toPicture, factor](QPainter& painter, QRect pixels, double share) {
        const QRect whole = plate.bounds().toAlignedRect();
        const QTransform plain = painter.transform();
        painter.setTransform(toPicture, true);
        painter.setClipRect(whole);
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        if (const QRect part = toPicture.inverted().mapRect(pixels).adjusted(-2, -2, 2, 2) & whole;
            !part.isEmpty())
            plate.draw(painter, part, progress, share);
        painter.setClipping(false);
        painter.setTransform(plain);
        painter.scale(factor, factor);
        drawCredits(painter, *m_subject, m_board.size, m_setup.dotsPerInch / pointsPerInch);
    };
}

void VassalModule::write(const QString& path, Progress& progress) const
{
    const Plate plate(*m_subject, m_setup);
    const PiecePainter paint = painter(plate, progress);
    concerning(path, [&] {
        writeFile(path, [&](QIODevice& file) {
            QBuffer png;
            png.open(QIODevice::WriteOnly);
            writeStrips(png, m_board.size, {0, m_subject->title, m_subject->credits()},
                        [&](QRect strip, double share) { return pictureOf(strip, paint, share); });
            file.write(packVassalModule(m_subject->title, m_subject->credits(), m_board, png.data()));
        });
    });
}

} // namespace defilade
