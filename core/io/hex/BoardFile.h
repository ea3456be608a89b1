#pragma once

#include "core/hex/LooseBoard.h"

#include <QJsonObject>

/// A board as JSON; see docs/hex-boards.md. Errors name the entry at fault.
namespace defilade {

/// A board with no `size` reaches as far as the hexes that it names, and those of `alsoNamed` that it can.
LooseBoard boardFromJson(const QJsonObject& json, const QStringList& alsoNamed = {});
/// With a hex or hexside to a line.
QByteArray boardToJson(const LooseBoard& board);

// Their errors name the file too.
LooseBoard openBoard(const QString& path, const QStringList& alsoNamed = {});
void saveBoard(const LooseBoard& board, const QString& path);

/// By its name or, failing that, by how it begins.
bool isBoardFile(const QString& path);

} // namespace defilade
