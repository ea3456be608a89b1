#pragma once

#include "core/tactics/Judge.h"

/// Checks as CSV; see docs/checks.md.
namespace defilade {

/// Throws an Error that names the file, the line and the column.
std::vector<Check> readCheckTable(const QString& path, const Document& map);

/// With each check's verdict in its last columns. It reads back as the same checks.
QString checkTableOf(const Document& map, const std::map<CheckId, Verdict>& verdicts);

/// `COL,ROW` for a cell and `COL,ROW:COL,ROW` for a rectangle, several parted by spaces or semicolons.
Place parsePlace(const QString& text, MapSize size);

} // namespace defilade
