// Advanced Squad Leader's line of sight. References such as A6.4 are its rule numbers.

#include "core/hex/HexWords.h"
#include "core/hex/rules/Beside.h"

#include <QCoreApplication>

namespace defilade {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(AslRules)
};

// Heights are in quarters of a level.
constexpr int level = 4;
constexpr int upSlopeBonus = 3;
constexpr int blockingHindrance = 6;

int quartersAbove(HexFace face)
{
    switch (face.terrain) {
    case HexKind::Woods:
    case HexKind::Orchard:
        return level;
    case HexKind::Building:
        return face.storeys <= 1 ? level : level * face.storeys - level / 2;
    case HexKind::Rubble:
        return level / 2;
    default:
        return 0;
    }
}

/// It fills its hex to the very edge (A6.1, B.6).
bool isInherent(HexKind terrain)
{
    return terrain == HexKind::Rubble || terrain == HexKind::Crag || terrain == HexKind::Orchard;
}

/// From mildest to worst.
enum class Effect : std::uint8_t { None, Hindrance, Blind, Obstacle };

/// What the ground or the terrain of one hex does to the line.
struct Outcome {
    Effect effect = Effect::None;
    bool isGround = false;
    int blindHexes = 0; ///< that it casts, whether or not they reach the low end
    int top = 0;
    Hex hex;

    bool operator<(const Outcome& other) const
    {
        return effect != other.effect ? effect < other.effect : blindHexes < other.blindHexes;
    }
};

/// The terms of A6.4 to A6.43, for a hex on the level `target`.
struct BlindCount {
    BlindCount(int top, bool isGround, int distance, int high, int target)
        : drop((top >> 2) - target),
          forRange(distance / 5),
          spare(std::max(0, high - (top >> 2) - 1)),
          sum(drop + forRange - spare - int(isGround)),
          total(drop <= 0 ? 0 : std::max(int(!isGround), sum))
    {
    }

    int drop;
    int forRange;
    int spare;
    int sum;
    int total;
};

class AslLine {
public:
    AslLine(const HexMap& map, HexEnd from, HexEnd to, const RuleOptions& options, HexEvidence* evidence)
        : m_map(map), m_trace(from.hex, to.hex), m_ends{from, to}, m_options(options), m_evidence(evidence)
    {
        const std::array heights{heightOf(0), heightOf(1)};
        m_highEnd = heights[1] > heights[0] ? 1 : 0;
        m_high = heights[m_highEnd];
        m_low = heights[1 - m_highEnd];
    }

    HexRuling judge()
    {
        if (m_trace.range() == 0)
            return {seeWithinHex() ? HexReason::None : HexReason::SameHex};
        const std::array isSunk{isSunkFromView(0), isSunkFromView(1)};
        if ((isSunk[0] || isSunk[1]) && !m_evidence)
            return {HexReason::Depression, m_trace.range()};

        Effect worst = Effect::None;
        int hindrance = 0;
        bool isWalled = false;
        const bool mindsWalls = m_high == m_low || m_evidence;
        m_trace.walk([&](const HexStep& step) {
            const Effect effect = effectOf(step);
            worst = std::max(worst, effect);
            hindrance += int(effect == Effect::Hindrance);
            if (mindsWalls && m_map[step.main].hasBarrier)
                isWalled |= meetsWall(step.main);
            if (mindsWalls && step.contact != Contact::None && m_map[step.other].hasBarrier)
                isWalled |= meetsWall(step.other);
            return m_evidence || worst != Effect::Obstacle;
        });
        const HexReason reason = isSunk[0] || isSunk[1]           ? HexReason::Depression
                                 : worst == Effect::Obstacle      ? HexReason::Obstacle
                                 : isWalled                       ? HexReason::Wall
                                 : worst == Effect::Blind         ? HexReason::Blind
                                 : hindrance >= blockingHindrance ? HexReason::Hindrance
                                                                  : HexReason::None;
        HexRuling ruling{reason, m_trace.range()};
        if (ruling.hasHindranceTotal())
            ruling.hindrance = hindrance;
        if (m_evidence && ruling.hindrance > 0)
            tellHindrances(hindrance);
        if (m_evidence && ruling.isClear())
            tellOverlooked();
        return ruling;
    }

private:
    int wholeLevelOf(int end) const { return m_map[m_ends[end].hex].level + m_ends[end].floor; }
    QString nameOfEnd(int end) const { return m_map.nameOf(m_ends[end].hex); }
    int fromHighEnd(const HexStep& step) const
    {
        return m_highEnd == 0 ? step.range : m_trace.range() - step.range;
    }

