#include "widgets/print/Picture.h"

#include "core/io/Files.h"
#include "core/terrain/Error.h"
#include "widgets/print/Lettering.h"

#include <QCoreApplication>
#include <QPainter>

#include <tbb/parallel_for.h>
#include <tbb/parallel_invoke.h>

namespace defilade {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(Picture)
};

constexpr int pixelsInStrip = 5'000'000;
constexpr int pieceWidth = 1024;

} // namespace

QSize pictureSizeOf(const Sheets& sheets)
{
    const double dots = sheets.setup().dotsPerInch;
    const QSizeF size = sheets.pageSize() * (dots / inch.value);
    if (std::max(size.width(), size.height()) > limits::longestPicture + 0.5)
        throw Error(
            Text::tr("the picture would be %L1 × %L2 pixels, and the limit is %L3 a side; choose a lower "
                     "resolution or a smaller scale")
                .arg(size.width(), 0, 'f', 0)
                .arg(size.height(), 0, 'f', 0)
                .arg(limits::longestPicture));
    if (dots < limits::fewestDots || dots > limits::mostDots)
        throw Error(Text::tr("at this scale that is %L1 dots an inch, which must be from %L2 to %L3")
                        .arg(dots, 0, 'f', 1)
                        .arg(limits::fewestDots)
                        .arg(limits::mostDots));
    return size.toSize().expandedTo({1, 1});
}

QImage pictureOf(QRect pixels, const PiecePainter& paint, double share)
{
    QImage image(pixels.size(), QImage::Format_RGB32);
    if (image.isNull())
        throw std::bad_alloc();
    image.fill(Qt::white);
    uchar* const bits = image.bits();
    const QList<QRect> pieces = piecesOf(pixels, {pieceWidth, 512});
    tbb::parallel_for(qsizetype{0}, pieces.size(), [&](qsizetype index) {
        const QRect piece = pieces[index];
        const QPoint at = piece.topLeft() - pixels.topLeft();
        QImage part(bits + at.y() * image.bytesPerLine() + at.x() * sizeof(QRgb), piece.width(),
                    piece.height(), image.bytesPerLine(), image.format());
        QPainter painter(&part);
        painter.translate(-piece.topLeft());
        paint(painter, piece, share / double(pieces.size()));
    });
    return image;
}

void writeStrips(QIODevice& out, QSize size, const PngWriter::Notes& notes,
                 const std::function<QImage(QRect, double)>& stripOf)
{
    PngWriter png(out, size, PngWriter::Pixels::Rgb32, notes);
    QImage ready;
    const auto pack = [&] {
        for (int y = 0; y < ready.height(); ++y)
            png.addRow(ready.constScanLine(y));
    };
    // Each strip is packed while the next is drawn.
    for (const QRect strip :
         piecesOf({{}, size}, {size.width(), std::clamp(pixelsInStrip / size.width(), 128, 512)})) {
        QImage next;
        tbb::parallel_invoke([&] { next = stripOf(strip, double(strip.height()) / size.height()); }, pack);
        ready = std::move(next);
    }
    pack();
}

PiecePainter pagePainter(const Sheets& sheets, int page, const Plate& plate, Progress& progress)
{
    return [&, page](QPainter& painter, QRect pixels, double share) {
        const double factor = plate.pixelsPerMillimetre();
        painter.scale(factor, factor);
        sheets.draw(painter, page, plate,
                    {QPointF(pixels.topLeft()) / factor, QSizeF(pixels.size()) / factor}, progress, share);
    };
}

void writePng(const Sheets& sheets, const QString& path, Progress& progress)
{
    const QSize size = pictureSizeOf(sheets);
    const Subject& subject = sheets.subject();
    const Plate plate(subject, sheets.setup());
    const PiecePainter paint = pagePainter(sheets, 0, plate, progress);
    concerning(path, [&] {
        writeFile(path, [&](QIODevice& file) {
            writeStrips(file, size, {sheets.setup().dotsPerInch, subject.title, subject.credits()},
                        [&](QRect strip, double share) { return pictureOf(strip, paint, share); });
        });
    });
}

void drawCredits(QPainter& painter, const Subject& subject, QSize picture, double pixelsPerPoint)
{
    const Lettering letters(10 * pixelsPerPoint);
    const double gap = 4 * pixelsPerPoint;
    const QStringList lines = letters.wrapped(subject.credits(), picture.width() - 2 * gap, 4);
    double bottom = picture.height();
    for (auto line = lines.rbegin(); line != lines.rend(); ++line, bottom -= letters.lineHeight()) {
        painter.fillRect(
            QRectF(picture.width(), bottom, -letters.widthOf(*line) - 2 * gap, -letters.lineHeight())
                .normalized(),
            QColor(255, 255, 255, 190));
        letters.draw(painter, {picture.width() - gap, bottom - 3 * pixelsPerPoint}, *line, Qt::AlignRight);
    }
}

} // namespace defilade
