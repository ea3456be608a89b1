#pragma once

#include "core/hex/HexBoard.h"

#include <QPointF>
#include <QSize>

namespace defilade {

/// A picture of a hex board whose columns run straight across it or straight down it.
struct VassalBoard {
    QSize size;
    QPointF origin;  ///< the centre of hex 0,0
    QPointF nextHex; ///< from there to hex 1,0, which lies half a hex along the column too
    QPointF nextRow; ///< and to hex 0,1
    HexNumbering numbering;
};

/// The numbering, or the nearest that VASSAL can follow over those hexes.
HexNumbering numberingForVassal(HexNumbering numbering, HexRect hexes);

/// A module with that board, its grid and numbering, and the LOS thread.
QByteArray packVassalModule(const QString& title, const QString& credits, const VassalBoard& board,
                            const QByteArray& png);

} // namespace defilade