    void tell(HexReason effect, std::optional<Hex> hex, const QString& sentence) const
    {
        m_evidence->findings.push_back({effect, hex, sentence});
    }

    int heightOf(int end) const
    {
        const auto isDownhill = [&](HexEdge exit) { return m_map[exit].slope < Slope::None; };
        const std::array<HexEdge, 2> exits = m_trace.exitsOf(end);
        const bool isUpSlope =
            m_trace.range() > 0 && m_ends[end].floor == 0 && std::ranges::any_of(exits, isDownhill);
        const int height = level * wholeLevelOf(end) + (isUpSlope ? upSlopeBonus : 0);
        if (!m_evidence)
            return height;
        m_evidence->heights[end] = double(height) / level;
        m_evidence->isUpSlope[end] = isUpSlope;
        if (isUpSlope) {
            std::ranges::copy_if(exits, std::back_inserter(m_evidence->slopes), isDownhill);
            tell(HexReason::None, {},
                 Text::tr("%1 is up-slope: level %2, +¾ for the slope that the line leaves by, is %3.")
                     .arg(nameOfEnd(end), levelText(wholeLevelOf(end)), levelText(m_evidence->heights[end])));
        }
        return height;
    }

    bool seeWithinHex() const
    {
        const auto [lower, upper] = std::minmax(m_ends[0].floor, m_ends[1].floor);
        const bool isDeckBetween =
            lower == -1 && upper == 0 && m_map[m_ends[0].hex].terrain == HexKind::Bridge;
        if (m_evidence && isDeckBetween)
            tell(HexReason::SameHex, {},
                 Text::tr("A bridge's deck and the space beneath it don't see each other."));
        else if (m_evidence && upper - lower > 1)
            tell(HexReason::SameHex, {}, Text::tr("In one hex, only floors up to one apart see each other."));
        return !isDeckBetween && upper - lower <= 1;
    }

    /// A6.3 and B19.2. It also notes the hexes along whose bottom the line runs.
    bool isSunkFromView(int end)
    {
        if (m_ends[end].floor >= 0)
            return false;
        int channels = 0;
        for (Hex hex = m_ends[end].hex; hex != m_ends[1 - end].hex; ++channels) {
            const HexEdge exit{hex, m_trace.sideOut(hex, 1 - end)};
            if (exit.side < 0 || !m_map[exit].isChannel)
                break;
            hex = exit.beyond();
            if (m_map[hex].isDepression)
                m_lowered.push_back(hex);
        }
        const int needed = m_trace.range() - channels;
        const int rise = wholeLevelOf(1 - end) - wholeLevelOf(end);
        const bool isHidden = needed > 0 && rise < needed;
        if (m_evidence && needed <= 0) {
            tell(HexReason::None, {},
                 Text::tr("%1 is in a depression, and the line keeps to its channel.").arg(nameOfEnd(end)));
        } else if (m_evidence) {
            const QString range =
                channels == 0
                    ? Text::tr("range %1").arg(needed)
                    : Text::tr("range %1, -%2 along the channel").arg(m_trace.range()).arg(channels);
            tell(isHidden ? HexReason::Depression : HexReason::None, {},
                 (isHidden ? Text::tr("%1 is in a depression: at %2, the other end must be %3 above its "
                                      "bottom, and %4 is %5 above: blocked.")
                           : Text::tr("%1 is in a depression: at %2, the other end must be %3 above its "
                                      "bottom, and %4 is %5 above, which is enough."))
                     .arg(nameOfEnd(end), range, levelText(needed), nameOfEnd(1 - end), levelText(rise)));
        }
        return isHidden;
    }

