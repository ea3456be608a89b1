#include "core/io/export/Png.h"

#include "core/terrain/Error.h"

#include <QCoreApplication>
#include <QIODevice>

#include <png.h>

#include <bit>
#include <cmath>

namespace defilade {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(Png)
};

[[noreturn]] void fail(png_structp, const char* reason)
{
    throw Error(Text::tr("it can't be written: %1").arg(QString::fromUtf8(reason)));
}

void send(png_structp png, png_bytep bytes, std::size_t count)
{
    auto* out = static_cast<QIODevice*>(png_get_io_ptr(png));
    if (out->write(reinterpret_cast<const char*>(bytes), qint64(count)) != qint64(count))
        png_error(png, out->errorString().toUtf8().constData());
}

} // namespace

struct PngWriter::Library {
    png_structp png =
        png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, fail, [](png_structp, const char*) {});
    png_infop info = png_create_info_struct(png);

    Library() = default;
    ~Library() { png_destroy_write_struct(&png, &info); }
    Q_DISABLE_COPY_MOVE(Library)

    void note(QByteArray key, QByteArray value) const
    {
        const png_text text{
            .compression = PNG_ITXT_COMPRESSION_NONE, .key = key.data(), .text = value.data()};
        if (!value.isEmpty())
            png_set_text(png, info, &text, 1);
    }
};

PngWriter::PngWriter(QIODevice& out, QSize size, Pixels pixels, const Notes& notes)
    : m_library(std::make_unique<Library>()), m_rowsLeft(size.height())
{
    png_structp png = m_library->png;
    png_infop info = m_library->info;
    if (!info)
        throw std::bad_alloc();
    png_set_write_fn(png, &out, send, [](png_structp) {});
    png_set_IHDR(png, info, size.width(), size.height(), pixels == Pixels::Grey16 ? 16 : 8,
                 pixels == Pixels::Rgb32 ? PNG_COLOR_TYPE_RGB : PNG_COLOR_TYPE_GRAY, PNG_INTERLACE_NONE,
                 PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    // Trying every filter and searching harder takes several times as long, for a slightly smaller file.
    png_set_filter(png, 0, PNG_FILTER_SUB);
    png_set_compression_level(png, 3);
    if (const auto perMetre = png_uint_32(std::lround(notes.dotsPerInch / 0.0254)); perMetre > 0)
        png_set_pHYs(png, info, perMetre, perMetre, PNG_RESOLUTION_METER);
    m_library->note("Title", notes.title.toUtf8());
    m_library->note("Copyright", notes.credits.toUtf8());
    png_write_info(png, info);

    constexpr bool isLittle = std::endian::native == std::endian::little;
    if (pixels == Pixels::Rgb32)
        png_set_filler(png, 0, isLittle ? PNG_FILLER_AFTER : PNG_FILLER_BEFORE);
    if (isLittle && pixels == Pixels::Rgb32)
        png_set_bgr(png);
    if (isLittle && pixels == Pixels::Grey16)
        png_set_swap(png);
}

PngWriter::~PngWriter() = default;

void PngWriter::addRow(const void* pixels)
{
    png_write_row(m_library->png, static_cast<png_const_bytep>(pixels));
    if (--m_rowsLeft == 0)
        png_write_end(m_library->png, nullptr);
}

} // namespace defilade
