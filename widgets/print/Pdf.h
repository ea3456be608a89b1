#pragma once

#include "widgets/print/Sheets.h"

#include <QPageLayout>

class QPagedPaintDevice;

namespace defilade {

/// The whole of the page, with no margins. Throws if it is larger than a PDF's can be.
QPageLayout pageLayoutOf(const Sheets& sheets);
/// Onto a printer or a PDF whose origin is the corner of its paper.
void printPages(QPagedPaintDevice& device, const Sheets& sheets, const QList<int>& pages, Progress& progress);
void writePdf(const Sheets& sheets, const QString& path, Progress& progress);

} // namespace defilade
