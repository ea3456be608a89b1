#include "widgets/export/PrintDialog.h"

#include "core/hex/HexBoard.h"
#include "core/terrain/Error.h"
#include "widgets/dialogs/Asking.h"
#include "widgets/dialogs/Waiting.h"
#include "widgets/print/Gauges.h"
#include "widgets/print/Pdf.h"
#include "widgets/print/Picture.h"
#include "widgets/print/Svg.h"

#include <QComboBox>
#include <QFormLayout>
#include <QPrintDialog>
#include <QPrinter>
#include <QPushButton>
#include <QSpinBox>

namespace defilade {
namespace {

void showValue(QDoubleSpinBox* field, double value)
{
    const QSignalBlocker quiet(field);
    field->setValue(value);
}

} // namespace

struct PrintDialog::Job {
    std::shared_ptr<const Subject> subject;
    Sheets sheets;
};

PrintDialog::PrintDialog(ExportSource source, Medium medium, QWidget* parent)
    : ExportDialog(std::move(source), std::array{"print", "pdf", "png", "svg"}[int(medium)],
                   std::array{tr("Print"), tr("Export a PDF"), tr("Export a picture"),
                              tr("Export an SVG drawing")}[int(medium)],
                   parent),
      m_medium(medium)
{
    addScaleFields();
    if (medium <= Medium::Pdf)
        addPaperFields();
    if (medium != Medium::Svg)
        addPictureFields();
    addExtras(~Extras(), usualExtrasOf(map()));
    addViewingControls(true);
    if (medium == Medium::Printer)
        goButton().setText(tr("&Print…"));
    refresh();
}

void PrintDialog::addScaleFields()
{
    m_rule = addChoice("rule", tr("&Size by"), {});
    const QSignalBlocker quiet(m_rule);
    const double scale = usualScale(map());
    const bool hasHexes = source().subject.hexes != nullptr;
    if (hasHexes)
        m_rule->addItem(tr("Hex size"), int(Rule::HexSize));
    m_rule->addItem(tr("Map scale"), int(Rule::Scale));
    if (m_medium <= Medium::Pdf)
        m_rule->addItem(tr("Fitting one page"), int(Rule::Fit));
    if (hasHexes && scale != scaleForHexes(map(), usualHexSize))
        m_rule->setCurrentIndex(1);
    m_hexSize = addNumber("hex-size", tr("&Hex size"), limits::smallestHex.value, limits::largestHex.value,
                          usualHexSize.value, tr(" mm"), 2);
    m_hexSize->setToolTip(tr("Across the flats"));
    if (!hasHexes) {
        m_hexSize->setSpecialValueText(tr("First use Hexes ▸ New Board"));
        showValue(m_hexSize, m_hexSize->minimum());
    }
    m_scale = addNumber("scale", tr("&Map scale"), limits::largestScale, limits::smallestScale, scale, {});
    m_scale->setPrefix("1:");
    m_scale->setGroupSeparatorShown(true);
    m_scale->setStepType(QAbstractSpinBox::AdaptiveDecimalStepType);
}

void PrintDialog::addPaperFields()
{
    m_paper = addChoice("paper", tr("P&aper"),
                        {tr("One sheet, as large as needed"), tr("A4"), tr("A3"), tr("Letter")});
    if (const QSignalBlocker quiet(m_paper); m_medium == Medium::Printer)
        m_paper->setCurrentIndex(
            int(QLocale().measurementSystem() == QLocale::ImperialUSSystem ? Paper::Letter : Paper::A4));
    m_orientation = addChoice("orientation", tr("&Orientation"),
                              {tr("Whichever needs less"), tr("Portrait"), tr("Landscape")});
    m_overlap = addNumber("overlap", tr("O&verlap"), 0, limits::greatestOverlap.value,
                          PrintSetup().overlap.value, tr(" mm"));
    for (QWidget* field : std::array<QWidget*, 3>{m_paper, m_orientation, m_overlap})
        remember(field);

    m_page = new QSpinBox;
    m_page->setObjectName("page");
    m_page->setAccessibleName(tr("Page"));
    m_page->setRange(1, 1);
    m_page->setWrapping(true);
    connect(m_page, &QSpinBox::valueChanged, this, &PrintDialog::refresh);
    previewBar().insertWidget(0, m_page);
}

void PrintDialog::addPictureFields()
{
    const bool isPicture = m_medium == Medium::Png;
    m_dots = addNumber("dpi", tr("&Resolution"), limits::fewestDots, limits::mostDots,
                       isPicture ? usualPictureDots : PrintSetup().dotsPerInch, tr(" dpi"));
    m_dots->setSingleStep(50);
    if (!isPicture) {
        m_dots->setToolTip(tr("Of the ground's colours and shading. Lines and text are sharp at any size."));
        remember(m_dots);
        return;
    }
    m_width = addNumber("width", tr("&Width"), 100, limits::longestPicture, 100, tr(" px"));
    m_width->setSingleStep(500);
    for (QDoubleSpinBox* field : {m_dots, m_width}) {
        field->disconnect(this);
        connect(field, &QDoubleSpinBox::valueChanged, this, [this, field] {
            m_keepsWidth = field == m_width;
            refresh();
        });
    }
}

PrintSetup PrintDialog::setup()
{
    const auto rule = Rule(m_rule->currentData().toInt());
    PrintSetup setup{.scale = rule == Rule::HexSize ? scaleForHexes(map(), {m_hexSize->value()})
                                                    : m_scale->value(),
                     .extras = extras()};
    enableField(m_hexSize, rule == Rule::HexSize);
    enableField(m_scale, rule == Rule::Scale);
    if (m_dots)
        setup.dotsPerInch = m_dots->value();
    if (m_paper) {
        if (const QSignalBlocker quiet(m_paper);
            rule == Rule::Fit && m_paper->currentIndex() == int(Paper::OneSheet))
            m_paper->setCurrentIndex(int(Paper::A4));
        setup.paper = Paper(m_paper->currentIndex());
        setup.orientation = Orientation(m_orientation->currentIndex());
        setup.overlap = {m_overlap->value()};
        enableField(m_orientation, setup.paper != Paper::OneSheet);
        enableField(m_overlap, setup.paper != Paper::OneSheet && rule != Rule::Fit);
    }
    if (rule == Rule::Fit)
        setup.scale = scaleToFit(
            *dressed(setup.extras, setup.pointsPerCell(), PaperView(setup.pointsPerCell())), setup);
    showValue(m_scale, setup.scale);
    if (const auto* board = map().part<HexBoard>())
        showValue(m_hexSize, setup.onPaper(board->layout.width).value);
    return setup;
}

ExportDialog::Plan PrintDialog::plan()
{
    PrintSetup chosen = setup();
    const auto subject = dressed(chosen.extras, chosen.pointsPerCell(), PaperView(chosen.pointsPerCell()));
    if (m_keepsWidth) {
        chosen = setupForWidth(*subject, chosen, int(m_width->value()), true);
        showValue(m_dots, chosen.dotsPerInch);
    }
    const auto job = m_job = std::make_shared<const Job>(Job{subject, Sheets(*subject, chosen)});
    const Sheets& sheets = job->sheets;
    if (m_width)
        showValue(m_width, sheets.pageSize().width() / inch.value * chosen.dotsPerInch);
    if (m_page) {
        const QSignalBlocker quiet(m_page);
        m_page->setMaximum(sheets.pageCount());
        //: %1 is the field in which the number is typed
        const QString words = tr("Page %1 of %2").arg("\n", QLocale().toString(sheets.pageCount()));
        m_page->setPrefix(words.section('\n', 0, 0));
        m_page->setSuffix(words.section('\n', 1));
        m_page->setEnabled(sheets.pageCount() > 1);
        pageLayoutOf(sheets);
    }
    const auto draw = [job, page = m_page ? m_page->value() - 1 : 0](double zoom, QRect pixels,
                                                                     Progress& progress) {
        PrintSetup shown = job->sheets.setup();
        shown.dotsPerInch = pointsPerInch * zoom;
        const Plate plate(*job->subject, shown);
        return pictureOf(pixels, pagePainter(job->sheets, page, plate, progress));
    };
    const int format = std::max(0, int(m_medium) - 1);
    return {summaryOf(sheets),
            {sheets.pageSize() * (pointsPerInch / inch.value), draw},
            std::array{tr("PDF documents (*.pdf)"), tr("PNG pictures (*.png)"),
                       tr("SVG drawings (*.svg)")}[format],
            std::array{".pdf", ".png", ".svg"}[format],
            [job, write = std::array{writePdf, writePng, writeSvg}[format]](
                const QString& path, Progress& progress) { write(job->sheets, path, progress); }};
}

QString PrintDialog::summaryOf(const Sheets& sheets) const
{
    const auto sized = [](const QString& sentence, QSizeF size) {
        return sentence.arg(qRound(size.width())).arg(qRound(size.height()));
    };
    QStringList lines{sized(tr("The map measures %L1 × %L2 mm."), sheets.mapSize())};
    if (m_medium == Medium::Png)
        lines << sized(tr("The picture is %L1 × %L2 pixels."), pictureSizeOf(sheets));
    else if (!sheets.isTiled())
        lines << sized(tr("It is on one page of %L1 × %L2 mm."), sheets.pageSize());
    else
        lines << (sheets.hasKeyPage()
                      ? tr("It takes %L1 × %L2 sheets, after a page with their index and the legend.")
                      : tr("It takes %L1 × %L2 sheets."))
                     .arg(sheets.tiles().columns)
                     .arg(sheets.tiles().rows);
    if (m_medium == Medium::Pdf)
        lines << tr("Print it at 100%, and not fitted to the page.");
    return lines.join(' ');
}

QString PrintDialog::carryOut(const Plan& plan)
{
    return m_medium == Medium::Printer ? print() : ExportDialog::carryOut(plan);
}

QString PrintDialog::print()
{
    const auto job = m_job;
    const Sheets& sheets = job->sheets;
    const QPageLayout layout = pageLayoutOf(sheets);
    QPrinter printer(QPrinter::HighResolution);
    printer.setDocName(job->subject->title);
    printer.setFullPage(true);
    printer.setPageSize(layout.pageSize());
    printer.setPageOrientation(layout.orientation());
    QPrintDialog dialog(&printer, this);
    dialog.setMinMax(1, sheets.pageCount());
    if (dialog.exec() != QDialog::Accepted)
        return {};
    printer.setFullPage(true);
    // Shrinking to fit would lose the scale, so smaller paper is refused.
    const QSizeF paper = printer.pageLayout().fullRect(QPageLayout::Millimeter).size();
    if (paper.width() + 1 < sheets.pageSize().width() || paper.height() + 1 < sheets.pageSize().height()) {
        showError(this, tr("The map was not printed."),
                  tr("The printer's paper is %L1 × %L2 mm, which is too small for these pages. Choose the "
                     "same paper and orientation in both dialogs.")
                      .arg(qRound(paper.width()))
                      .arg(qRound(paper.height())));
        return {};
    }
    QList<int> pages;
    for (int page = 0; page < sheets.pageCount(); ++page)
        if (printer.printRange() != QPrinter::PageRange || printer.pageRanges().contains(page + 1))
            pages << page;
    if (printer.pageOrder() == QPrinter::LastPageFirst)
        std::ranges::reverse(pages);
    const QList<int> once = pages;
    for (int copy = 1; copy < printer.copyCount() && !printer.supportsMultipleCopies(); ++copy)
        pages << once;
    return runWaiting(this, tr("Printing…"), tr("The map was not printed."),
                      [&](Progress& progress) { printPages(printer, sheets, pages, progress); })
               ? tr("Pages printed: %L1").arg(once.size())
               : QString();
}

} // namespace defilade
