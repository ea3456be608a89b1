#pragma once

#include "core/terrain/Catalogue.h"

namespace defilade {

/// From a catalogue's own JSON file, or from a map. Throws an Error that names the file.
Catalogue importCatalogue(const QString& path);
void exportCatalogue(const Catalogue& catalogue, const QString& path);

} // namespace defilade
