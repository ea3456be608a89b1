#include "widgets/print/Pdf.h"

#include "core/io/Files.h"
#include "core/terrain/Error.h"

#include <QCoreApplication>
#include <QPainter>
#include <QPdfWriter>

#include <numeric>

namespace defilade {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(Pdf)
};

} // namespace

QPageLayout pageLayoutOf(const Sheets& sheets)
{
    const QSizeF page = sheets.pageSize();
    if (std::max(page.width(), page.height()) > limits::longestPdfPage.value)
        throw Error(
            Text::tr("the sheet would be %L1 × %L2 mm, and a PDF page is at most %L3 mm a side; choose a "
                     "smaller scale, or tile it")
                .arg(page.width(), 0, 'f', 0)
                .arg(page.height(), 0, 'f', 0)
                .arg(limits::longestPdfPage.value));
    if (sheets.setup().paper == Paper::OneSheet) {
        // A page is a whole number of printer's points, and must not cut the map.
        const QSizeF points = page * (72 / inch.value);
        return {QPageSize(QSize(int(std::ceil(points.width())), int(std::ceil(points.height()))), {},
                          QPageSize::ExactMatch),
                QPageLayout::Portrait,
                {}};
    }
    const bool isWide = page.width() > page.height();
    return {QPageSize(isWide ? page.transposed() : page, QPageSize::Millimeter),
            isWide ? QPageLayout::Landscape : QPageLayout::Portrait,
            {}};
}

void printPages(QPagedPaintDevice& device, const Sheets& sheets, const QList<int>& pages, Progress& progress)
{
    const Plate plate(sheets.subject(), sheets.setup());
    QPainter painter;
    for (const int page : pages) {
        if (!(painter.isActive() ? device.newPage() : painter.begin(&device)))
            throw Error(Text::tr("a page can't be started"));
        painter.setTransform(
            QTransform::fromScale(device.logicalDpiX() / inch.value, device.logicalDpiY() / inch.value));
        sheets.draw(painter, page, plate, {{}, sheets.pageSize()}, progress, 1 / double(pages.size()));
    }
    if (painter.isActive() && !painter.end())
        throw Error(Text::tr("the last page can't be finished"));
}

void writePdf(const Sheets& sheets, const QString& path, Progress& progress)
{
    const QPageLayout layout = pageLayoutOf(sheets);
    QList<int> pages(sheets.pageCount());
    std::ranges::iota(pages, 0);
    concerning(path, [&] {
        writeFile(path, [&](QIODevice& file) {
            QPdfWriter pdf(&file);
            pdf.setTitle(sheets.subject().title);
            pdf.setCreator("Defilade");
            pdf.setPageLayout(layout);
            printPages(pdf, sheets, pages, progress);
        });
    });
}

} // namespace defilade
