#include "widgets/cartography/StructureSymbols.h"

#include "core/terrain/Footprint.h"

#include <QPainter>
#include <QPainterPath>

namespace defilade {
namespace {

class SymbolPainter {
public:
    SymbolPainter(QPainter& painter, const Terrain& terrain, const MapScale& scale)
        : m_painter(painter),
          m_terrain(terrain),
          m_scale(scale),
          m_line(std::clamp(scale.pointsPerCell() * 0.12, 0.5, 1.2) * scale.pixelsPerPoint)
    {
    }

    void drawBuilding(const Structure& building, CellRect area)
    {
        const QColor colour = colourOf(m_terrain.catalogue()[building.kind].colour);
        const CellRect bounds = building.bounds();
        const bool isRuin = !building.standsAt(building.cells.front(), m_terrain.catalogue());
        m_painter.setOpacity(isRuin ? 0.22 : 1);
        if (building.cells.size() != std::size_t(bounds.width()) * bounds.height())
            drawIrregular(building, colour, area);
        else if (building.kind == StructureCode::Pillbox && building.cells.size() == 1)
            drawPillbox(m_scale.toPixels(centreOf(building.cells.front())), colour);
        else
            drawHouse(m_scale.toPixels(bounds), building.kind, colour);
        m_painter.setOpacity(1);
    }

    void drawBridge(const Structure& bridge)
    {
        const Span span = spanOf(bridge);
        const QLineF middle(m_scale.toPixels(span.from), m_scale.toPixels(span.to));
        const double length = middle.length();
        const double half =
            std::max(span.width / cellSize * m_scale.pixelsPerCell / 2, 2.4 * m_scale.pixelsPerPoint);
        const double wing = std::min(half * 0.8, m_scale.pixelsPerCell * 0.5 + m_scale.pixelsPerPoint);
        const bool stands = bridge.standsAt(bridge.cells.front(), m_terrain.catalogue());
        m_painter.save();
        m_painter.translate(middle.p1());
        m_painter.rotate(-middle.angle());
        if (stands)
            m_painter.fillRect(QRectF(0, -half, length, 2 * half),
                               colourOf(m_terrain.catalogue()[bridge.kind].colour));
        m_painter.setPen(QPen(colourOf(ink::outline), m_line * 1.2 + 0.6 * m_scale.pixelsPerPoint,
                              stands ? Qt::SolidLine : Qt::DotLine, Qt::RoundCap, Qt::RoundJoin));
        for (const double side : {-1.0, 1.0})
            m_painter.drawPolyline(QPolygonF({{-wing, side * (half + wing)},
                                              {0, side * half},
                                              {length, side * half},
                                              {length + wing, side * (half + wing)}}));
        m_painter.restore();
    }

    void drawWalls(CellRect area, const LeftOut& isLeftOut)
    {
        const Tracery tracery = traceWalls(m_terrain, area, isLeftOut);
        const double width = std::max(m_scale.pixelsPerCell * 0.24, 0.9 * m_scale.pixelsPerPoint);
        for (const bool isCasing : {true, false})
            for (const Tracery::Link& link : tracery.links) {
                const QColor colour =
                    colourOf(m_terrain.catalogue()[m_terrain.structureAt(link.cell)->kind].colour);
                if (isCasing && m_scale.showsCells()) // the whole cell blocks, so the whole cell is tinted
                    for (const Cell cell : {link.cell, link.other})
                        m_painter.fillRect(m_scale.toPixels(CellRect::of(cell)),
                                           QColor(colour.red(), colour.green(), colour.blue(), 28));
                m_painter.setPen(QPen(isCasing ? colourOf(ink::outline) : colour,
                                      width + (isCasing ? 1.4 * m_line : 0), Qt::SolidLine, Qt::RoundCap));
                const QPointF stub(link.from == link.to ? m_scale.pixelsPerCell * 0.3 : 0, 0);
                m_painter.drawLine(m_scale.toPixels(link.from) - stub, m_scale.toPixels(link.to) + stub);
            }
    }

