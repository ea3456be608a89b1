#include "core/tactics/Tunable.h"

#include "core/document/Readings.h"
#include "core/tactics/Place.h"

#include <QCoreApplication>

namespace defilade {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(Tunable)
};

} // namespace

std::vector<Tunable> typesOf(const Catalogue& catalogue)
{
    std::vector<Tunable> types;
    types.reserve(catalogue.covers.size() + catalogue.structures.size());
    for (int code = 0; code < catalogue.covers.size(); ++code)
        types.emplace_back(CoverCode(code));
    for (int code = 1; code <= catalogue.structures.size(); ++code)
        types.emplace_back(StructureCode(code));
    return types;
}

std::optional<Decimetres> heightOf(Tunable tunable, const Terrain& terrain)
{
    const Catalogue& catalogue = terrain.catalogue();
    return std::visit(
        [&]<typename Code>(Code code) -> std::optional<Decimetres> {
            if constexpr (std::is_same_v<Code, StructureId>)
                return terrain.structure(code) ? std::optional(terrain.structure(code)->heightIn(catalogue))
                                               : std::nullopt;
            else
                return catalogue.has(code) ? std::optional(catalogue[code].height) : std::nullopt;
        },
        tunable);
}

QString nameOf(Tunable tunable, const Terrain& terrain, std::optional<Cell> at)
{
    if (const auto* cover = std::get_if<CoverCode>(&tunable))
        return displayName(terrain.catalogue()[*cover].name);
    if (const auto* kind = std::get_if<StructureCode>(&tunable))
        return Text::tr("every %1").arg(kindName(*kind, terrain.catalogue()));
    const Structure& built = *terrain.structure(std::get<StructureId>(tunable));
    if (!built.name.isEmpty())
        return built.name;
    return Text::tr("the %1 at %2")
        .arg(kindName(built.kind, terrain.catalogue()), cellText(at.value_or(built.cells.front())));
}

QString rangeText(HeightRange range)
{
    const QString least = heightText(toMetres(range.least));
    const QString most = heightText(toMetres(range.most));
    if (range.least == range.most)
        return Text::tr("%1 only").arg(least);
    if (range.most == limits::greatestHeight)
        return range.least == 0_dm ? Text::tr("any height") : Text::tr("%1 or more").arg(least);
    return range.least == 0_dm ? Text::tr("up to %1").arg(most) : Text::tr("%1 to %2").arg(least, most);
}

} // namespace defilade
