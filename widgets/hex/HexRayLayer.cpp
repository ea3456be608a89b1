#include "widgets/hex/HexRayLayer.h"

#include "core/edit/hex/HexOverlay.h"
#include "core/hex/HexTrace.h"
#include "core/hex/HexWords.h"
#include "widgets/cartography/HexStyle.h"
#include "widgets/cartography/Ink.h"
#include "widgets/scene/HexInk.h"
#include "widgets/scene/HexOverlayLayer.h"
#include "widgets/view/Sketch.h"

#include <QPainter>

namespace defilade {
namespace {

using Glyph = Sketch::Badge::Glyph;

constexpr QColor crossedWash(255, 255, 255, 85);
constexpr QColor slopeInk(0x00, 0x8f, 0x6b);
constexpr int markedAlpha = 110;

/// The hexes whose terrain or ground has that effect.
std::vector<Hex> hexesThat(HexReason effect, const HexEvidence& evidence)
{
    std::vector<Hex> hexes;
    for (const HexEvidence::Finding& finding : evidence.findings)
        if (finding.effect == effect && finding.hex)
            hexes.push_back(*finding.hex);
    return hexes;
}

} // namespace

HexRayLayer::HexRayLayer(const LiveBoard& board, const HexOverlay& overlay)
    : MapLayer(tr("Hex sight line")), m_board(board), m_overlay(overlay)
{
    connect(&overlay, &HexOverlay::changed, this, [this] {
        if (std::exchange(m_hadLine, m_board.reading().has_value()) || m_hadLine) {
            Q_EMIT tintChanged();
            Q_EMIT sketchChanged();
        }
    });
}

MapLayer::Tinting HexRayLayer::tinting() const
{
    return m_board.reading() ? Tinting::Fine : Tinting::None;
}

void HexRayLayer::tint(QPainter& painter, CellRect area, const MapScale& scale) const
{
    const HexReading& reading = *m_board.reading();
    const HexFrame& frame = m_board.survey()->frame();
    const HexRect within = frame.hexesOver(area);
    // Over an overlay, a second wash would change what its colours mean.
    const bool washes = m_overlay.kind() == HexOverlay::Kind::None;
    painter.setRenderHint(QPainter::Antialiasing);
    const auto mark = [&](Hex hex, const QColor& wash, const QColor& edge, double width,
                          Qt::PenStyle style = Qt::SolidLine) {
        if (!within.contains(hex) || !m_board.survey()->map().has(hex))
            return;
        painter.setPen(QPen(edge, width * scale.pixelsPerPoint, style));
        painter.setBrush(washes ? QBrush(wash) : QBrush());
        painter.drawPolygon(hexPolygon(frame, hex, scale, 0.94));
    };
    const QColor edge = washes ? faded(hexink::blocked, 170) : QColor(255, 255, 255, 220);
    for (const HexEnd end : {reading.line.from, reading.line.to})
        mark(end.hex, crossedWash, edge, 1.6);
    for (const HexStep& step : HexTrace(reading.line.from.hex, reading.line.to.hex).steps()) {
        // A hex that the line only grazes is dotted.
        mark(step.main, crossedWash, edge, 1, step.contact == Contact::Edge ? Qt::DotLine : Qt::SolidLine);
        if (step.contact != Contact::None)
            mark(step.other, step.contact == Contact::Corner ? QColor(Qt::transparent) : crossedWash, edge, 1,
                 step.contact == Contact::Through ? Qt::SolidLine : Qt::DotLine);
    }
    for (const Hex hex : hexesThat(HexReason::Hindrance, reading.evidence))
        mark(hex, faded(hexink::hindered, markedAlpha), hexink::hindered, 1.8);
    for (const Hex hex : reading.evidence.blindHexes)
        mark(hex, faded(hexink::blind, markedAlpha), hexink::blind, 1.8);
    for (const Hex hex : hexesThat(HexReason::Obstacle, reading.evidence))
        mark(hex, faded(hexink::blocked, markedAlpha), hexink::blocked, 1.8);
    for (const Hex hex : hexesThat(HexReason::Hindrance, reading.evidence))
        if (washes && within.contains(hex))
            writeHindrance(painter, frame, hex, scale, 1);
}

void HexRayLayer::sketch(Sketch& sketch, const Viewpoint& view) const
{
    if (!m_board.reading() || view.isAtEyeLevel())
        return;
    const auto& [line, ruling, evidence, verdict, explanation] = *m_board.reading();
    const Terrain& terrain = m_board.session().terrain();
    const HexFrame& frame = m_board.survey()->frame();
    const auto spotAt = [&](HexEnd end) {
        return Spot{frame.centreOf(end.hex),
                    spotOf(terrain, sightEndOf(end, *m_board.board(), frame, terrain.size())).altitude};
    };
    const auto trace = [&](HexEdge edge, const QColor& colour) {
        sketch.addHaloed(
            {draped(terrain, {frame.cornerOf(edge.hex, edge.side), frame.cornerOf(edge.hex, edge.side + 1)}),
             colour, 3});
    };
    for (const HexEdge slope : evidence.slopes)
        trace(slope, ruling.reason == HexReason::Slope ? hexink::blocked : slopeInk);
    for (const HexEdge wall : evidence.walls)
        trace(wall, hexink::blocked);

    const std::array ends{line.from, line.to};
    const std::array spots{spotAt(line.from), spotAt(line.to)};
    const QColor colour = hexink::of(ruling);
    if (ruling.range > 0)
        sketch.addHaloed(
            {{spots[0], spots[1]}, colour, ruling.isClear() ? 3.2 : 2.4, ruling.isClear() ? 0.0 : 9.0, true});
    if (line.from != line.to) {
        sketch.badges.push_back({spots[1], Glyph::Target, colour});
        sketch.captions.insert(sketch.captions.begin(), {spots[1], verdict, colour, 18});
    }
    sketch.badges.push_back({spots[0], Glyph::Eye, hexink::blocked});
    for (const int end : {0, 1})
        if (evidence.isUpSlope[end])
            sketch.captions.push_back(
                {spots[end], tr("Up-slope: %1").arg(levelText(evidence.heights[end])), slopeInk, 18});
        else if (ends[end].floor != 0)
            sketch.captions.push_back(
                {spots[end], floorName(m_board.survey()->map()[ends[end].hex], ends[end].floor), {}, 18});

    const auto spotIn = [&](Hex hex) { return spotOn(terrain, frame.centreOf(hex)); };
    std::vector<Hex> culprits = hexesThat(ruling.reason, evidence);
    if ((ruling.reason == HexReason::Obstacle || ruling.reason == HexReason::Blind) && !culprits.empty())
        sketch.badges.push_back({spotIn(culprits.front()), Glyph::Block, colour});
    if (ruling.reason == HexReason::Wall || ruling.reason == HexReason::Slope)
        sketch.badges.push_back(
            {spotOn(terrain,
                    frame.middleOf(
                        (ruling.reason == HexReason::Wall ? evidence.walls : evidence.slopes).front())),
             Glyph::Block, colour});
}

QList<LegendRow> HexRayLayer::legend() const
{
    if (!m_board.reading() || m_board.reading()->ruling.range == 0 ||
        m_overlay.kind() != HexOverlay::Kind::None)
        return {};
    const HexEvidence& evidence = m_board.reading()->evidence;
    QList<LegendRow> rows{{hexRuleSet(m_board.board()->rules).name},
                          {tr("Hex crossed"), QPen(faded(hexink::blocked, 170), 1.5)}};
    if (!hexesThat(HexReason::Hindrance, evidence).empty())
        rows << LegendRow::ofTint(tr("Hindrance"), faded(hexink::hindered, markedAlpha));
    if (!evidence.blindHexes.empty())
        rows << LegendRow::ofTint(tr("Blind hex"), faded(hexink::blind, markedAlpha));
    if (!hexesThat(HexReason::Obstacle, evidence).empty())
        rows << LegendRow::ofTint(tr("Obstacle"), faded(hexink::blocked, markedAlpha));
    return rows;
}

} // namespace defilade
