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

/// Both ends are on the board. Each stands on the nearest floor that its hex and the rules have.
HexReading readHexLine(const HexMap& map, HexLine line, const HexRuleSet& rules, const RuleOptions& options);

/// Between the hexes that hold two cells, at ground level, on the map's board or else on the rule set's own
/// preset. Only the hexes on the line are derived. Throws an Error for an unknown rule set, or a cell off
/// the board.
HexReading readHexLine(const Document& map, Cell from, Cell to, const QString& rules);

} // namespace defilade
