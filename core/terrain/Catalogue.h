#pragma once

#include "core/terrain/Units.h"

#include <QList>
#include <QString>

#include <algorithm>
#include <optional>

namespace defilade {

/// A row of the catalogue's covers. The named codes are the standard ones; a map may have more.
enum class CoverCode : std::uint8_t {
    Open,
    Road,
    Track,
    Scrub,
    Cultivated,
    Grove,
    Rock,
    Wadi,
    Village,
    Marsh,
    None = 255
};
enum class StructureCode : std::uint8_t { None, MudBrick, Stone, Timber, Pillbox, Wall, Bridge };
enum class UnitCode : std::uint8_t { Tank, Infantry, Prone };

/// 0xRRGGBB.
using Rgb = std::uint32_t;

enum class Pattern { Plain, Road, Track, Tufts, Furrows, Trees, Stones, Stipple, Hatch, Reeds };

/// What a cover or a structure is on a hex board. Those up to `Orchard` fill a hex; the rest make hexsides.
enum class HexKind : std::uint8_t {
    Open,
    Water,
    Woods,
    Building,
    Rubble,
    Grain,
    Brush,
    Marsh,
    Bridge,
    Crag,
    Orchard,
    Road,
    Depression,
    Wall,
    Hedge
};

struct CoverType {
    QString name;
    double speed = 1; ///< a tank's, as a multiple of its speed in the open
    double concealment = 1;
    Decimetres height;
    double bogChance = 0; ///< for each cell entered
    bool bogsOnlyAfterRain = false;
    bool standsForHouses = false; ///< its height is that of houses not drawn, so a drawn one replaces it
    Rgb colour = 0;
    Pattern pattern = Pattern::Plain;
    std::optional<HexKind> hex; ///< without one, its pattern decides

    bool isWay() const { return pattern == Pattern::Road || pattern == Pattern::Track; }

    friend bool operator==(const CoverType&, const CoverType&) = default;
};

enum class StructureForm { Building, Wall, Bridge };

struct StructureType {
    QString name;
    StructureForm form = StructureForm::Building;
    Decimetres height;
    double concealment = 1;
    double occupantCover = 0;
    int roundsToDestroy = 1; ///< for a wall, each cell
    bool tanksPass = false;
    Rgb colour = 0;
    std::optional<HexKind> hex; ///< without one, its form decides
    double collapseLoss = 0.3;  ///< the share of its strength that each team inside loses

    friend bool operator==(const StructureType&, const StructureType&) = default;
};

struct Vehicle {
    Decimetres hullTop;
    Decimetres gunHeight;
    Degrees gunDepression;
    Degrees gunElevation;
    double speedKmh = 0;
    double steepestGrade = 0;

    friend bool operator==(const Vehicle&, const Vehicle&) = default;
};

struct UnitType {
    QString name;
    Decimetres top;
    Decimetres eye;
    std::optional<Vehicle> vehicle;

    friend bool operator==(const UnitType&, const UnitType&) = default;
};

/// The figures that a map carries and its designer tunes. A code is its row's position.
struct Catalogue {
    QList<CoverType> covers;
    QList<StructureType> structures; ///< the first has code 1
    QList<UnitType> units;

    static Catalogue standard();

    const CoverType& operator[](CoverCode code) const { return covers[int(code)]; }
    const StructureType& operator[](StructureCode code) const { return structures[int(code) - 1]; }
    const UnitType& operator[](UnitCode code) const { return units[int(code)]; }
    CoverType& operator[](CoverCode code) { return covers[int(code)]; }
    StructureType& operator[](StructureCode code) { return structures[int(code) - 1]; }

    bool has(CoverCode code) const { return int(code) < covers.size(); }
    bool has(StructureCode code) const
    {
        return code != StructureCode::None && int(code) <= structures.size();
    }

    /// In any letter case. Throws an Error that lists the names.
    UnitCode unitNamed(const QString& name) const;
    StructureCode structureNamed(const QString& name) const;
    CoverCode coverNamed(const QString& name) const;

    friend bool operator==(const Catalogue&, const Catalogue&) = default;
};

/// Whether a map is drawn the same with either.
bool lookAlike(const Catalogue& a, const Catalogue& b);

HexKind hexKindOf(const CoverType& type);
HexKind hexKindOf(const StructureType& type);
/// As files and the command line spell them, in the order of `HexKind`.
QList<QString> hexKindKeys();

/// A standard type's name in the user's language; any other name as it is.
QString displayName(const QString& typeName);

/// As in files, in the order of `StructureForm`.
inline QStringList formKeys()
{
    return {"building", "wall", "bridge"};
}

/// In any letter case; -1 if there is none.
template <typename Type>
int rowNamed(const QList<Type>& types, const QString& name)
{
    const auto found = std::ranges::find_if(
        types, [&](const Type& type) { return type.name.compare(name, Qt::CaseInsensitive) == 0; });
    return found == types.end() ? -1 : int(found - types.begin());
}

/// `stem`, with a number after it if another type than the one in row `own` has that name.
template <typename Type>
QString unusedNameIn(const QList<Type>& types, const QString& stem, int own = -1)
{
    QList<Type> others = types;
    if (own >= 0)
        others.removeAt(own);
    QString name = stem;
    for (int number = 2; rowNamed(others, name) >= 0; ++number)
        name = stem + ' ' + QString::number(number);
    return name;
}

} // namespace defilade
