#pragma once

#include "core/hex/HexBoard.h"

#include <QJsonObject>

namespace defilade {

/// All of a board but its overrides and its line: the same in a map's file and in a board's.
QJsonObject settingsToJson(const HexBoard& board);
/// Checks and takes the settings that are there, and leaves the rest as they are.
void readSettings(const QJsonValue& json, HexBoard& board);

/// Sets one by name, such as `slope_rule` to `strict`. Throws an Error that lists the names.
void setOption(HexBoard& board, const QString& key, const QString& value);

/// The terrains that can fill a hex, as files spell them.
QStringList hexTerrainKeys();

} // namespace defilade
