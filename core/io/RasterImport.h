#pragma once

#include "core/document/Document.h"

namespace defilade {

struct ImportFiles {
    QString elevation;
    QString cover;      ///< optional
    QString structures; ///< optional
};

/// Takes rasters that are already on a 10 m grid, cell for cell.
Document importRasters(const ImportFiles& files);

} // namespace defilade
