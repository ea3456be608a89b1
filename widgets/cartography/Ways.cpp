#include "widgets/cartography/Ways.h"

#include "widgets/cartography/Tracery.h"

#include <QPainter>

namespace defilade {
namespace {

struct Stretch {
    QPolygonF points;
    double start = 0; ///< pixels along the whole way, so that dashes fall alike in every tile
};

struct Way {
    const CoverType* cover;
    Metres width;
    std::vector<Stretch> lines;
    std::vector<QPolygonF> patches;
    bool isPainted = false;
};

/// Only the stretches that haven't been painted over.
Way wayOf(const PlacedShape& placed, CellRect area, const Document& map, const MapScale& scale)
{
    Way way{&map.catalogue()[placed.shape().cover], placed.shape().width};
    const std::vector<MapPoint>& course = placed.course();
    const CellRect near = area.grown(2 + int(way.width / cellSize) / 2);
    bool drawing = false;
    Metres travelled;
    for (std::size_t index = 0; index < course.size(); ++index) {
        const MapPoint last = course[index > 0 ? index - 1 : 0];
        const Metres step = distance(last, course[index]);
        travelled = travelled + step;
        const Cell cell = cellAt(course[index]);
        const bool shows = near.contains(cell) && (!map.size().contains(cell) ||
                                                   map.catalogue()[map.terrain().coverAt(cell)].isWay());
        if (shows != drawing) {
            if (shows)
                way.lines.push_back({{}, (travelled - step * 0.5) / cellSize * scale.pixelsPerCell});
            way.lines.back().points << scale.toPixels(between(last, course[index], 0.5));
        }
        if (shows)
            way.lines.back().points << scale.toPixels(course[index]);
        drawing = shows;
    }
    return way;
}

Way paintedWay(CoverCode code, CellRect area, const Document& map, const MapScale& scale)
{
    const Layers& layers = map.layers();
    const Tracery tracery = traceCells(area, map.size(), Corners::Rounded, [&](Cell cell) {
        return map.terrain().coverAt(cell) == code &&
               (layers.brushwork.at(cell) == code || layers.cover.at(cell) == code);
    });
    Way way{.cover = &map.catalogue()[code], .width = cellSize, .isPainted = true};
    for (const Tracery::Link& link : tracery.links)
        way.lines.emplace_back().points << scale.toPixels(link.from)
                                        << scale.toPixels(link.to) + QPointF(0.01, 0);
    for (const auto& patch : tracery.patches) {
        QPolygonF& corners = way.patches.emplace_back();
        for (const MapPoint corner : patch)
            corners << scale.toPixels(corner);
    }
    return way;
}

enum class Pass { Casing, Fill };

void draw(QPainter& painter, const Way& way, Pass pass, const MapScale& scale)
{
    const double point = scale.pixelsPerPoint;
    const double trueWidth = way.width / cellSize * scale.pixelsPerCell;
    const double thinning = std::clamp(scale.pointsPerCell() + 0.2, 0.4, 1.0);
    const bool isRoad = way.cover->pattern == Pattern::Road;
    const double fill =
        (isRoad ? std::max(trueWidth, (way.width >= cellSize ? 2.8 : 2) * point)
                : std::max(std::min(way.width / cellSize, 0.6) * scale.pixelsPerCell * 0.4, 1.2 * point)) *
        thinning;
    QPen pen(colourOf(way.cover->colour), fill, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
    if (pass == Pass::Casing) {
        if (!isRoad && scale.pointsPerCell() < 3)
            return;
        QColor casing = colourOf(isRoad ? ink::casing : ink::paper);
        casing.setAlpha(isRoad ? 255 : 140);
        pen.setColor(casing);
        pen.setWidthF(fill + (isRoad ? std::clamp(scale.pointsPerCell() * 0.3, 1.5, 2.6) * point * thinning
                                     : fill * 0.9));
    } else {
        painter.setRenderHint(QPainter::Antialiasing, false); // or hairlines show between the patches
        painter.setPen(Qt::NoPen);
        painter.setBrush(pen.color());
        for (const QPolygonF& patch : way.patches)
            painter.drawPolygon(patch);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    // Dashes tell a track from a contour without colour.
    const bool isDashed = !isRoad && pass == Pass::Fill &&
                          scale.pointsPerCell() >= (way.isPainted || scale.mayShowCells ? 3 : 0.8);
    const double period = std::max(8 * point, 4 * fill);
    for (const Stretch& line : way.lines) {
        if (isDashed) {
            // A painted track comes a cell at a time, and each cell is one dash.
            const double length =
                way.isPainted ? QLineF(line.points.first(), line.points.last()).length() + 0.5 : period;
            pen.setCapStyle(length > 1 ? Qt::FlatCap : Qt::RoundCap);
            pen.setDashPattern({length * 0.7 / fill, length * 0.3 / fill});
            pen.setDashOffset(std::fmod(line.start, period) / fill);
        }
        painter.setPen(pen);
        painter.drawPolyline(line.points);
    }
}

} // namespace

void drawWays(QPainter& painter, CellRect area, const Document& map, const MapScale& scale)
{
    const Catalogue& catalogue = map.catalogue();
    std::vector<Way> ways;
    for (const PlacedShape* placed : map.shapesIn(area)) {
        const CoverCode cover = placed->shape().cover;
        // From afar the small ways would only blacken the map, and there are thousands of them.
        if (cover != CoverCode::None && catalogue[cover].isWay() &&
            (scale.pointsPerCell() > 0.4 || placed->shape().width >= 8_m))
            ways.push_back(wayOf(*placed, area, map, scale));
    }
    for (int code = 0; code < catalogue.covers.size() && scale.showsSymbols(); ++code)
        if (catalogue.covers[code].isWay())
            ways.push_back(paintedWay(CoverCode(code), area, map, scale));

    // All casings of a class go under all of its fills, so that junctions are open.
    for (const Pattern pattern : {Pattern::Track, Pattern::Road})
        for (const Pass pass : {Pass::Casing, Pass::Fill})
            for (const Way& way : ways)
                if (way.cover->pattern == pattern)
                    draw(painter, way, pass, scale);
}

} // namespace defilade
