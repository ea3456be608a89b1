#include "widgets/cartography/PlaceNames.h"

#include "core/document/Contours.h"

#include <QLocale>
#include <QPainter>
#include <QPainterPath>

namespace defilade {
namespace {

constexpr int typeSize = 100; ///< shaped at this, and scaled

QPainterPath lettersOf(const Label& label)
{
    QFont font;
    font.setStyleHint(QFont::Serif);
    font.setFamily("serif");
    font.setPixelSize(typeSize);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setBold(label.style == Label::Style::Settlement);
    font.setItalic(label.style == Label::Style::Water);
    font.setLetterSpacing(QFont::AbsoluteSpacing, label.style == Label::Style::Landform ? 14 : 2);
    QPainterPath letters;
    letters.setFillRule(Qt::WindingFill);
    letters.addText(0, 0, font, label.text);
    return letters.translated(-letters.boundingRect().center().x(), typeSize * 0.33);
}

} // namespace

std::vector<Label> letteringOf(const Document& map)
{
    std::vector<Label> lettering;
    constexpr Metres size{45};
    if (const auto* contours = map.part<Contours>())
        for (const auto& [id, contour] : contours->all)
            if (contour.isSpot()) {
                const QString figure =
                    QLocale().toString(toMetres(contour.height).value).remove(QLocale().groupSeparator());
                lettering.push_back({"•", contour.points[0], size, {}, Label::Style::Landform});
                lettering.push_back(
                    {figure, along(contour.points[0], {0}, size), size, {}, Label::Style::Landform});
            }
    if (const auto* labels = map.part<Labels>())
        for (const auto& [id, label] : labels->all)
            lettering.push_back(label);
    return lettering;
}

CellRect reachOf(const Label& label)
{
    return CellRect::of(cellAt(label.at))
        .grown(int(label.size * (0.7 * double(label.text.size()) + 1) / cellSize) + 1);
}

void drawPlaceNames(QPainter& painter, QRect pixels, const Document& map, const MapScale& scale)
{
    constexpr std::array<Rgb, 3> inks{ink::outline, 0x5e3a1c, 0x1c5a80};
    QColor halo = colourOf(ink::paper);
    halo.setAlpha(215);
    for (const Label& label : letteringOf(map)) {
        const double size = label.size / cellSize * scale.pixelsPerCell;
        if (size < 3 || !reachOf(label).intersects(scale.cellsUnder(pixels)))
            continue;
        const QPainterPath letters = lettersOf(label);
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.translate(scale.toPixels(label.at));
        painter.rotate(label.turn.value);
        painter.scale(size / typeSize, size / typeSize);
        painter.strokePath(letters, QPen(halo, 22, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.fillPath(letters, colourOf(inks[int(label.style)]));
        painter.restore();
    }
}

} // namespace defilade
