#include "core/terrain/Catalogue.h"

#include "core/terrain/Error.h"

#include <QCoreApplication>

#include <array>

namespace defilade {
namespace {

template <typename Type>
int requiredRow(const QList<Type>& types, const QString& name)
{
    if (const int row = rowNamed(types, name); row >= 0)
        return row;
    QStringList names;
    for (const Type& type : types)
        names << type.name;
    throw Error(QCoreApplication::translate("Catalogue", "the catalogue has no “%1”; it has %2")
                    .arg(name, names.join(", ")));
}

} // namespace

Catalogue Catalogue::standard()
{
    using enum Pattern;
    using enum StructureForm;
    // clang-format off
    return {
        .covers = {
            {QT_TRANSLATE_NOOP("Catalogue", "open"),       1.0,  1.0,  0_dm,  0,    false, false, 0xefe6cb, Plain},
            {QT_TRANSLATE_NOOP("Catalogue", "road"),       1.5,  1.0,  0_dm,  0,    false, false, 0xfdf6e3, Road},
            {QT_TRANSLATE_NOOP("Catalogue", "track"),      1.2,  1.0,  0_dm,  0,    false, false, 0x8a6f4d, Track},
            {QT_TRANSLATE_NOOP("Catalogue", "scrub"),      0.8,  0.7,  0_dm,  0,    false, false, 0xd8dab0, Tufts},
            {QT_TRANSLATE_NOOP("Catalogue", "cultivated"), 0.8,  0.7,  0_dm,  0.01, true,  false, 0xecd99a, Furrows},
            {QT_TRANSLATE_NOOP("Catalogue", "grove"),      0.5,  0.35, 50_dm, 0,    false, false, 0xadbf8a, Trees},
            {QT_TRANSLATE_NOOP("Catalogue", "rock"),       0.5,  0.7,  0_dm,  0,    false, false, 0xd2c9bb, Stones},
            {QT_TRANSLATE_NOOP("Catalogue", "wadi"),       0.5,  0.35, 0_dm,  0.02, false, false, 0xb4cbd0, Stipple},
            {QT_TRANSLATE_NOOP("Catalogue", "village"),    0.35, 0.3,  60_dm, 0,    false, true,  0xe0bfa5, Hatch},
            {QT_TRANSLATE_NOOP("Catalogue", "marsh"),      0.2,  0.7,  0_dm,  0.10, false, false, 0xb5d3c0, Reeds},
        },
        .structures = {
            {QT_TRANSLATE_NOOP("Catalogue", "mud-brick"), Building, 40_dm, 0.4,  0.4,  3,  false, 0xc07f52},
            {QT_TRANSLATE_NOOP("Catalogue", "stone"),     Building, 70_dm, 0.25, 0.7,  10, false, 0x85807c},
            {QT_TRANSLATE_NOOP("Catalogue", "timber"),    Building, 40_dm, 0.5,  0.25, 2,  false, 0x8a5d3b},
            {QT_TRANSLATE_NOOP("Catalogue", "pillbox"),   Building, 20_dm, 0.1,  0.9,  25, false, 0x4b5257},
            {QT_TRANSLATE_NOOP("Catalogue", "wall"),      Wall,     16_dm, 0.7,  0.3,  6,  false, 0x6e6459},
            {QT_TRANSLATE_NOOP("Catalogue", "bridge"),    Bridge,   10_dm, 1.0,  0,    8,  true,  0xc4b8a5},
        },
        .units = {
            {QT_TRANSLATE_NOOP("Catalogue", "tank"),     25_dm, 25_dm, Vehicle{15_dm, 20_dm, {-10}, {20}, 20, 0.6}},
            {QT_TRANSLATE_NOOP("Catalogue", "infantry"), 17_dm, 16_dm, {}},
            {QT_TRANSLATE_NOOP("Catalogue", "prone"),    4_dm,  3_dm,  {}},
        },
    };
    // clang-format on
}

UnitCode Catalogue::unitNamed(const QString& name) const
{
    return UnitCode(requiredRow(units, name));
}

StructureCode Catalogue::structureNamed(const QString& name) const
{
    return StructureCode(requiredRow(structures, name) + 1);
}

CoverCode Catalogue::coverNamed(const QString& name) const
{
    return CoverCode(requiredRow(covers, name));
}

bool lookAlike(const Catalogue& a, const Catalogue& b)
{
    return std::ranges::equal(a.covers, b.covers,
                              [](const CoverType& x, const CoverType& y) {
                                  return x.colour == y.colour && x.pattern == y.pattern;
                              }) &&
           std::ranges::equal(a.structures, b.structures, [](const StructureType& x, const StructureType& y) {
               return x.colour == y.colour && x.form == y.form && x.roundsToDestroy == y.roundsToDestroy;
           });
}

HexKind hexKindOf(const CoverType& type)
{
    using enum HexKind;
    if (type.hex)
        return *type.hex;
    // The detailed bake rules add these, and their patterns would mislead.
    for (const auto& [name, kind] :
         {std::pair{"water", Water}, {"orchard", Orchard}, {"vineyard", Brush}, {"hedge", Hedge}})
        if (type.name.compare(QLatin1String(name), Qt::CaseInsensitive) == 0)
            return kind;
    return std::array{
        Open, Road, Road, Brush, Grain, Woods, Crag, Depression, Building, Marsh}[int(type.pattern)];
}

HexKind hexKindOf(const StructureType& type)
{
    using enum HexKind;
    return type.hex.value_or(std::array{Building, Wall, Bridge}[int(type.form)]);
}

QList<QString> hexKindKeys()
{
    return {"open",   "water", "woods",   "building", "rubble",     "grain", "brush", "marsh",
            "bridge", "crag",  "orchard", "road",     "depression", "wall",  "hedge"};
}

QString displayName(const QString& typeName)
{
    return QCoreApplication::translate("Catalogue", typeName.toUtf8().constData());
}

} // namespace defilade