    /// Rubble where it is down, and scorched holes, more with each round, where it still stands.
    void drawDamage(const Structure& structure, CellRect area)
    {
        const StructureType& type = m_terrain.catalogue()[structure.kind];
        const double size = std::max(m_scale.pixelsPerCell, 4 * m_scale.pixelsPerPoint);
        for (const Cell cell : structure.cells) {
            const double damage = double(structure.hitsAt(cell)) / type.roundsToDestroy;
            if (damage == 0 || !area.contains(cell))
                continue;
            const int pieces =
                damage >= 1 ? (type.form == StructureForm::Bridge ? 2 : 5) : 1 + int(damage * 3);
            for (int piece = 0; piece < pieces; ++piece) {
                const auto variety = [&](int which) { return varietyOf(cell, 4 * piece + which); };
                const QPointF at = m_scale.toPixels(
                    centreOf(cell) + MapPoint{variety(0) - 0.5, variety(1) - 0.5} * (damage >= 1 ? 7.5 : 5));
                if (damage >= 1)
                    drawShard(at, size * (0.11 + 0.09 * variety(2)), 360 * variety(3),
                              colourOf(type.colour).lighter(85 + 12 * piece));
                else
                    drawHole(at, size * (0.13 + 0.13 * damage), 360 * variety(3));
            }
        }
    }

private:
    void drawShard(QPointF at, double radius, double angle, const QColor& colour)
    {
        QPolygonF corners;
        for (const double turn : {0, 105, 170, 270})
            corners << at + QLineF::fromPolar(radius, angle + turn).p2();
        m_painter.setPen(QPen(colourOf(ink::outline), m_line * 0.7));
        m_painter.setBrush(colour);
        m_painter.drawPolygon(corners);
    }

    void drawHole(QPointF at, double radius, double angle)
    {
        QPolygonF burst;
        for (int point = 0; point < 12; ++point)
            burst << at + QLineF::fromPolar(radius * (point % 2 == 0 ? 1.25 : 0.6), angle + point * 30).p2();
        m_painter.setPen(QPen(QColor(0xf0, 0x7a, 0x1e), m_line * 0.8));
        m_painter.setBrush(QColor(0x1e, 0x1a, 0x18));
        m_painter.drawPolygon(burst);
    }

    QPen outline() const
    {
        return {colourOf(ink::outline), m_line, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin};
    }

    void drawHouse(QRectF box, StructureCode kind, const QColor& colour)
    {
        box -= QMarginsF(1, 1, 1, 1) * (m_scale.showsCells() ? m_line : m_scale.pixelsPerCell * 0.04);
        const double shadow = std::min(m_scale.pixelsPerCell * 0.2, 3 * m_scale.pixelsPerPoint);
        m_painter.fillRect(box.translated(shadow, shadow), QColor(40, 35, 50, 70));
        m_painter.fillRect(box, colour);
        m_painter.setBrush(Qt::NoBrush);
        if (m_scale.pointsPerCell() >= 4)
            drawRoof(box, kind, colour);
        m_painter.setPen(outline());
        m_painter.drawRect(box);
    }

    /// Marks that tell the materials apart without colour: a parapet, planks, or a ridge.
    void drawRoof(const QRectF& box, StructureCode kind, const QColor& colour)
    {
        if (kind == StructureCode::MudBrick || kind == StructureCode::Pillbox) {
            m_painter.fillRect(box - QMarginsF(1, 1, 1, 1) * (m_scale.pixelsPerCell * 0.2),
                               colour.lighter(122));
        } else if (kind == StructureCode::Timber) {
            m_painter.setPen(QPen(colour.lighter(155), m_line));
            const int planks =
                int(box.width() / std::max(m_scale.pixelsPerCell / 4, 2.5 * m_scale.pixelsPerPoint));
            for (int plank = 1; plank < planks; ++plank) {
                const double x = box.left() + box.width() * plank / planks;
                m_painter.drawLine(QLineF(x, box.top(), x, box.bottom()));
            }
        } else {
            const QSizeF half = box.width() >= box.height() ? QSizeF(box.width(), box.height() / 2)
                                                            : QSizeF(box.width() / 2, box.height());
            m_painter.fillRect(QRectF(box.topLeft(), half), colour.lighter(132));
        }
    }

    void drawPillbox(QPointF centre, const QColor& colour)
    {
        const double radius = std::max(m_scale.pixelsPerCell * 0.55, 3.2 * m_scale.pixelsPerPoint);
        QPolygonF hexagon;
        for (int corner = 0; corner < 6; ++corner)
            hexagon << centre + QLineF::fromPolar(radius, corner * 60).p2();
        m_painter.setPen(outline());
        m_painter.setBrush(colour);
        m_painter.drawPolygon(hexagon);
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(colourOf(ink::paper));
        m_painter.drawEllipse(centre, radius * 0.3, radius * 0.3);
    }

