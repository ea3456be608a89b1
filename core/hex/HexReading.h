#pragma once

#include "core/hex/HexBoard.h"

namespace defilade {

/// The ruling on one line, with its working.
struct HexReading {
    HexLine line;
    HexRuling ruling;
    HexEvidence evidence;
    QString verdict;         ///< such as "Blind hex at range 7"
    QStringList explanation; ///< never empty; what decided it comes first
};

/// The map's edge cuts some hexes short of their centres, and their cells go to the nearest on the board.
/// Throws an Error for a cell further off than that.
Hex hexOf(Cell cell, const HexFrame& frame, const HexExtent& extent);
/// All that must be surveyed to judge the line.
std::vector<Hex> hexesAlong(Hex from, Hex to, const HexExtent& extent);

/// Both ends are on the board. Each stands on the nearest floor that its hex and the rules have.
HexReading readHexLine(const HexMap& map, HexLine line, const HexRuleSet& rules, const RuleOptions& options);

/// Between the hexes that hold two cells, at ground level, on the map's board or else on the rule set's own
/// preset. Only the hexes on the line are derived. Throws an Error for an unknown rule set, or a cell off
/// the board.
HexReading readHexLine(const Document& map, Cell from, Cell to, const QString& rules);

} // namespace defilade
