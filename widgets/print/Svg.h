#pragma once

#include "widgets/print/Sheets.h"

namespace defilade {

/// The first page, at its true size, in layers that Inkscape and Illustrator list by name.
void writeSvg(const Sheets& sheets, const QString& path, Progress& progress);

} // namespace defilade