    Effect effectOf(const HexStep& step) const
    {
        const std::array faces{faceAt(m_map, step, false), faceAt(m_map, step, true)};
        const auto isHarmless = [&](HexFace face) {
            return level * face.level <= m_low && face.terrain == HexKind::Open;
        };
        if (isHarmless(faces[0]) && (step.contact == Contact::None || isHarmless(faces[1])))
            return Effect::None;

        const int distance = fromHighEnd(step);
        const Outcome main = outcomeOf(step.main, faces[0], distance);
        Outcome outcome = main;
        if (step.contact == Contact::Through) {
            outcome = std::max(main, outcomeOf(step.other, faces[1], distance));
        } else if (step.contact != Contact::None) {
            const Outcome other = outcomeOf(step.other, faces[1], distance);
            if (step.contact == Contact::Edge)
                outcome = std::min(main, other);
            for (const auto& [hex, face] : {std::pair(step.main, faces[0]), std::pair(step.other, faces[1])})
                if (isInherent(face.terrain))
                    outcome = std::max(outcome, terrainOutcome(hex, face, distance));
            if (m_evidence && step.contact == Contact::Edge && outcome.effect < std::max(main, other).effect)
                tell(HexReason::None, step.main,
                     Text::tr("The line runs between %1 and %2, so only the milder of them counts.")
                         .arg(m_map.nameOf(step.main), m_map.nameOf(step.other)));
        }
        if (m_evidence) [[unlikely]] {
            if (!m_map.has(outcome.hex))
                outcome.hex = outcome.hex == step.main ? step.other : step.main;
            tellOf(outcome, distance);
        }
        return outcome.effect;
    }

    int groundOf(Hex hex, HexFace face) const
    {
        const bool isLowered = face.isDepression && std::ranges::contains(m_lowered, hex);
        return level * (face.level - int(isLowered));
    }

    Outcome outcomeOf(Hex hex, HexFace face, int distance) const
    {
        return std::max(terrainOutcome(hex, face, distance),
                        obstacle(hex, groundOf(hex, face), true, distance));
    }

    /// A6.2 and B10.2.
    Outcome obstacle(Hex hex, int top, bool isGround, int distance, bool castsBlindHexes = true) const
    {
        if (top <= m_low)
            return {.hex = hex};
        if (top >= m_high)
            return {Effect::Obstacle, isGround, 0, top, hex};
        const int count =
            castsBlindHexes ? BlindCount(top, isGround, distance, m_high >> 2, m_low >> 2).total : 0;
        return {m_trace.range() - distance <= count ? Effect::Blind : Effect::None, isGround, count, top,
                hex};
    }

    Outcome terrainOutcome(Hex hex, HexFace face, int distance) const
    {
        const int rim = level * face.level;
        const int top = rim + quartersAbove(face);
        const auto hindersIf = [&](bool hinders) { return Outcome{.effect = Effect(hinders), .hex = hex}; };
        const auto isLevelWith = [&](int ground) { return m_high == ground && m_low == ground; };
        switch (face.terrain) {
        case HexKind::Woods:
        case HexKind::Building:
        case HexKind::Rubble:
            return obstacle(hex, top, false, distance, face.terrain != HexKind::Rubble);
        case HexKind::Grain:
            return hindersIf(m_options.grainInSeason && isLevelWith(groundOf(hex, face)));
        case HexKind::Brush:
        case HexKind::Marsh:
        case HexKind::Crag:
            return hindersIf(isLevelWith(groundOf(hex, face)));
        case HexKind::Bridge:
            return hindersIf(isLevelWith(rim) && !followsRoad(hex));
        case HexKind::Orchard: // B14.2
            if (m_low >= top || isLevelWith(rim))
                return hindersIf(m_low < top);
            if (m_options.orchardInSeason)
                return obstacle(hex, top, false, distance);
            return hindersIf(m_high <= top || distance == m_trace.range() - 1);
        default:
            return hindersIf(false);
        }
    }

    bool followsRoad(Hex hex) const
    {
        return std::ranges::all_of(std::array{0, 1}, [&](int end) {
            const int side = m_trace.sideOut(hex, end);
            return side >= 0 && m_map[HexEdge{hex, side}].isRoad;
        });
    }

