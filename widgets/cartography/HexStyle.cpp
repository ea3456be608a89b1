#include "widgets/cartography/HexStyle.h"

#include "widgets/cartography/HexSymbols.h"

#include <QHash>
#include <QPainter>

namespace defilade {
namespace {

constexpr QColor overrideInk(0xc2, 0x2a, 0x8a);

QPolygonF unitHexOf(HexLayout layout)
{
    layout.width = 1_m;
    layout.origin = {};
    QPolygonF corners;
    for (const MapPoint corner : HexFrame(layout).outlineOf({}))
        corners << QPointF(corner.x, corner.y);
    return corners;
}

class BoardPainter {
public:
    BoardPainter(QPainter& painter, QRect pixels, const HexSurvey& survey, const MapScale& scale,
                 const HexLook& look)
        : m_painter(painter),
          m_survey(survey),
          m_map(survey.map()),
          m_scale(scale),
          m_look(look),
          m_pixels(survey.board().layout.width / cellSize * scale.pixelsPerCell),
          m_points(m_pixels / scale.pixelsPerPoint),
          m_unit(unitHexOf(survey.board().layout)),
          m_fillsAll(look.faces == HexLook::Faces::All || survey.board().isDrawnAsGameBoard),
          m_area(pixels)
    {
        if (areSpecks())
            return;
        const double reach = 0.7 * m_pixels + 2 * scale.pixelsPerPoint;
        const QRectF within = QRectF(pixels).adjusted(-reach, -reach, reach, reach);
        survey.frame().hexesOver(scale.cellsUnder(pixels)).intersected(m_map.bounds()).forEach([&](Hex hex) {
            if (m_map.has(hex) && within.contains(centreOf(hex)))
                m_hexes.push_back(hex);
        });
    }

    void draw()
    {
        if (areSpecks()) {
            drawSpecks();
            return;
        }
        m_painter.setRenderHint(QPainter::Antialiasing);
        if (m_look.faces != HexLook::Faces::None) {
            inEachHex([&](Hex hex) { drawLevel(hex); });
            if (m_points >= 7)
                inEachHex([&](Hex hex) { drawFace(hex); });
        }
        if (m_look.grid)
            drawGrid();
        if (m_look.hexsides && m_points >= 7) {
            inEachHex([&](Hex hex) { drawSlopes(hex); });
            inEachHex([&](Hex hex) { drawBarriers(hex); });
        }
        if (m_points >= 14)
            inEachHex([&](Hex hex) { drawMarks(hex); });
        if (m_points >= (m_look.isPrinted ? 28 : 40) && (m_look.numbers || m_look.levels))
            drawLettering();
    }

private:
    bool areSpecks() const { return m_points < 4; }
    QPointF centreOf(Hex hex) const { return m_scale.toPixels(m_survey.frame().centreOf(hex)); }
    QPointF corner(int index) const { return m_unit[index % hexSides]; }
    QPointF middleOf(int side) const { return (corner(side) + corner(side + 1)) / 2; }
    bool isOverridden(HexEdge edge) const { return m_survey.board().hexsides.contains(edge.primary()); }
    bool showsFace(Hex hex) const { return m_fillsAll || m_survey.board().hexes.contains(hex); }

    /// With the painter in the units of the symbols.
    template <typename Draw>
    void inEachHex(const Draw& drawOne)
    {
        const QTransform base = m_painter.transform();
        for (const Hex hex : m_hexes) {
            const QPointF centre = centreOf(hex);
            m_painter.setTransform(QTransform(m_pixels, 0, 0, m_pixels, centre.x(), centre.y()) * base);
            drawOne(hex);
        }
        m_painter.setTransform(base);
    }

    QColor levelColourOf(Hex hex) const
    {
        const auto [lowest, highest] = m_survey.levels();
        QColor colour = levelColour(double(m_map[hex].level - lowest) / std::max(4, highest - lowest));
        colour.setAlpha(m_fillsAll ? 235 : 165); // a scan that is being traced shows through
        return colour;
    }

