#include "core/tactics/SampleChecks.h"

#include "core/tactics/Check.h"
#include "core/tactics/HistoricalTanks.h"
#include "core/tactics/Shelling.h"

namespace defilade {
namespace {

CheckEnd at(Cell cell, UnitCode type = UnitCode::Tank)
{
    return {Place(cell), type};
}

Place within(CellRect area)
{
    return Place(std::vector{area});
}

void garrison(Document& map, Cell cell, const QStringList& teams)
{
    Structure post = *map.terrain().structureAt(cell);
    for (const QString& name : teams)
        addTeam(post, name, map.catalogue());
    map.putStructure(map.terrain().structureIds().at(cell),
                     std::make_shared<const Structure>(std::move(post)));
}

} // namespace

void addSampleChecks(Document& sample)
{
    using enum Check::Must;
    constexpr Cell ridge{106, 172};
    constexpr Cell westFarm{77, 102};
    const CheckEnd northTrack = at({112, 92}, UnitCode::Infantry);
    const CheckEnd groveEdge = at({186, 114}, UnitCode::Infantry);
    SavedChecks saved;
    saved.merge({
        {"Ridge is hull-down to the bridge", at({155, 150}), at(ridge), HullDown},
        {"Ridge sees the bridge road",
         at(ridge),
         {waysIn(within({125, 145, 166, 154}), sample.terrain())},
         See,
         0.6},
        {"Ridge sees over the south groves", at(ridge), at({192, 178}), See},
        {"Groves screen the north", northTrack, groveEdge, NotSee, 0},
        {"Groves screen it by hex, too", northTrack, groveEdge, NotSee, 0, "tcs-halfway"},
        {"Red's set-up can't see Blue's",
         {within({26, 176, 42, 196})},
         {within({210, 154, 230, 170})},
         NotSee,
         0},
        {"Farm wall hides a prone team", at(ridge), at({81, 108}, UnitCode::Prone), NotSee, 0},
        {"West farm masks the road", at({85, 101}), at({50, 106}), NotSee, 0},
    });
    sample.setPart(std::move(saved));
    garrison(sample, westFarm, {"Rifle section", "MG team"});

    // One that can depress its gun, and one that can't.
    Catalogue catalogue = sample.catalogue();
    for (const char* tank : {"Centurion", "T-55"})
        catalogue.units << unitTypeNamed(tank, catalogue);
    sample.setCatalogue(catalogue);
}

} // namespace defilade