    /// B9.2.
    bool meetsWall(Hex hex) const
    {
        bool isBlocked = false;
        for (int side = 0; side < 3; ++side) {
            const HexEdge edge{hex, side};
            if (!isWalled(edge) || !m_trace.touches(edge) || isAtEnd(edge, 0) || isAtEnd(edge, 1))
                continue;
            const int foot = std::min(m_map[hex].level, m_map[edge.beyond()].level);
            const bool blocks = m_high == level * foot && m_low == m_high;
            isBlocked |= blocks;
            if (!m_evidence)
                continue;
            if (blocks)
                m_evidence->walls.push_back(edge);
            tell(blocks ? HexReason::Wall : HexReason::None, hex,
                 (blocks
                      ? Text::tr("%1 between %2 and %3: on level %4 like both ends, and at neither end's "
                                 "hex: blocked.")
                      : Text::tr("%1 between %2 and %3: it would block only if both ends were at level %4."))
                     .arg(nameOf(m_map[edge].barrier == Barrier::Wall ? HexKind::Wall : HexKind::Hedge),
                          m_map.nameOf(hex), m_map.nameOf(edge.beyond()), levelText(foot)));
        }
        return isBlocked;
    }

    bool isWalled(HexEdge edge) const { return m_map[edge].barrier != Barrier::None; }

    /// On the end's own hex, on the spine that leads from it, or alone at the far corner of a walled spine.
    bool isAtEnd(HexEdge edge, int end) const
    {
        const Hex own = m_ends[end].hex;
        if (edge.hex == own || edge.beyond() == own)
            return true;
        if (!m_trace.leavesByCorners())
            return false;
        const auto [first, second] = m_trace.exitsOf(end);
        const HexEdge spine{first.beyond(), sideTowards(first.beyond(), second.beyond())};
        const HexEdge left = HexEdge{first.beyond(), second.side}.primary();
        const HexEdge right = HexEdge{second.beyond(), first.side}.primary();
        return edge == spine.primary() || (isWalled(spine) && ((edge == left && !isWalled(right)) ||
                                                               (edge == right && !isWalled(left))));
    }

    void tellOf(const Outcome& outcome, int distance) const
    {
        const QString subject = subjectOf(m_map, outcome.hex, outcome.isGround);
        const QString top = levelText(double(outcome.top) / level);
        const QString low = nameOfEnd(1 - m_highEnd);
        if (outcome.effect == Effect::Hindrance) {
            tell(HexReason::Hindrance, outcome.hex, {});
        } else if (outcome.effect == Effect::Obstacle) {
            tell(HexReason::Obstacle, outcome.hex,
                 outcome.top > m_high
                     ? Text::tr("%1: top at level %2, above both ends: blocked.").arg(subject, top)
                     : Text::tr(
                           "%1: top at level %2, as high as %3, which sees nothing lower beyond it: blocked.")
                           .arg(subject, top, nameOfEnd(m_highEnd)));
        } else if (outcome.effect == Effect::Blind) {
            tell(HexReason::Blind, outcome.hex,
                 Text::tr("%1: %2: %3 is blind.").arg(subject, blindArithmetic(outcome, distance), low));
        } else if (outcome.blindHexes > 0) {
            tell(HexReason::None, outcome.hex,
                 Text::tr("%1: %2: %3 in all, and %4 lies %5 behind it.")
                     .arg(subject, blindArithmetic(outcome, distance), levelText(outcome.blindHexes), low,
                          levelText(m_trace.range() - distance)));
        }
        if (outcome.blindHexes > 0)
            markBlindHexes(outcome, distance);
    }

    QString blindArithmetic(const Outcome& outcome, int distance) const
    {
        const BlindCount count(outcome.top, outcome.isGround, distance, m_high >> 2, m_low >> 2);
        const auto blindHexes = [](int hexes) {
            return hexes == 1 ? Text::tr("1 blind hex") : Text::tr("%n blind hexes", nullptr, hexes);
        };
        const int ownHeight = outcome.isGround ? count.drop : (outcome.top >> 2) - m_map[outcome.hex].level;
        QStringList terms{
            outcome.isGround ? Text::tr("%1 for a drop of %2").arg(blindHexes(count.drop - 1)).arg(count.drop)
                             : blindHexes(ownHeight)};
        if (count.drop != ownHeight)
            terms << (count.drop > ownHeight ? Text::tr("+%1 as %2 is lower")
                                             : Text::tr("-%1 as %2 is higher"))
                         .arg(std::abs(count.drop - ownHeight))
                         .arg(nameOfEnd(1 - m_highEnd));
        if (count.forRange > 0)
            terms << Text::tr("+%1 for range %2").arg(count.forRange).arg(distance);
        if (count.spare > 0)
            terms << (count.spare == 1 ? Text::tr("-1 for the spare level")
                                       : Text::tr("-%n for the spare levels", nullptr, count.spare));
        if (count.sum < count.total)
            terms << Text::tr("but never fewer than 1");
        return terms.join(Text::tr(", "));
    }