    /// Only the levels, and pixel by pixel, since there may be far more hexes than pixels.
    void drawSpecks()
    {
        if (m_look.faces == HexLook::Faces::None || (!m_fillsAll && m_survey.board().hexes.isEmpty()))
            return;
        QImage specks(m_area.size(), QImage::Format_ARGB32);
        specks.fill(Qt::transparent);
        QHash<int, QRgb> colours;
        for (int y = 0; y < specks.height(); ++y)
            for (int x = 0; x < specks.width(); ++x) {
                const Hex hex =
                    m_survey.frame().hexAt(m_scale.toMap(QPointF(x + 0.5, y + 0.5) + m_area.topLeft()));
                if (!m_map.has(hex) || !showsFace(hex))
                    continue;
                QRgb& colour = colours[m_map[hex].level];
                colour = colour != 0 ? colour : levelColourOf(hex).rgba();
                specks.setPixel(x, y, colour);
            }
        m_painter.drawImage(m_area.topLeft(), specks);
    }

    void drawLevel(Hex hex)
    {
        if (!showsFace(hex))
            return;
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(levelColourOf(hex));
        m_painter.drawPolygon(m_unit);
    }

    void drawFace(Hex hex)
    {
        const HexTile& tile = m_map[hex];
        const auto showsLink = [&](int side) { return m_fillsAll || isOverridden({hex, side}); };
        if (showsFace(hex))
            drawHexTerrain(m_painter, tile, m_unit);
        for (int side = 0; side < hexSides; ++side)
            if (tile.sides[side].isChannel && showsLink(side))
                drawChannel(m_painter, middleOf(side));

        for (int side = 0; side < hexSides; ++side) {
            if (tile.sides[side].isRoad && showsLink(side))
                drawRoad(m_painter, middleOf(side));
            const Hex next = neighbourOf(hex, side);
            if (m_map.has(next) && m_map[next].level < tile.level && (showsFace(hex) || showsFace(next))) {
                m_painter.setPen(
                    QPen(colourOf(ink::contour).darker(115), 0.035, Qt::SolidLine, Qt::RoundCap));
                m_painter.drawLine(corner(side), corner(side + 1));
            }
        }
    }

    void drawGrid()
    {
        QList<QLineF> lines;
        for (const Hex hex : m_hexes)
            for (int side = 0; side < hexSides; ++side)
                if (HexEdge{hex, side}.isPrimary() || !m_map.has(neighbourOf(hex, side)))
                    lines << QLineF(corner(side) * m_pixels, corner(side + 1) * m_pixels)
                                 .translated(centreOf(hex));
        QColor colour = colourOf(ink::outline);
        colour.setAlphaF(float(std::clamp(0.14 + m_points / 160, 0.0, 0.5)));
        m_painter.setPen(QPen(colour, std::clamp(m_points / 70, 0.7, 1.3) * m_scale.pixelsPerPoint,
                              Qt::SolidLine, Qt::FlatCap));
        m_painter.drawLines(lines);
    }

    void drawSlopes(Hex hex)
    {
        for (int side = 0; side < hexSides; ++side)
            if (const Slope slope = m_map[hex].sides[side].slope; slope > Slope::None)
                drawHachures(m_painter, slope, corner(side), corner(side + 1));
    }

    void drawBarriers(Hex hex)
    {
        for (int side = 0; side < 3; ++side)
            drawBarrier(m_painter, m_map[hex].sides[side].barrier, corner(side), corner(side + 1));
    }

    void drawMarks(Hex hex)
    {
        const double point = 1 / m_points;
        if (m_look.dots && m_points >= 24) {
            const double radius = std::max(0.018, 0.9 * point);
            m_painter.setPen(QPen(QColor(255, 255, 255, 170), radius / 2));
            m_painter.setBrush(colourOf(ink::outline));
            m_painter.drawEllipse(QPointF(), radius * 1.25, radius * 1.25);
        }
        if (!m_look.overrideMarks)
            return;
        const double size = std::clamp(0.05, 1.8 * point, 4 * point);
        const auto mark = [&](QPointF at) {
            m_painter.setPen(QPen(Qt::white, size / 4));
            m_painter.setBrush(overrideInk);
            m_painter.drawPolygon(QPolygonF({{-size, 0}, {0, -size}, {size, 0}, {0, size}}).translated(at));
        };
        if (m_survey.board().hexes.contains(hex))
            mark({0.41, 0});
        for (int side = 0; side < 3; ++side)
            if (isOverridden({hex, side}))
                mark(middleOf(side));
    }

