#pragma once

#include "core/terrain/Terrain.h"

#include <QJsonObject>

namespace defilade {

/// What other programs are told of a structure, apart from where it is.
QJsonObject factsOf(const Terrain& terrain, StructureId id);

} // namespace defilade
