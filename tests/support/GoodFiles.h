#pragma once

#include "core/document/Document.h"

#include <QDir>

/// A small, good file of each kind that Defilade reads, and the ways in which files go bad.
namespace defilade::test {

/// 24 × 20 cells, with a little of everything that a map can carry. There is a building at 5,5.
Document mapWithEverything();

/// map.defilade, board.json, catalogue.json, rules.json, lines.csv (both checks and pairs), ground.tif,
/// codes.tif, roads.osm, roads.geojson, heights.raw and picture.png.
void writeGoodFiles(const QDir& folder);

/// The names that `spoil` knows.
QStringList waysToSpoil();
/// Makes a bad file beside a good one, with its suffix, and returns its name. The large ones take no room.
QString spoil(const QDir& folder, const QString& goodName, const QString& way);

} // namespace defilade::test
