#include "core/tactics/Shelling.h"

#include "core/terrain/Error.h"

#include <QCoreApplication>

namespace defilade {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(Shelling)
};

/// The share of its remaining nerve that one round takes from a team with no cover.
constexpr double suppressionOfARound = 0.25;

} // namespace

void shell(Structure& structure, Cell cell, const Catalogue& catalogue)
{
    if (!structure.standsAt(cell, catalogue))
        return;
    const StructureType& type = catalogue[structure.kind];
    for (Team& team : structure.teams)
        team.suppression += (1 - team.suppression) * suppressionOfARound * (1 - type.occupantCover);
    ++(type.form == StructureForm::Wall ? structure.wallHits.try_emplace(cell, structure.hits).first->second
                                        : structure.hits);
    if (type.form != StructureForm::Building || structure.standsAt(cell, catalogue))
        return;
    for (Team& team : structure.teams) {
        team.strength *= 1 - type.collapseLoss;
        team.suppression = 1;
    }
}

void repair(Structure& structure)
{
    structure.hits = 0;
    structure.wallHits.clear();
    for (Team& team : structure.teams)
        team = {team.name};
}

int roundsLeft(const Structure& structure, Cell cell, const Catalogue& catalogue)
{
    return std::max(0, catalogue[structure.kind].roundsToDestroy - structure.hitsAt(cell));
}

double occupantCoverAt(const Structure& structure, Cell cell, const Catalogue& catalogue)
{
    return structure.standsAt(cell, catalogue) ? catalogue[structure.kind].occupantCover : 0;
}

bool isUntouched(const Structure& structure)
{
    return structure.hits == 0 && structure.wallHits.empty() &&
           std::ranges::all_of(structure.teams, [](const Team& team) { return team == Team{team.name}; });
}

void addTeam(Structure& structure, const QString& name, const Catalogue& catalogue)
{
    const StructureType& type = catalogue[structure.kind];
    if (type.form == StructureForm::Bridge || structure.hits >= type.roundsToDestroy)
        throw Error(Text::tr("a team needs a standing building or a wall"));
    if (structure.teams.size() >= mostTeams)
        throw Error(Text::tr("a structure holds no more than %1 teams").arg(mostTeams));
    QString unused = name;
    for (int number = 1; unused.isEmpty(); ++number)
        if (const QString next = Text::tr("Team %1").arg(number);
            !std::ranges::contains(structure.teams, next, &Team::name))
            unused = next;
    structure.teams.push_back({unused});
}

QString damageText(const Structure& structure, Cell cell, const Catalogue& catalogue)
{
    const StructureType& type = catalogue[structure.kind];
    if (!structure.standsAt(cell, catalogue))
        return std::array{Text::tr("Collapsed"), Text::tr("Breached here"),
                          Text::tr("Fallen")}[int(type.form)];
    if (structure.hitsAt(cell) == 0)
        return Text::tr("Intact: it takes %n round(s)", nullptr, type.roundsToDestroy);
    return Text::tr("Damaged: %1 of %n round(s)", nullptr, type.roundsToDestroy).arg(structure.hitsAt(cell));
}

} // namespace defilade