    void drawIrregular(const Structure& building, const QColor& colour, CellRect area)
    {
        QPainterPath footprint;
        QList<QLineF> edges;
        const auto edge = [&](Cell beyond, QPointF from, QPointF to) {
            if (!m_terrain.size().contains(beyond) || m_terrain.structureAt(beyond) != &building)
                edges << QLineF(from, to);
        };
        for (const CellRect run : runsOf(building.cells)) {
            if (!run.intersects(area))
                continue;
            footprint.addRect(m_scale.toPixels(run));
            run.intersected(area).forEach([&](Cell cell) {
                const QRectF box = m_scale.toPixels(CellRect::of(cell));
                edge(cell - Cell{0, 1}, box.topLeft(), box.topRight());
                edge(cell + Cell{0, 1}, box.bottomLeft(), box.bottomRight());
                edge(cell - Cell{1, 0}, box.topLeft(), box.bottomLeft());
                edge(cell + Cell{1, 0}, box.topRight(), box.bottomRight());
            });
        }
        m_painter.fillPath(footprint, colour);
        m_painter.setPen(outline());
        m_painter.drawLines(edges);
    }

    QPainter& m_painter;
    const Terrain& m_terrain;
    const MapScale& m_scale;
    double m_line;
};

} // namespace

float varietyOf(Cell cell, int which)
{
    return float(qHashMulti(0, cell.col, cell.row, which) % 1024) / 1024;
}

std::vector<const Structure*> structuresIn(const Terrain& terrain, CellRect area)
{
    std::vector<StructureId> ids;
    area.intersected(terrain.size().bounds()).forEach([&](Cell cell) {
        const StructureId id = terrain.structureIds().at(cell);
        if (id != StructureId::None && (ids.empty() || ids.back() != id))
            ids.push_back(id);
    });
    std::ranges::sort(ids);
    ids.erase(std::unique(ids.begin(), ids.end()), ids.end());
    std::vector<const Structure*> structures(ids.size());
    std::ranges::transform(ids, structures.begin(), [&](StructureId id) { return terrain.structure(id); });
    return structures;
}

Tracery traceWalls(const Terrain& terrain, CellRect area, const LeftOut& isLeftOut)
{
    return traceCells(area, terrain.size(), Corners::Kept, [&](Cell cell) {
        const Structure* built = terrain.standingAt(cell);
        return built && terrain.catalogue()[built->kind].form == StructureForm::Wall &&
               !(isLeftOut && isLeftOut(cell));
    });
}

Span spanOf(const Structure& bridge)
{
    const auto farthestFrom = [&](Cell start) {
        return *std::ranges::max_element(bridge.cells, {}, [&](Cell cell) { return distance(start, cell); });
    };
    const Cell far = farthestFrom(bridge.cells.front());
    Banks banks = bridge.banks.value_or(Banks{farthestFrom(far), far});
    const CellRect bounds = bridge.bounds();
    MapPoint from = centreOf(banks.first);
    MapPoint to = centreOf(banks.second);
    if (bridge.cells.size() == std::size_t(bounds.width()) * bounds.height() &&
        std::min(bounds.width(), bounds.height()) > 1) {
        // A wide, square-set deck runs down its middle, not from corner to corner.
        const MapPoint middle = between(from, to, 0.5);
        (bounds.width() >= bounds.height() ? from.y : from.x) =
            (bounds.width() >= bounds.height() ? to.y : to.x) =
                bounds.width() >= bounds.height() ? middle.y : middle.x;
    }
    const Degrees heading = from == to ? Degrees{90} : bearingOf(from, to);
    const double cellsAlong = std::max(bounds.width(), bounds.height());
    return {along(from, heading, cellSize * -0.4), along(to, heading, cellSize * 0.4),
            cellSize * (double(bridge.cells.size()) / cellsAlong + 0.25)};
}

void drawStructures(QPainter& painter, CellRect area, const Terrain& terrain, const MapScale& scale,
                    const LeftOut& isLeftOut)
{
    const std::vector<const Structure*> structures = structuresIn(terrain, area);
    const auto formOf = [&](const Structure* structure) { return terrain.catalogue()[structure->kind].form; };
    painter.setRenderHint(QPainter::Antialiasing);
    SymbolPainter symbols(painter, terrain, scale);
    for (const Structure* structure : structures)
        if (formOf(structure) == StructureForm::Bridge)
            symbols.drawBridge(*structure);
    if (std::ranges::contains(structures, StructureForm::Wall, formOf))
        symbols.drawWalls(area, isLeftOut);
    for (const Structure* structure : structures)
        if (formOf(structure) == StructureForm::Building)
            symbols.drawBuilding(*structure, area);
    for (const Structure* structure : structures)
        if (structure->hits > 0 || !structure->wallHits.empty())
            symbols.drawDamage(*structure, area);
}

} // namespace defilade
