#include "core/tactics/HistoricalTanks.h"

namespace defilade {
namespace {

constexpr auto approximate = " (approx.)";

} // namespace

QList<UnitType> historicalTanks()
{
    // clang-format off
    return {
        //              top    eye            hull   gun    down   up    km/h grade
        {QT_TRANSLATE_NOOP("Catalogue", "Panzer IV (approx.)"),
                        27_dm, 26_dm, Vehicle{17_dm, 20_dm, {-8},  {20}, 16,  0.58}},
        {QT_TRANSLATE_NOOP("Catalogue", "M4 Sherman (approx.)"),
                        27_dm, 27_dm, Vehicle{19_dm, 23_dm, {-10}, {25}, 20,  0.6}},
        {QT_TRANSLATE_NOOP("Catalogue", "T-34/85 (approx.)"),
                        27_dm, 26_dm, Vehicle{16_dm, 20_dm, {-5},  {22}, 25,  0.6}},
        {QT_TRANSLATE_NOOP("Catalogue", "Centurion (approx.)"),
                        30_dm, 29_dm, Vehicle{18_dm, 23_dm, {-10}, {20}, 20,  0.6}},
        {QT_TRANSLATE_NOOP("Catalogue", "M48 Patton (approx.)"),
                        31_dm, 29_dm, Vehicle{16_dm, 21_dm, {-9},  {19}, 25,  0.6}},
        {QT_TRANSLATE_NOOP("Catalogue", "T-55 (approx.)"),
                        24_dm, 23_dm, Vehicle{14_dm, 18_dm, {-5},  {18}, 25,  0.6}},
    };
    // clang-format on
}

UnitType unitTypeNamed(const QString& name, const Catalogue& catalogue)
{
    Catalogue all = catalogue;
    for (const UnitType& tank : historicalTanks())
        if (!std::ranges::contains(catalogue.units, tank.name, &UnitType::name))
            all.units << tank;
    for (const QString& meant : {name, name + approximate})
        if (const int row = rowNamed(all.units, meant); row >= 0)
            return all.units.at(row);
    return all[all.unitNamed(name)];
}

} // namespace defilade