    void drawLettering()
    {
        // Set large and scaled down, since a font's size is whole.
        constexpr int fontPixels = 64;
        const double height = (m_look.isPrinted ? std::clamp(0.115 * m_points, 5.5, 13.0)
                                                : std::clamp(0.15 * m_points, 7.5, 16.0)) *
                              m_scale.pixelsPerPoint;
        QFont font;
        font.setPixelSize(fontPixels);
        font.setHintingPreference(QFont::PreferNoHinting);
        font.setStyleStrategy(QFont::NoSubpixelAntialias);
        const QTransform base = m_painter.transform();
        const auto write = [&](const QString& text, Hex hex, double down) {
            const double width = m_painter.fontMetrics().horizontalAdvance(text);
            const double factor = std::min(height / fontPixels, 0.62 * m_pixels / width);
            const QPointF at = centreOf(hex) + QPointF(0, down * m_pixels);
            m_painter.setTransform(QTransform(factor, 0, 0, factor, at.x(), at.y()) * base);
            if (m_look.isPrinted) {
                const QPen pen = m_painter.pen();
                m_painter.setPen(
                    QPen(QColor(0xf6, 0xf0, 0xdd, 125), 0.98 * fontPixels, Qt::SolidLine, Qt::RoundCap));
                m_painter.drawLine(QLineF(-0.42 * width, 0, 0.42 * width, 0));
                m_painter.setPen(pen);
            }
            m_painter.drawText(QPointF(-width / 2, 0.36 * fontPixels), text);
        };
        m_painter.setFont(font);
        m_painter.setPen(QColor(0x2f, 0x2a, 0x26, m_look.isPrinted ? 240 : 200));
        for (const Hex hex : m_look.numbers ? m_hexes : std::vector<Hex>())
            write(m_map.nameOf(hex), hex, -0.35);
        font.setBold(true);
        m_painter.setFont(font);
        m_painter.setPen(colourOf(ink::casing));
        for (const Hex hex : m_look.levels ? m_hexes : std::vector<Hex>())
            if (m_map[hex].level != 0)
                write(QString::number(m_map[hex].level), hex, 0.34);
        m_painter.setTransform(base);
    }

    QPainter& m_painter;
    const HexSurvey& m_survey;
    const HexMap& m_map;
    const MapScale& m_scale;
    const HexLook& m_look;
    double m_pixels; ///< across a hex
    double m_points;
    QPolygonF m_unit;
    bool m_fillsAll;
    QRect m_area;
    std::vector<Hex> m_hexes;
};

} // namespace

void drawHexBoard(QPainter& painter, QRect pixels, const HexSurvey& survey, const MapScale& scale,
                  const HexLook& look)
{
    painter.save();
    BoardPainter(painter, pixels, survey, scale, look).draw();
    painter.restore();
}

QPolygonF hexPolygon(const HexFrame& frame, Hex hex, const MapScale& scale, double share)
{
    QPolygonF corners(hexSides);
    for (int corner = 0; corner < hexSides; ++corner)
        corners[corner] = scale.toPixels(between(frame.centreOf(hex), frame.cornerOf(hex, corner), share));
    return corners;
}

QImage hexSwatch(HexFace face, Hexside side, int points, double pixelsPerPoint)
{
    QImage image(QSize(points, points) * pixelsPerPoint, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(QRectF(image.rect()).center());
    painter.scale(image.width() * 0.82, image.width() * 0.82);
    const QPolygonF hex = unitHexOf({});
    painter.setPen(QPen(QColor(0x80, 0x78, 0x6c), 0.03));
    painter.setBrush(levelColour(face.level / 4.0));
    painter.drawPolygon(hex);
    drawHexTerrain(painter, face, hex);
    for (const double hand : {-0.5, 0.5}) {
        if (side.isChannel)
            drawChannel(painter, {0, hand});
        if (side.isRoad)
            drawRoad(painter, {0, hand});
    }
    for (const int index : {5, 0, 1}) {
        if (side.slope > Slope::None)
            drawHachures(painter, side.slope, hex[index], hex[(index + 1) % hexSides]);
        drawBarrier(painter, side.barrier, hex[index], hex[(index + 1) % hexSides]);
    }
    painter.end();
    image.setDevicePixelRatio(pixelsPerPoint);
    return image;
}

} // namespace defilade
