#include "core/hex/HexReading.h"

#include "core/document/Document.h"
#include "core/hex/HexSurvey.h"
#include "core/hex/HexTrace.h"
#include "core/hex/HexWords.h"
#include "core/terrain/Error.h"

#include <QCoreApplication>

namespace defilade {
namespace {

/// The map's edge cuts some hexes short of their centres, and their cells go to the nearest on the board.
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

} // namespace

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
    const HexTrace trace(hexOf(from, frame, extent), hexOf(to, frame, extent));
    std::vector<Hex> hexes{trace.from()};
    if (trace.range() > 0)
        hexes.push_back(trace.to());
    for (const HexStep& step : trace.steps())
        for (const Hex hex : {step.main, step.other})
            if (extent.has(hex))
                hexes.push_back(hex);
    return readHexLine(HexSurvey(map.terrain(), board, hexes).map(), {{trace.from()}, {trace.to()}}, ruleSet,
                       board.options);
}

} // namespace defilade
