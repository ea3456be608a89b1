#pragma once

#include "core/io/export/Png.h"
#include "widgets/print/Sheets.h"

namespace defilade {

/// Paints those pixels of a picture, on any thread, and advances progress by that share.
using PiecePainter = std::function<void(QPainter&, QRect pixels, double share)>;

/// Those pixels, on white, painted in pieces on every core.
QImage pictureOf(QRect pixels, const PiecePainter& paint, double share = 1);
/// A PNG made in strips, so that memory follows only its width.
void writeStrips(QIODevice& out, QSize size, const PngWriter::Notes& notes,
                 const std::function<QImage(QRect pixels, double share)>& stripOf);

/// A page at the plate's resolution. It refers to all that it is given.
PiecePainter pagePainter(const Sheets& sheets, int page, const Plate& plate, Progress& progress);
/// Of a page at the setup's resolution. Throws, with the size, if it is past the limit.
QSize pictureSizeOf(const Sheets& sheets);
/// The first page.
void writePng(const Sheets& sheets, const QString& path, Progress& progress);

/// For a picture that has no collar: small, in its bottom right corner.
void drawCredits(QPainter& painter, const Subject& subject, QSize picture, double pixelsPerPoint);

} // namespace defilade
