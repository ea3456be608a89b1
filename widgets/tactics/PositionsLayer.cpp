#include "widgets/tactics/PositionsLayer.h"

#include "widgets/panels/PageParts.h"
#include "widgets/scene/TacticsInk.h"
#include "widgets/tactics/ChecksLayer.h"
#include "widgets/view/Sketch.h"

#include <QLocale>

namespace defilade {
namespace {

using Glyph = Sketch::Badge::Glyph;

QColor tintFor(double share)
{
    return faded(colourOf(Exposure::HullDown).lighter(int(150 - 55 * share)),
                 share == 0 ? 0 : int(45 + 200 * share));
}

} // namespace

PositionsLayer::PositionsLayer(const Session& session, const LivePositions& positions)
    : MapLayer(tr("Hull-down search")), m_session(session), m_positions(positions)
{
    connect(&positions, &LivePositions::changed, this, [this] {
        Q_EMIT tintChanged();
        Q_EMIT sketchChanged();
    });
}

void PositionsLayer::tint(QPainter& painter, CellRect area, const MapScale& scale) const
{
    const auto& found = m_positions.found();
    if (!found || found->shares.size() != m_session.document().size())
        return;
    std::array<QRgb, 256> tints{};
    for (int code = 1; code < 256; ++code)
        tints[code] = qPremultiply(tintFor(code / 255.0).rgba());
    tintCells(painter, area, scale, [&](Cell cell) { return tints[found->shares.at(cell)]; });
}

void PositionsLayer::sketch(Sketch& sketch, const Viewpoint& view) const
{
    if (view.isAtEyeLevel())
        return;
    const Terrain& terrain = m_session.terrain();
    const PositionSearch search = m_positions.search();
    const QColor blue = colourOf(Exposure::HullDown);
    const auto spotAt = [&](Cell cell) { return spotOn(terrain, centreOf(cell)); };
    sketchPlace(sketch, terrain, search.area, blue, 1.6, 8);
    sketchPlace(sketch, terrain, search.threat, ink::enemy, 1.8);
    if (!search.threat.isEmpty())
        sketch.badges.push_back({spotAt(search.threat.middle()), Glyph::Vehicle, ink::enemy});
    if (!m_positions.found())
        return;
    int rank = 0;
    for (const Position& position : m_positions.found()->best) {
        const Spot spot = spotAt(position.cell);
        const QString number = QLocale().toString(++rank);
        if (&position != m_positions.selected()) {
            sketch.badges.push_back({spot, Glyph::Knob, blue});
            sketch.captions.push_back({spot, number, {}, 6});
            continue;
        }
        sketch.addHaloed({{spotOf(terrain, {position.cell, 25_dm}), spotOf(terrain, {position.faces, 25_dm})},
                          blue,
                          2,
                          0,
                          true});
        if (position.reverseTo) {
            sketch.addHaloed({{spot, spotAt(*position.reverseTo)}, colourOf(Exposure::Hidden), 2.4});
            sketch.badges.push_back({spotAt(*position.reverseTo), Glyph::Knob, colourOf(Exposure::Hidden)});
        }
        sketch.badges.push_back({spot, Glyph::Vehicle, blue, true});
        sketch.captions.insert(
            sketch.captions.begin(),
            {spot, tr("%1: hull-down to %2").arg(number, percentText(position.hullDown)), blue, 18});
    }
}

QList<LegendRow> PositionsLayer::legend() const
{
    QList<LegendRow> rows;
    if (!m_positions.found() || m_positions.found()->best.empty())
        return rows;
    rows << LegendRow{tr("Hull-down to the threat")} << LegendRow::ofTint(tr("All of it"), tintFor(1));
    if (m_positions.found()->threats > 1)
        for (const double share : {0.5, 0.1})
            rows << LegendRow::ofTint(percentText(share), tintFor(share));
    return rows;
}

} // namespace defilade
