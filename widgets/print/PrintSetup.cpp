#include "widgets/print/PrintSetup.h"

#include "core/hex/HexBoard.h"

namespace defilade {

QStringList paperKeys()
{
    return {"one-sheet", "a4", "a3", "letter"};
}

QStringList orientationKeys()
{
    return {"auto", "portrait", "landscape"};
}

QStringList extraKeys()
{
    return {"margin",      "height-tints", "contour-labels", "names",   "hexes",       "hex-numbers",
            "centre-dots", "hexsides",     "overlay",        "markers", "hex-terrain", "hex-levels"};
}

Extras usualExtrasOf(const Document& map)
{
    const auto* board = map.part<HexBoard>();
    if (!board)
        return usualExtras & ~Extras(Extra::Hexsides);
    if (!board->isShown)
        return usualExtras & ~hexExtras;
    return board->isDrawnAsGameBoard ? usualExtras | Extra::HexTerrain : usualExtras;
}

double scaleForHexes(const Document& map, Millimetres hex)
{
    return boardOf(map).layout.width.value * 1000 / hex.value;
}

double usualScale(const Document& map)
{
    const Metres longest = std::max(map.size().width(), map.size().height());
    if (const auto* board = map.part<HexBoard>(); board && board->isShown)
        if (const PrintSetup setup{scaleForHexes(map, usualHexSize)};
            setup.onPaper(longest) <= Millimetres{1600})
            return setup.scale;
    for (int power = 1000;; power *= 10)
        for (const double multiple : {1.0, 2.0, 2.5, 5.0})
            if (const PrintSetup setup{power * multiple}; setup.onPaper(longest) <= Millimetres{600})
                return setup.scale;
}

} // namespace defilade
