#include "core/terrain/Limits.h"

#include "core/terrain/Error.h"

#include <QCoreApplication>

namespace defilade {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(Limits)
};

bool within(double value, double least, double most)
{
    return value >= least && value <= most; // false for NaN
}

} // namespace

MapSize checkedSize(MapSize size)
{
    return checkedSize(size.width(), size.height());
}

MapSize checkedSize(Metres width, Metres height)
{
    const double columns = std::round(width / cellSize);
    const double rows = std::round(height / cellSize);
    if (!within(columns, limits::smallestSide, limits::largestSide) ||
        !within(rows, limits::smallestSide, limits::largestSide))
        throw Error(
            Text::tr("a map of %L1 × %L2 m is outside the limits: each side must be from 20 to 81,920 m "
                     "(2 to 8,192 cells)")
                .arg(width.value)
                .arg(height.value));
    return {int(columns), int(rows)};
}

Decimetres checkedGround(Metres elevation)
{
    if (!within(elevation.value, toMetres(limits::lowestGround).value, toMetres(limits::highestGround).value))
        throw Error(
            Text::tr("ground at %L1 m is outside the limits of -500 to 9,000 m").arg(elevation.value));
    return toDecimetres(elevation);
}

Decimetres checkedHeight(Metres height)
{
    if (!within(height.value, 0, toMetres(limits::greatestHeight).value))
        throw Error(Text::tr("a height of %L1 m is outside the limits of 0 to 1,000 m").arg(height.value));
    return toDecimetres(height);
}

Cell checkedCell(Cell cell, MapSize size)
{
    if (!size.contains(cell))
        throw Error(Text::tr("cell %1,%2 is off the map, which runs from 0,0 to %3,%4")
                        .arg(cell.col)
                        .arg(cell.row)
                        .arg(size.columns - 1)
                        .arg(size.rows - 1));
    return cell;
}

double checkedRange(double value, double least, double most)
{
    if (!within(value, least, most))
        throw Error(Text::tr("%L1 is outside the limits of %L2 to %L3").arg(value).arg(least).arg(most));
    return value;
}

} // namespace defilade