    /// Those on the line behind it, each by its own level.
    void markBlindHexes(const Outcome& outcome, int distance) const
    {
        const auto mark = [&](Hex hex, int behind, int target) {
            if (behind > 0 && m_map.has(hex) && !std::ranges::contains(m_evidence->blindHexes, hex) &&
                behind <= BlindCount(outcome.top, outcome.isGround, distance, m_high >> 2, target).total)
                m_evidence->blindHexes.push_back(hex);
        };
        m_trace.walk([&](const HexStep& step) {
            mark(step.main, fromHighEnd(step) - distance, m_map[step.main].level);
            if (step.contact >= Contact::Edge)
                mark(step.other, fromHighEnd(step) - distance, m_map[step.other].level);
            return true;
        });
        mark(m_ends[1 - m_highEnd].hex, m_trace.range() - distance, m_low >> 2);
    }

    void tellOverlooked() const
    {
        using enum HexKind;
        QStringList names;
        for (const HexStep& step : m_trace.steps()) {
            const HexTile& tile = m_map[step.main];
            const bool isLow = tile.terrain == Brush || tile.terrain == Marsh || tile.terrain == Crag ||
                               (tile.terrain == Grain && m_options.grainInSeason);
            if (isLow && step.contact != Contact::Edge &&
                (m_high != m_low || m_low != groundOf(step.main, tile)))
                names << m_map.nameOf(step.main);
        }
        if (!names.isEmpty())
            tell(HexReason::None, {},
                 Text::tr(
                     "Low terrain hinders only when both ends are at its level, so it adds nothing in %1.")
                     .arg(names.join(Text::tr(", "))));
    }

    void tellHindrances(int total) const
    {
        QStringList places;
        for (const HexEvidence::Finding& finding : m_evidence->findings)
            if (finding.effect == HexReason::Hindrance)
                places << subjectOf(m_map, *finding.hex, false);
        tell(HexReason::Hindrance, {},
             (total >= blockingHindrance ? Text::tr("%1: +1 each makes +%2, and +6 or more blocks.")
              : total > 1                ? Text::tr("%1: +1 each makes +%2.")
                                         : Text::tr("%1: a hindrance of +%2."))
                 .arg(places.join(Text::tr(", ")))
                 .arg(total));
    }

    const HexMap& m_map;
    HexTrace m_trace;
    std::array<HexEnd, 2> m_ends;
    const RuleOptions& m_options;
    HexEvidence* m_evidence;
    int m_highEnd = 0;
    int m_high = 0;
    int m_low = 0;
    std::vector<Hex> m_lowered;
};

HexRuling judge(const HexMap& map, HexEnd from, HexEnd to, const RuleOptions& options, HexEvidence* evidence)
{
    return AslLine(map, from, to, options, evidence).judge();
}

double riseOf(HexFace face, const RuleOptions&)
{
    return double(quartersAbove(face)) / level;
}

} // namespace

QList<HexRuleSet> aslRuleSets()
{
    return {
        {"asl",
         Text::tr("ASL with slopes"),
         Text::tr("One terrain fills each hex, so some lines that pass beside a building on a printed board "
                  "are blocked here.\n"
                  "Not covered: cliffs, bocage, hillocks, hillside walls, continuous slopes, smoke, "
                  "vehicles, entrenchments, "
                  "rooftops, cellars, interiors of multi-hex buildings, sighting to a corner, and night."),
         HexPreset::Asl,
         {"orchard_in_season", "grain_in_season"},
         true,
         judge,
         riseOf}};
}

} // namespace defilade
