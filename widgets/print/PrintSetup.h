#pragma once

#include "core/document/Document.h"

#include <QFlags>

namespace defilade {

using Millimetres = Quantity<double, struct MillimetreUnit>;

inline constexpr Millimetres inch{25.4};
/// The map style's point, for line widths and patterns.
inline constexpr double pointsPerInch = 96;
inline constexpr Millimetres usualHexSize{19};
inline constexpr double usualPictureDots = 150;

enum class Paper { OneSheet, A4, A3, Letter };
enum class Orientation { FewestSheets, Portrait, Landscape };

/// What can be put in or left out.
enum class Extra {
    Margin = 1 << 0, ///< the title, legend, scale bar, north arrow and credits
    HeightTints = 1 << 1,
    ContourLabels = 1 << 2,
    Names = 1 << 3,
    Hexes = 1 << 4,
    HexNumbers = 1 << 5,
    CentreDots = 1 << 6,
    Hexsides = 1 << 7,
    Overlay = 1 << 8,
    Markers = 1 << 9,
    HexTerrain = 1 << 10, ///< each hex filled with its level's colour and its terrain's symbol
    HexLevels = 1 << 11,
};
Q_DECLARE_FLAGS(Extras, Extra)
Q_DECLARE_OPERATORS_FOR_FLAGS(Extras)

inline constexpr Extras gridExtras = Extra::Hexes | Extra::HexNumbers | Extra::CentreDots;
inline constexpr Extras hexExtras = gridExtras | Extra::Hexsides | Extra::HexTerrain | Extra::HexLevels;
inline constexpr Extras usualExtras = gridExtras | Extra::Hexsides | Extra::Margin | Extra::HeightTints |
                                      Extra::ContourLabels | Extra::Names | Extra::Overlay;

/// As they are typed, in the order of each enum.
QStringList paperKeys();
QStringList orientationKeys();
QStringList extraKeys();

struct PrintSetup {
    double scale = 10'000; ///< 1 to this
    Paper paper = Paper::OneSheet;
    Orientation orientation = Orientation::FewestSheets;
    Millimetres overlap{10};
    double dotsPerInch = 300;
    Extras extras = usualExtras;

    Millimetres onPaper(Metres ground) const { return {ground.value * 1000 / scale}; }
    double pointsPerCell() const { return onPaper(cellSize) / inch * pointsPerInch; }
};

namespace limits {
inline constexpr double largestScale = 50;
inline constexpr double smallestScale = 2'000'000;
inline constexpr Millimetres smallestHex{2};
inline constexpr Millimetres largestHex{200};
inline constexpr Millimetres greatestOverlap{50};
inline constexpr Millimetres longestPdfPage{5080};
inline constexpr double fewestDots = 10;
inline constexpr double mostDots = 2400;
inline constexpr int longestPicture = 100'000;
inline constexpr int mostSheets = 500;
} // namespace limits

/// With the hexes as the map shows them. One that has no board keeps only a plain grid, in case it is given
/// one.
Extras usualExtrasOf(const Document& map);
/// The scale at which the map's hexes are that wide across their flats.
double scaleForHexes(const Document& map, Millimetres hex);
/// For 19 mm hexes if the map then fits on a large table, and otherwise a round one.
double usualScale(const Document& map);

} // namespace defilade
