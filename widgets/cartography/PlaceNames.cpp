#include "widgets/cartography/PlaceNames.h"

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

CellRect reachOf(const Label& label)
{
    return CellRect::of(cellAt(label.at))
        .grown(int(label.size * (0.7 * double(label.text.size()) + 1) / cellSize) + 1);
}

void drawPlaceNames(QPainter& painter, QRect pixels, const Document& map, const MapScale& scale)
{
    const auto* labels = map.part<Labels>();
    if (!labels)
        return;
    constexpr std::array<Rgb, 3> inks{ink::outline, 0x5e3a1c, 0x1c5a80};
    QColor halo = colourOf(ink::paper);
    halo.setAlpha(215);
    for (const auto& [id, label] : labels->all) {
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
