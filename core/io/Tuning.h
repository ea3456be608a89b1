#pragma once

#include "core/document/Document.h"

#include <QJsonValue>

namespace defilade {

/// Sets one figure by name, such as `cover.grove.height` to `8` or `curvature` to `on`. Letter case
/// doesn't matter. Throws an Error, and changes nothing, if the key or the value is wrong.
void tune(Document& map, const QString& key, const QString& value);

/// `json` with the leaf at the dotted `path` replaced by `text`, read as the type of what is there now.
QJsonValue withValue(const QJsonValue& json, const QString& path, const QString& text);

} // namespace defilade
