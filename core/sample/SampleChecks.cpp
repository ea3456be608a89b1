#include "core/sample/SampleChecks.h"

#include "core/tactics/Check.h"
#include "core/tactics/HistoricalTanks.h"
#include "core/tactics/Shelling.h"

#include <QCoreApplication>

namespace defilade {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(SampleChecks)
};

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
        {Text::tr("Ridge is hull-down to the bridge"), at({155, 150}), at(ridge), HullDown},
        {Text::tr("Ridge sees the bridge road"),
         at(ridge),
         {waysIn(within({125, 145, 166, 154}), sample.terrain())},
         See,
         0.6},
        {Text::tr("Ridge sees over the south groves"), at(ridge), at({192, 178}), See},
        {Text::tr("Groves screen the north"), northTrack, groveEdge, NotSee, 0},
        {Text::tr("Groves screen it by hex, too"), northTrack, groveEdge, NotSee, 0, "tcs-halfway"},
        {Text::tr("Red's set-up can't see Blue's"),
         {within({26, 176, 42, 196})},
         {within({210, 154, 230, 170})},
         NotSee,
         0},
        {Text::tr("Farm wall hides a prone team"), at(ridge), at({81, 108}, UnitCode::Prone), NotSee, 0},
        {Text::tr("West farm masks the road"), at({85, 101}), at({50, 106}), NotSee, 0},
    });
    sample.setPart(std::move(saved));
    garrison(sample, westFarm, {Text::tr("Rifle section"), Text::tr("MG team")});

    // One that can depress its gun, and one that can't.
    Catalogue catalogue = sample.catalogue();
    for (const char* tank : {"Centurion", "T-55"})
        catalogue.units << unitTypeNamed(tank, catalogue);
    sample.setCatalogue(catalogue);
}

} // namespace defilade
