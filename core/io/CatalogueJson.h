#pragma once

#include "core/terrain/Catalogue.h"

#include <QJsonObject>

namespace defilade {

/// Types by name under `cover`, `structure` and `unit`, so that `cover.grove.height` is a path into it.
QJsonObject catalogueToJson(const Catalogue& catalogue);
/// Checks every figure.
Catalogue catalogueFromJson(const QJsonValue& json);

} // namespace defilade
