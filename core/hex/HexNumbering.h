#pragma once

#include "core/hex/Hex.h"

#include <QString>

#include <optional>

namespace defilade {

/// What a board calls its hexes.
struct HexNumbering {
    enum class Style {
        Lettered, ///< `P3`; after Z come AA, BB and so on
        Dotted,   ///< `A5.26`: sheet, column, row
        Digits    ///< `0101`: column, row
    };

    static constexpr int greatestNumber = 9999;

    Style style = Style::Lettered;
    QString sheet = QStringLiteral("A");
    int column = 0; ///< the numbers of the hex at the origin; column A is 0
    int row = 0;
    bool rowsRunUp = false;
    bool nextColumnIsHigher = false; ///< than the origin's, hex for hex of the same row

    /// The style that a name is written in, with its sheet. Throws an Error if it is no name at all.
    static HexNumbering likeName(const QString& name);

    int columnOf(Hex hex) const { return column + hex.col; }
    int rowOf(Hex hex) const { return row + (rowsRunUp ? -1 : 1) * (hex.row + liftOf(hex.col)); }
    /// A hex whose numbers would be negative or too large has no name, and is no part of a board.
    bool names(Hex hex) const
    {
        return std::min(columnOf(hex), rowOf(hex)) >= 0 &&
               std::max(columnOf(hex), rowOf(hex)) <= greatestNumber;
    }
    Hex hexNumbered(int across, int down) const
    {
        return {across - column, (rowsRunUp ? row - down : down - row) - liftOf(across - column)};
    }
    QString nameOf(Hex hex) const;
    /// In any letter case. Throws an Error that quotes the name and shows the form.
    Hex hexNamed(const QString& name) const;

    friend bool operator==(const HexNumbering&, const HexNumbering&) = default;

private:
    int liftOf(int col) const { return nextColumnIsHigher ? col & 1 : 0; }
};

} // namespace defilade
