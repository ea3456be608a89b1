#include "widgets/tactics/ChecksLayer.h"

#include "widgets/scene/TacticsInk.h"
#include "widgets/view/Sketch.h"
#include "widgets/view/SketchPainter.h"

namespace defilade {
namespace {

using Glyph = Sketch::Badge::Glyph;

constexpr QColor gained(0x00, 0xb4, 0xe6, 190);
constexpr QColor lost(0xd8, 0x1b, 0x8c, 175);
constexpr QColor viewers(0x22, 0x26, 0x2c, 60);
constexpr QColor unseen(0x23, 0x28, 0x3c, 140);
constexpr QColor seen(0xff, 0x8c, 0x1a, 215);

/// Past this, the lines would hide the map.
constexpr int mostDrawn = 300;
constexpr int mostNamed = 3;

QColor colourOf(const Verdict* verdict)
{
    return !verdict ? plateText : verdict->passes ? ink::passing : ink::failing;
}

} // namespace

void sketchPlace(Sketch& sketch, const Terrain& terrain, const Place& place, const QColor& colour,
                 double width, double dash)
{
    if (!place.isPoint())
        for (const auto& outline : place.outlines())
            sketch.addHaloed({draped(terrain, outline), colour, width, dash}, 1.2);
}

ChecksLayer::ChecksLayer(Session& session)
    : MapLayer(tr("Sight checks")),
      m_session(session),
      m_checks(LiveChecks::of(session)),
      m_trial(HeightTrial::of(session))
{
    connect(&m_checks, &LiveChecks::changed, this, &ChecksLayer::follow);
    connect(&m_trial, &HeightTrial::changed, this, &ChecksLayer::follow);
}

void ChecksLayer::setShowsAll(bool shows)
{
    m_showsAll = shows;
    Q_EMIT sketchChanged();
}

void ChecksLayer::follow()
{
    m_places.reset();
    if (const Verdict* verdict = m_checks.verdictOn(m_checks.selected()))
        if (const Check& check = m_checks.checks().at(m_checks.selected()); !check.isLine()) {
            m_places.emplace(m_session.document().size(), 0);
            for (const CellRect part : check.from.place.parts())
                m_places->fill(part, 1);
            for (const CellRect part : check.to.place.parts())
                m_places->fill(part, 2);
            for (const Cell cell : verdict->seen)
                m_places->set(cell, 3);
        }
    if (const bool tints = tinting() != Tinting::None; std::exchange(m_wasTinting, tints) || tints)
        Q_EMIT tintChanged();
    Q_EMIT sketchChanged();
}

MapLayer::Tinting ChecksLayer::tinting() const
{
    return m_places || m_trial.shift() ? Tinting::ByCell : Tinting::None;
}

void ChecksLayer::tint(QPainter& painter, CellRect area, const MapScale& scale) const
{
    const auto wash = [&](const Raster<std::uint8_t>& codes, const std::vector<QColor>& colours) {
        std::array<QRgb, 4> tints{};
        std::ranges::transform(colours, tints.begin() + 1,
                               [](const QColor& colour) { return qPremultiply(colour.rgba()); });
        if (codes.size() == m_session.document().size())
            tintCells(painter, area, scale, [&](Cell cell) { return tints[codes.at(cell)]; });
    };
    if (m_trial.shift())
        wash(m_trial.shift()->codes, {gained, lost});
    if (m_places)
        wash(*m_places, {viewers, unseen, seen});
}

void ChecksLayer::sketch(Sketch& sketch, const Viewpoint& view) const
{
    if (view.isAtEyeLevel())
        return;
    const Terrain& terrain = m_session.terrain();
    std::vector<CheckId> flipped = m_trial.flippedTo(false);
    flipped.append_range(m_trial.flippedTo(true));
    std::ranges::sort(flipped);
    int drawn = 0;
    int named = 0;
    for (const auto& [id, verdict] : m_checks.verdicts()) {
        const bool hasFlipped = std::ranges::binary_search(flipped, id);
        if (!m_checks.checks().contains(id) ||
            (verdict.passes && !hasFlipped && (!m_showsAll || m_checks.reading())) || ++drawn > mostDrawn)
            continue;
        const Check& check = m_checks.checks().at(id);
        const QColor colour = colourOf(&verdict);
        const Spot from = spotOf(terrain, {verdict.line.from, 25_dm});
        const Spot to = spotOf(terrain, {verdict.line.to, 25_dm});
        if (hasFlipped)
            sketch.captions.insert(
                sketch.captions.begin(),
                {between(from, to, 0.5),
                 (verdict.passes ? tr("Now passes: %1") : tr("Now fails: %1")).arg(check.title()), colour});
        if (id == m_checks.selected())
            continue;
        if (!verdict.passes && !hasFlipped && ++named <= mostNamed)
            sketch.captions.push_back({between(from, to, 0.25), tr("Fails: %1").arg(check.title()), colour});
        const double width = hasFlipped ? 3.5 : verdict.passes ? 1.2 : 2;
        sketch.addHaloed({{from, to}, colour, width, check.must == Check::Must::NotSee ? 7.0 : 0.0, true},
                         1.2);
        for (const auto& [end, spot] : {std::pair(&check.from, from), {&check.to, to}}) {
            sketchPlace(sketch, terrain, end->place, colour, 1);
            if (end->place.isPoint())
                sketch.badges.insert(sketch.badges.begin(), {spot, Glyph::Knob, colour});
        }
    }
    if (m_checks.reading())
        sketchSelected(sketch);
}

void ChecksLayer::sketchSelected(Sketch& sketch) const
{
    const Terrain& terrain = m_session.terrain();
    const Check& check = m_checks.checks().at(m_checks.selected());
    const Verdict* verdict = m_checks.verdictOn(m_checks.selected());
    const LineReading& reading = *m_checks.reading();
    const QColor colour = colourOf(verdict);
    for (const CheckEnd* end : {&check.from, &check.to})
        sketchPlace(sketch, terrain, end->place, colour, end->place.parts().size() > 4 ? 1 : 2);

    const Spot eye = spotOf(terrain, reading.eye);
    const Spot target = spotOf(terrain, {reading.targetCell, reading.target.top});
    const bool isHex = !check.rules.isEmpty() && verdict;
    const auto screen = isHex ? std::nullopt : reading.screen;
    const Spot stop = screen ? between(eye, target, screen->distance / reading.ray.length) : target;
    sketch.addHaloed({{eye, stop}, colour, 3.2, isHex && verdict->seen.empty() ? 9.0 : 0.0, true}, 2.4);
    if (screen) {
        sketch.addHaloed({{stop, target}, colour, 2.4, reading.ray.isClear() ? 0.0 : 9.0, true}, 2.4);
        sketch.badges.push_back({stop, Glyph::Block, plateText});
    }
    sketch.badges.push_back({eye, Glyph::Eye, colour, true});
    sketch.badges.push_back({target, Glyph::Target, colour, true});
    sketch.captions.insert(sketch.captions.begin(),
                           {stop, isHex ? verdict->remark : verdictOf(reading, terrain), colour, 16});
}

QList<LegendRow> ChecksLayer::legend() const
{
    QList<LegendRow> rows;
    if (const auto& shift = m_trial.shift()) {
        const auto hectares = [&](int code) { return double(shift->tally[code]) / 100; };
        rows << LegendRow{m_trial.viewersName()}
             << LegendRow::ofTint(tr("Gained: %L1 ha").arg(hectares(HeightTrial::Shift::Gained), 0, 'f', 1),
                                  gained)
             << LegendRow::ofTint(tr("Lost: %L1 ha").arg(hectares(HeightTrial::Shift::Lost), 0, 'f', 1),
                                  lost);
    }
    if (m_places)
        rows << LegendRow::ofTint(tr("Target, seen"), seen)
             << LegendRow::ofTint(tr("Target, not seen"), unseen);
    return rows;
}

} // namespace defilade
