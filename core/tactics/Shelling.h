#pragma once

#include "core/terrain/Structure.h"

/// What HE does to a structure and the teams in it.
namespace defilade {

inline constexpr std::size_t mostTeams = 100;

/// One round at `cell`, which matters only to a wall. Nothing happens to what is down already.
void shell(Structure& structure, Cell cell, const Catalogue& catalogue);
/// As it was built, with its teams at full strength and calm.
void repair(Structure& structure);

int roundsLeft(const Structure& structure, Cell cell, const Catalogue& catalogue);
/// The share of the effect of fire that a team there is spared; a ruin spares nothing.
double occupantCoverAt(const Structure& structure, Cell cell, const Catalogue& catalogue);
bool isUntouched(const Structure& structure);

/// Throws an Error if it is a bridge or a ruin, or is full. Without a name, the team gets a number.
void addTeam(Structure& structure, const QString& name, const Catalogue& catalogue);

/// "Damaged: 4 of 10 rounds", "Collapsed", "Breached here" or "Fallen".
QString damageText(const Structure& structure, Cell cell, const Catalogue& catalogue);

} // namespace defilade
