#pragma once

#include "core/edit/Session.h"

#include <QImage>

namespace defilade {

/// For a file dialog.
QString tracingFilter();
/// Makes the file the map's tracing image: where it says that it lies, or else fitted to the map.
bool adoptTracing(Session& session, const QString& path);
/// Null if the bytes are not a PNG or JPEG within the limit.
QImage decodeTracing(const QByteArray& picture);

} // namespace defilade
