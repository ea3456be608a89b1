#pragma once

#include "core/document/Document.h"

#include <QJsonObject>

namespace defilade {

/// Everything in a map but its rasters and catalogue.
QJsonObject contentsToJson(const Document& document);
/// Puts them into a document that has its rasters and catalogue, checking each against those.
void readContents(const QJsonObject& json, Document& document);

} // namespace defilade
