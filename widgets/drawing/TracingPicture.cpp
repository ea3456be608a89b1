#include "widgets/drawing/TracingPicture.h"

#include "core/io/Files.h"
#include "core/io/drawing/Pictures.h"
#include "core/terrain/Error.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QImageReader>

namespace defilade {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(TracingPicture)
};

constexpr QSize largest(Tracing::longestSide, Tracing::longestSide);

struct Loaded {
    QImage image;
    bool isPhotograph = false;
};

Loaded load(const QString& path)
{
    if (isTiff(path)) {
        const Pixels pixels = readTiffPixels(path);
        return {QImage(reinterpret_cast<const uchar*>(pixels.rgba.constData()), pixels.size.columns,
                       pixels.size.rows, QImage::Format_RGBA8888)
                    .copy()};
    }
    QImageReader reader(readableFile(path));
    reader.setDecideFormatFromContent(true);
    reader.setAutoTransform(true); // as a telephone's camera was held
    if (!QByteArrayList{"png", "jpeg", "bmp", "gif"}.contains(reader.format()))
        throw Error(Text::tr("it is not a PNG, JPEG, TIFF, BMP or GIF picture"));
    const bool isPhotograph = reader.format() == "jpeg";
    const QSize size = reader.size();
    constexpr qint64 mostPixels = 120'000'000;
    if (qint64{size.width()} * size.height() > mostPixels)
        throw Error(Text::tr("it is larger than the limit of %1 megapixels").arg(mostPixels / 1'000'000));
    QImageReader::setAllocationLimit(1024);
    if (size.boundedTo(largest) != size)
        reader.setScaledSize(size.scaled(largest, Qt::KeepAspectRatio).expandedTo({1, 1}));
    const QImage image = reader.read();
    if (image.isNull())
        throw Error(Text::tr("it is damaged or cut short"));
    return {image, isPhotograph};
}

/// Only the pixels, so that a shared map doesn't say where, or with what, a photograph was taken.
QByteArray encode(const Loaded& loaded)
{
    const QImage pixels = loaded.image.convertToFormat(loaded.image.hasAlphaChannel() ? QImage::Format_ARGB32
                                                                                      : QImage::Format_RGB32);
    const QImage bare(pixels.constBits(), pixels.width(), pixels.height(), pixels.bytesPerLine(),
                      pixels.format());
    QByteArray bytes;
    QBuffer buffer(&bytes);
    if (!bare.save(&buffer, loaded.isPhotograph ? "JPEG" : "PNG", loaded.isPhotograph ? 88 : 70))
        throw std::bad_alloc();
    return bytes;
}

} // namespace

QString tracingFilter()
{
    return Text::tr("Pictures (%1)").arg("*.png *.jpg *.jpeg *.tif *.tiff *.bmp *.gif");
}

bool adoptTracing(Session& session, const QString& path)
{
    std::optional<Located> located;
    const bool isDone =
        session.applyAside(Text::tr("Add a tracing image"), [&](Edit& edit, Progress& progress) {
            concerning(path, [&] {
                const Loaded loaded = load(path);
                progress.advance(0.5);
                located = locatePicture(path, edit.document());
                const Placement fitted = Placement::fitting(
                    edit.document().size(), double(loaded.image.width()) / loaded.image.height());
                edit.setPart(Tracing{.picture = encode(loaded),
                                     .placement = located ? located->placement : fitted,
                                     .isLocked = located.has_value()});
            });
            if (located && located->forMap) {
                MapDetails details = edit.document().details();
                details.georeference = located->forMap;
                edit.setDetails(details);
            }
        });
    if (isDone)
        Q_EMIT session.noticed(
            !located
                ? Text::tr("The image is fitted to the map. Scale it by two points, then turn and move it.")
            : located->forMap
                ? Text::tr("The image has its true scale, and the map has taken its place on the earth.")
                : Text::tr("The image has placed itself, and is locked."));
    return isDone;
}

QImage decodeTracing(const QByteArray& picture)
{
    QBuffer buffer;
    buffer.setData(picture);
    QImageReader reader(&buffer, Tracing{picture}.isPng() ? "png" : "jpeg");
    reader.setAutoDetectImageFormat(false);
    QImageReader::setAllocationLimit(1024);
    return reader.size().boundedTo(largest) == reader.size() ? reader.read() : QImage();
}

} // namespace defilade
