#pragma once

#include "core/io/Geography.h"

/// Values as people type them. Each function throws an Error that quotes the text and shows the form.
namespace defilade {

/// With a decimal point or comma. "1,000" could be either one or a thousand, and is refused.
double parseNumber(const QString& text);
int parseWhole(const QString& text);
bool parseFlag(const QString& text);
/// Metres above the ground, with or without the "m".
Decimetres parseHeight(const QString& text);
/// `COL,ROW`, on the map.
Cell parseCell(const QString& text, MapSize size);
/// `WxH` in metres, or one number for a square.
MapSize parseSize(const QString& text);
/// Latitude then longitude: decimal, or degrees, minutes and seconds, with signs or with N, S, E and W.
LatLon parseLatLon(const QString& text);

} // namespace defilade
