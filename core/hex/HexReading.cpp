#include "core/hex/HexReading.h"

#include "core/document/Document.h"
#include "core/hex/HexSurvey.h"
#include "core/hex/HexTrace.h"
#include "core/hex/HexWords.h"
#include "core/terrain/Error.h"

#include <QCoreApplication>

namespace defilade {

Hex hexOf(Cell cell, const HexFrame& frame, const HexExtent& extent)
{
    const Hex own = frame.hexAt(centreOf(cell));
    if (extent.has(own))
        return own;
    std::vector<Hex> neighbours;
    for (int side = 0; side < hexSides; ++side)
        if (extent.has(neighbourOf(own, side)))
            neighbours.push_back(neighbourOf(own, side));
    if (neighbours.empty())
        throw Error(QCoreApplication::translate("HexReading", "cell %1,%2 is off the hex board")
                        .arg(cell.col)
                        .arg(cell.row));
    return std::ranges::min(neighbours, {},
                            [&](Hex hex) { return distance(frame.centreOf(hex), centreOf(cell)); });
}

std::vector<Hex> hexesAlong(Hex from, Hex to, const HexExtent& extent)
{
    std::vector<Hex> hexes{from};
    if (to != from)
        hexes.push_back(to);
    for (const HexStep& step : HexTrace(from, to).steps())
        for (const Hex hex : {step.main, step.other})
            if (extent.has(hex))
                hexes.push_back(hex);
    return hexes;
}

HexReading readHexLine(const HexMap& map, HexLine line, const HexRuleSet& rules, const RuleOptions& options)
{
    for (HexEnd* end : {&line.from, &line.to})
        *end = rules.hasFloors ? map.clamped(*end) : HexEnd{end->hex};
    HexReading reading{line};
    reading.ruling = rules.judge(map, line.from, line.to, options, &reading.evidence);
    reading.verdict = verdictOf(reading.ruling);
    reading.explanation = explanationOf(reading.ruling, reading.evidence);
    return reading;
}

HexReading readHexLine(const Document& map, Cell from, Cell to, const QString& rules)
{
    const HexRuleSet& ruleSet = hexRuleSet(rules);
    const HexBoard board = boardOf(map, ruleSet.preset);
    const HexFrame frame(board.layout);
    const HexExtent extent(board, map.size());
    const HexLine line{{hexOf(from, frame, extent)}, {hexOf(to, frame, extent)}};
    const HexSurvey survey(map.terrain(), board, hexesAlong(line.from.hex, line.to.hex, extent));
    return readHexLine(survey.map(), line, ruleSet, board.options);
}

} // namespace defilade
