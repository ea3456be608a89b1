#include "core/hex/HexWords.h"

#include <QCoreApplication>

namespace defilade {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(HexWords)
};

} // namespace

QString nameOf(HexKind kind)
{
    return Text::tr(
        std::array{QT_TRANSLATE_NOOP("HexWords", "Open"), QT_TRANSLATE_NOOP("HexWords", "Water"),
                   QT_TRANSLATE_NOOP("HexWords", "Woods"), QT_TRANSLATE_NOOP("HexWords", "Building"),
                   QT_TRANSLATE_NOOP("HexWords", "Rubble"), QT_TRANSLATE_NOOP("HexWords", "Grain"),
                   QT_TRANSLATE_NOOP("HexWords", "Brush"), QT_TRANSLATE_NOOP("HexWords", "Marsh"),
                   QT_TRANSLATE_NOOP("HexWords", "Bridge"), QT_TRANSLATE_NOOP("HexWords", "Crag"),
                   QT_TRANSLATE_NOOP("HexWords", "Orchard"), QT_TRANSLATE_NOOP("HexWords", "Road"),
                   QT_TRANSLATE_NOOP("HexWords", "Depression"), QT_TRANSLATE_NOOP("HexWords", "Wall"),
                   QT_TRANSLATE_NOOP("HexWords", "Hedge")}[int(kind)]);
}

QString terrainNameOf(HexFace face)
{
    return face.storeys > 1 ? Text::tr("%1-storey building").arg(face.storeys) : nameOf(face.terrain);
}

QString floorName(HexFace face, int floor)
{
    if (floor > 0)
        return Text::tr("Floor %1").arg(floor);
    if (face.terrain == HexKind::Bridge)
        return floor < 0 ? Text::tr("Under the bridge") : Text::tr("Deck");
    return floor < 0 ? Text::tr("Bottom") : face.isDepression ? Text::tr("Rim") : Text::tr("Ground");
}

QString levelText(double levels)
{
    const int quarters = int(std::lround(std::abs(levels) * 4));
    return (levels < 0 ? "-" : "") +
           (quarters > 0 && quarters < 4 ? QString() : QString::number(quarters / 4)) +
           std::array{"", "¼", "½", "¾"}[quarters % 4];
}

QString subjectOf(const HexMap& map, Hex hex, bool isGround)
{
    return isGround ? Text::tr("Ground in %1").arg(map.nameOf(hex))
                    //: A terrain and a hex, such as "Orchard in G8".
                    : Text::tr("%1 in %2").arg(terrainNameOf(map[hex]), map.nameOf(hex));
}

QString verdictOf(HexRuling ruling)
{
    switch (ruling.reason) {
    case HexReason::None:
        break;
    case HexReason::SameHex:
        return Text::tr("Blocked within the hex");
    case HexReason::Depression:
        return Text::tr("Hidden in a depression at range %1").arg(ruling.range);
    case HexReason::Slope:
        return Text::tr("Blocked by a slope at range %1").arg(ruling.range);
    case HexReason::Obstacle:
        return Text::tr("Blocked by an obstacle at range %1").arg(ruling.range);
    case HexReason::Wall:
        return Text::tr("Blocked by a wall or hedge at range %1").arg(ruling.range);
    case HexReason::Blind:
        return Text::tr("Blind hex at range %1").arg(ruling.range);
    case HexReason::Hindrance:
        return Text::tr("Blocked by hindrances of +%1 at range %2").arg(ruling.hindrance).arg(ruling.range);
    }
    return ruling.hindrance > 0
               ? Text::tr("Clear at range %1, hindered +%2").arg(ruling.range).arg(ruling.hindrance)
               : Text::tr("Clear at range %1").arg(ruling.range);
}

QStringList explanationOf(HexRuling ruling, const HexEvidence& evidence)
{
    // A hill can block in twenty hexes running, and the first few tell the story.
    constexpr int mostAlike = 3;
    std::vector<HexEvidence::Finding> findings = evidence.findings;
    std::ranges::stable_sort(findings, {}, [&](const HexEvidence::Finding& finding) {
        const bool decides = finding.effect == ruling.reason
                                 ? !ruling.isClear()
                                 : ruling.isClear() && finding.effect == HexReason::Hindrance;
        return decides ? 0 : finding.hex ? 2 : 1;
    });
    QStringList sentences;
    std::map<HexReason, int> told;
    int untold = 0;
    for (const HexEvidence::Finding& finding : findings) {
        const bool isBesideThePoint = finding.hex && finding.effect == HexReason::None && !ruling.isClear();
        if (finding.sentence.isEmpty() || isBesideThePoint)
            continue;
        if (finding.hex && ++told[finding.effect] > mostAlike)
            untold += int(finding.effect != HexReason::None);
        else
            sentences << finding.sentence;
    }
    if (untold > 0)
        sentences << (untold == 1 ? Text::tr("One more hex blocks as well.")
                                  : Text::tr("%n more hexes block as well.", nullptr, untold));
    if (sentences.isEmpty())
        sentences << (ruling.range > 1 ? Text::tr("Nothing between the ends blocks or hinders.")
                                       : Text::tr("No hex lies between the ends."));
    return sentences;
}

} // namespace defilade
