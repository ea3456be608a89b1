#include "widgets/scene/MovementLayer.h"

#include "widgets/scene/TacticsInk.h"
#include "widgets/view/Sketch.h"

#include <set>

namespace defilade {
namespace {

using Glyph = Sketch::Badge::Glyph;
using Wash = LiveMovement::Wash;

constexpr QColor barred(0x22, 0x1c, 0x28, 215);
constexpr QColor steep(0x4a, 0x3c, 0x8c, 190);
constexpr QColor inSight(0xc0, 0x14, 0x3c, 70);

/// From deep red through yellow to teal for a road, so that open ground is the palest.
QRgb tintForSpeed(double speed)
{
    struct Stop {
        double speed;
        QRgb tint;
    };
    constexpr std::array<Stop, 6> stops{{{0.15, qRgba(150, 20, 50, 185)},
                                         {0.35, qRgba(215, 70, 40, 170)},
                                         {0.5, qRgba(245, 145, 40, 155)},
                                         {0.8, qRgba(250, 220, 80, 130)},
                                         {1, qRgba(215, 240, 200, 110)},
                                         {1.5, qRgba(0, 135, 135, 235)}}};
    if (speed == 0)
        return barred.rgba();
    const auto above = std::ranges::find_if(stops.begin() + 1, stops.end() - 1,
                                            [&](const Stop& stop) { return speed <= stop.speed; });
    const double share = std::clamp((speed - above[-1].speed) / (above->speed - above[-1].speed), 0.0, 1.0);
    return blended(above[-1].tint, above->tint, share);
}

QRgb tintForBog(double chance)
{
    const double depth = std::min(1.0, std::sqrt(chance / 0.1));
    return chance == 0 ? 0
                       : qRgba(int(90 - 70 * depth), int(190 - 160 * depth), int(235 - 95 * depth),
                               int(115 + 100 * depth));
}

QRgb tintForBand(int band)
{
    constexpr std::array<QRgb, LiveMovement::reachBands + 1> tints{
        0, qRgba(80, 20, 150, 175), qRgba(125, 70, 195, 150), qRgba(165, 125, 220, 135),
        qRgba(205, 180, 240, 135)};
    return tints[band];
}

/// Whether the grade bars some step from a cell that is otherwise open.
bool isSteep(const Terrain& terrain, const Vehicle& vehicle, Cell cell)
{
    return std::any_of(Going::directions.begin(), Going::directions.begin() + 4, [&](Cell step) {
        return terrain.size().contains(cell + step) && isTooSteep(terrain, vehicle, cell, cell + step);
    });
}

/// Short, since it lies over the route; the panel says the rest.
QString captionOf(const Route& route)
{
    if (!route.isFound())
        return summaryOf(route);
    const QString time = durationText(route.seconds);
    return route.bogChance > 0
               ? MovementLayer::tr("%1, bogs %L2%").arg(time).arg(100 * route.bogChance, 0, 'f', 1)
               : time;
}

} // namespace

QString nameOf(Wash wash)
{
    return std::array{MovementLayer::tr("Nothing more"), MovementLayer::tr("Going"),
                      MovementLayer::tr("Bog risk"), MovementLayer::tr("Ground in reach"),
                      MovementLayer::tr("What the enemy sees")}[int(wash)];
}

MovementLayer::MovementLayer(const Session& session, const LiveMovement& movement)
    : MapLayer(tr("Movement")), m_session(session), m_movement(movement)
{
    connect(&movement, &LiveMovement::changed, this, [this] {
        if (const bool tints = tinting() != Tinting::None; std::exchange(m_wasTinting, tints) || tints)
            Q_EMIT tintChanged();
        Q_EMIT sketchChanged();
    });
}

const Vehicle* MovementLayer::vehicle() const
{
    const Catalogue& catalogue = m_session.document().catalogue();
    const auto& vehicle = catalogue[vehicleCode(m_movement.plan().unit, catalogue)].vehicle;
    return vehicle ? &*vehicle : nullptr;
}

MapLayer::Tinting MovementLayer::tinting() const
{
    return m_movement.wash() == Wash::None || !vehicle() ? Tinting::None : Tinting::ByCell;
}

void MovementLayer::tint(QPainter& painter, CellRect area, const MapScale& scale) const
{
    const Terrain& terrain = m_session.terrain();
    const LiveMovement::Answer& answer = m_movement.answer();
    const auto wash = [&](const auto& tintAt) {
        tintCells(painter, area, scale, [&](Cell cell) { return qPremultiply(tintAt(cell)); });
    };
    const Vehicle* driven = vehicle();
    if (m_movement.wash() == Wash::Going && driven)
        wash([&](Cell cell) {
            const double speed = speedAt(terrain, cell);
            return speed > 0 && isSteep(terrain, *driven, cell) ? steep.rgba() : tintForSpeed(speed);
        });
    else if (m_movement.wash() == Wash::BogRisk)
        wash([&, afterRain = m_movement.plan().afterRain](Cell cell) {
            return tintForBog(bogChanceAt(terrain, cell, afterRain));
        });
    else if (m_movement.wash() == Wash::Reach && answer.reach && answer.reach->size() == terrain.size())
        wash([&](Cell cell) { return tintForBand(answer.reach->at(cell)); });
    else if (m_movement.wash() == Wash::Watched && answer.watched && answer.watched->size() == terrain.size())
        wash([&](Cell cell) { return answer.watched->at(cell) > 0 ? inSight.rgba() : 0; });
}

void MovementLayer::sketch(Sketch& sketch, const Viewpoint& view) const
{
    if (view.isAtEyeLevel())
        return;
    const Terrain& terrain = m_session.terrain();
    const RoutePlan plan = m_movement.plan();
    const auto spotAt = [&](Cell cell) { return spotOn(terrain, centreOf(cell)); };
    if (const std::optional<Route>& route = m_movement.answer().route; route && plan.from && plan.to) {
        std::vector<Spot> way(route->cells.size());
        std::ranges::transform(route->cells, way.begin(), spotAt);
        if (!route->isFound())
            sketch.addHaloed(
                {draped(terrain, {centreOf(*plan.from), centreOf(*plan.to)}), ink::failing, 1.5, 6});
        else if (way.size() > 1)
            sketch.addHaloed({way, ink::route, 3.4}, 2.4);
        sketch.captions.insert(sketch.captions.begin(), {spotAt(*plan.to), captionOf(*route),
                                                         route->isFound() ? ink::route : ink::failing});

        std::vector<Route::Stretch> stretches = route->exposed;
        std::ranges::sort(stretches, std::greater(), &Route::Stretch::length);
        for (const Route::Stretch& stretch : stretches) {
            // From half a step before its first cell to half a step after its last.
            std::vector<Spot> seen{
                between(way[stretch.first], way[std::max(stretch.first, std::size_t{1}) - 1], 0.5)};
            seen.insert(seen.end(), &way[stretch.first], &way[stretch.last] + 1);
            seen.push_back(between(way[stretch.last], way[std::min(stretch.last + 1, way.size() - 1)], 0.5));
            sketch.strokes.push_back({seen, colourOf(Exposure::Exposed), 5.5});
            // A caption would hide a shorter one.
            if (&stretch - stretches.data() < 3 && stretch.length > view.pixelAt(seen.front()) * 70)
                sketch.captions.push_back(
                    {seen[seen.size() / 2],
                     tr("%1, %2").arg(distanceText(stretch.length), durationText(stretch.seconds)),
                     colourOf(Exposure::Exposed), 10});
        }
    }
    if (plan.from)
        sketch.badges.push_back({spotAt(*plan.from), Glyph::Vehicle, ink::route});
    if (plan.to)
        sketch.badges.push_back({spotAt(*plan.to), Glyph::Target, ink::route});
    for (const Cell observer : plan.observers)
        sketch.badges.push_back({spotAt(observer), Glyph::Eye, ink::enemy});
}

QList<LegendRow> MovementLayer::legend() const
{
    QList<LegendRow> rows = washLegend();
    if (!rows.isEmpty())
        rows.prepend({nameOf(m_movement.wash())});
    if (const auto& route = m_movement.answer().route; route && !route->exposed.empty())
        rows << LegendRow{tr("Route, hidden"), QPen(ink::route, 3.4, Qt::SolidLine, Qt::FlatCap)}
             << LegendRow{tr("Route, seen"),
                          QPen(colourOf(Exposure::Exposed), 5.5, Qt::SolidLine, Qt::FlatCap)};
    return rows;
}

QList<LegendRow> MovementLayer::washLegend() const
{
    constexpr int mostFigures = 6;
    QList<LegendRow> rows;
    const auto add = [&](const QString& name, QRgb tint) {
        rows << LegendRow::ofTint(name, QColor::fromRgba(tint));
    };

    std::set<double, std::greater<>> chances;
    for (const CoverType& cover : m_session.document().catalogue().covers) {

        chances.insert(cover.bogsOnlyAfterRain && !m_movement.plan().afterRain ? 0 : cover.bogChance);
    }
    if (m_movement.wash() == Wash::Going && vehicle()) {
        for (const double speed : {1.5, 1.0, 0.5, 0.2})
            add(tr("%L1 km/h").arg(speed * vehicle()->speedKmh, 0, 'g', 3), tintForSpeed(speed));
        add(tr("Grade over %L1%").arg(100 * vehicle()->steepestGrade), steep.rgba());
        add(tr("Barred"), barred.rgba());
    } else if (m_movement.wash() == Wash::BogRisk) {
        for (const double chance : chances)
            if (chance > 0 && rows.size() < mostFigures)
                add(tr("%L1% a cell").arg(100 * chance), tintForBog(chance));
    } else if (m_movement.wash() == Wash::Reach && m_movement.answer().reach) {
        for (int band = 1; band <= LiveMovement::reachBands; ++band)
            add(durationText(60.0 * m_movement.minutes() * band / LiveMovement::reachBands),
                tintForBand(band));
    } else if (m_movement.wash() == Wash::Watched && m_movement.answer().watched) {
        add(tr("The vehicle is seen"), inSight.rgba());
    }
    return rows;
}

QString MovementLayer::factAt(MapPoint place) const
{
    const Terrain& terrain = m_session.terrain();
    const Cell cell = terrain.size().clamped(cellAt(place));
    if (m_movement.wash() == Wash::BogRisk)
        return tr("bog risk %L1%").arg(100 * bogChanceAt(terrain, cell, m_movement.plan().afterRain));
    if (m_movement.wash() == Wash::Going && vehicle())
        return tr("%L1 km/h").arg(speedAt(terrain, cell) * vehicle()->speedKmh, 0, 'g', 3);
    return {};
}

} // namespace defilade
