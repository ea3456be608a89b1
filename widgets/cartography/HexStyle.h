#pragma once

#include "core/hex/HexSurvey.h"
#include "widgets/cartography/MapScale.h"

#include <QImage>

class QPainter;

namespace defilade {

/// Which parts of a board are drawn. Those too small to read at a scale are left out there.
struct HexLook {
    /// The hexes that are filled with their level's colour and their terrain's symbol. A board that is
    /// drawn as a game board has all of them filled, or none.
    enum class Faces { None, Overridden, All };

    bool grid = true;
    bool numbers = true;
    bool dots = true;
    bool hexsides = true; ///< walls, hedges and slopes
    bool levels = false;
    bool overrideMarks = false;
    Faces faces = Faces::Overridden;
    bool isPrinted = false; ///< paper bears smaller figures, and they get a pale backing

    friend bool operator==(const HexLook&, const HexLook&) = default;
};

/// The one picture of a board, for both views and for print: vector calls only, on any thread. The painter
/// is in the pixels of `scale`. It draws a little past `pixels`, and past the map's edge.
void drawHexBoard(QPainter& painter, QRect pixels, const HexSurvey& survey, const MapScale& scale,
                  const HexLook& look = {});

QPolygonF hexPolygon(const HexFrame& frame, Hex hex, const MapScale& scale, double share = 1);

/// One hex, `points` across, with that terrain and that on its upper sides.
QImage hexSwatch(HexFace face, Hexside side, int points, double pixelsPerPoint);

} // namespace defilade
