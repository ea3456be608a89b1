#pragma once

#include "core/hex/HexRules.h"

/// The board and its rulings in a player's words.
namespace defilade {

/// With a capital, such as "Orchard".
QString nameOf(HexKind kind);
/// The same, but "2-storey building" for one.
QString terrainNameOf(HexFace face);
QString floorName(HexFace face, int floor);
/// Such as "3¾".
QString levelText(double levels);
/// Such as "Orchard in G8", or with `isGround` "Ground in G8".
QString subjectOf(const HexMap& map, Hex hex, bool isGround);

/// Such as "Clear at range 6, hindered +2".
QString verdictOf(HexRuling ruling);
/// What decided the ruling, and then what else was weighed.
QStringList explanationOf(HexRuling ruling, const HexEvidence& evidence);

} // namespace defilade
