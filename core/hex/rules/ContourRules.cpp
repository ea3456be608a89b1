// The rules of the Tactical Combat Series and the Civil War Brigade Series, in which a level is a contour
// band.

#include "core/hex/HexWords.h"
#include "core/hex/rules/Beside.h"

#include <QCoreApplication>
#include <QLocale>

namespace defilade {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(ContourRules)
};

enum class Test { Graded, Halfway, Graph };

int coverOf(HexFace face, const RuleOptions& options)
{
    return face.terrain == HexKind::Woods || face.terrain == HexKind::Building ? options.coverLevels : 0;
}

class ContourLine {
public:
    ContourLine(const HexMap& map, Hex from, Hex to, const RuleOptions& options, Test test,
                HexEvidence* evidence)
        : m_map(map),
          m_trace(from, to),
          m_options(options),
          m_test(test),
          m_evidence(evidence),
          m_highEnd(map[to].level > map[from].level ? 1 : 0),
          m_high(std::max(map[from].level, map[to].level)),
          m_low(std::min(map[from].level, map[to].level))
    {
        if (evidence)
            evidence->heights = {double(map[from].level), double(map[to].level)};
    }

    HexRuling judge(SlopeRule slopeRule) const
    {
        HexReason reason = slopeBlocks(slopeRule) ? HexReason::Slope : HexReason::None;
        m_trace.walk([&](const HexStep& step) {
            if (stepBlocks(step) && reason == HexReason::None)
                reason = HexReason::Obstacle;
            return m_evidence || reason == HexReason::None;
        });
        return {reason, m_trace.range()};
    }

private:
    QString nameOfEnd(int end) const { return m_map.nameOf(end == 0 ? m_trace.from() : m_trace.to()); }

    int topOf(const HexStep& step, bool isOther) const
    {
        const HexFace face = faceAt(m_map, step, isOther);
        return face.level + coverOf(face, m_options);
    }

    bool stepBlocks(const HexStep& step) const
    {
        // Under every test the higher top is the worse, so it decides, or along a hexside the lower.
        const int main = topOf(step, false);
        const int other = step.contact >= Contact::Edge ? topOf(step, true) : main;
        const bool otherDecides = step.contact == Contact::Edge ? other < main : other > main;
        const int top = otherDecides ? other : main;
        const int distance = m_highEnd == 0 ? step.range : m_trace.range() - step.range;
        const bool isBlocked = blocks(top, distance);
        if (m_evidence) [[unlikely]] {
            Hex hex = otherDecides ? step.other : step.main;
            if (!m_map.has(hex))
                hex = otherDecides ? step.main : step.other;
            if (top > m_low)
                m_evidence->findings.push_back({isBlocked ? HexReason::Obstacle : HexReason::None, hex,
                                                arithmetic(hex, top, distance, isBlocked)});
            if (!isBlocked && blocks(std::max(main, other), distance))
                m_evidence->findings.push_back(
                    {HexReason::None, hex,
                     Text::tr("The line runs between %1 and %2, and only one of them would block.")
                         .arg(m_map.nameOf(step.main), m_map.nameOf(step.other))});
        }
        return isBlocked;
    }

    /// `distance` is from the high end.
    bool blocks(int top, int distance) const
    {
        const int range = m_trace.range();
        if (top <= m_low || top > m_high)
            return top > m_low;
        if (m_test == Test::Graph)
            return (top - m_low) * range > (m_high - m_low) * (range - distance);
        return 2 * distance > range + (m_test == Test::Graded ? 2 * (m_high - top) : 0);
    }

    QString arithmetic(Hex hex, int top, int distance, bool isBlocked) const
    {
        const QString subject = subjectOf(m_map, hex, top == m_map[hex].level);
        const int range = m_trace.range();
        if (top > m_high)
            return Text::tr("%1: top at level %2, above both ends: blocked.").arg(subject).arg(top);
        if (m_test == Test::Graph) {
            const double line = m_low + double(m_high - m_low) * (range - distance) / range;
            return (isBlocked
                        ? Text::tr("%1: top at level %2, where the line is at %3 + %4 × %5/%6 = %7: blocked.")
                        : Text::tr("%1: top at level %2, where the line is at %3 + %4 × %5/%6 = %7: clear."))
                .arg(subject)
                .arg(top)
                .arg(m_low)
                .arg(m_high - m_low)
                .arg(range - distance)
                .arg(range)
                .arg(QLocale().toString(std::round(line * 1000) / 1000, 'g', 8));
        }
        const int below = m_test == Test::Graded ? m_high - top : 0;

        const QString limit = below == 0
                                  ? Text::tr("%1 (half of range %2)").arg(levelText(range / 2.0)).arg(range)
                                  : Text::tr("%1 (half of range %2, +%3 for lying that much below %4)")
                                        .arg(levelText(range / 2.0 + below))
                                        .arg(range)
                                        .arg(below)
                                        .arg(nameOfEnd(m_highEnd));
        return (isBlocked ? Text::tr("%1: top at level %2, %3 from %4, past the limit of %5: blocked.")
                          : Text::tr("%1: top at level %2, %3 from %4, within the limit of %5: clear."))
            .arg(subject)
            .arg(top)
            .arg(distance == 1 ? Text::tr("1 hex") : Text::tr("%n hexes", nullptr, distance),
                 nameOfEnd(m_highEnd), limit);
    }

    bool slopeBlocks(SlopeRule rule) const
    {
        if (rule == SlopeRule::Off || m_high == m_low || m_trace.range() <= 1)
            return false;
        const std::array<HexEdge, 2> exits = m_trace.exitsOf(1 - m_highEnd);
        if (!std::ranges::all_of(exits, [&](HexEdge exit) { return m_map[exit].slope > Slope::None; }))
            return false;
        const Hex upper =
            std::ranges::min(exits, {}, [&](HexEdge exit) { return m_map[exit.beyond()].level; }).beyond();
        const bool isBlocked = rule == SlopeRule::Strict || m_high <= m_map[upper].level;
        if (m_evidence) {
            m_evidence->slopes.assign(exits.begin(), exits.begin() + (exits[0] == exits[1] ? 1 : 2));
            const QString low = nameOfEnd(1 - m_highEnd);
            const QString high = nameOfEnd(m_highEnd);
            const QString sentence =
                rule == SlopeRule::Strict
                    ? Text::tr("%1 is at the foot of the slope up to %2, and %3 is higher and not adjacent: "
                               "blocked.")
                          .arg(low, m_map.nameOf(upper), high)
                    : (isBlocked ? Text::tr("%1 is at the foot of the slope up to %2 (level %3), and %4 "
                                            "(level %5) is no higher than that: blocked.")
                                 : Text::tr("%1 is at the foot of the slope up to %2 (level %3), but %4 "
                                            "(level %5) is higher than that, so the slope doesn't block."))
                          .arg(low, m_map.nameOf(upper), levelText(m_map[upper].level), high,
                               levelText(m_high));
            m_evidence->findings.push_back({isBlocked ? HexReason::Slope : HexReason::None, {}, sentence});
        }
        return isBlocked;
    }

    const HexMap& m_map;
    HexTrace m_trace;
    const RuleOptions& m_options;
    Test m_test;
    HexEvidence* m_evidence;
    int m_highEnd;
    int m_high;
    int m_low;
};

/// With `Slopes` off, the options choose the slope rule.
template <Test Which, SlopeRule Slopes = SlopeRule::Off>
HexRuling judge(const HexMap& map, HexEnd from, HexEnd to, const RuleOptions& options, HexEvidence* evidence)
{
    return ContourLine(map, from.hex, to.hex, options, Which, evidence)
        .judge(Slopes == SlopeRule::Off ? options.slopeRule : Slopes);
}

double riseOf(HexFace face, const RuleOptions& options)
{
    return coverOf(face, options);
}

} // namespace

QList<HexRuleSet> contourRuleSets()
{
    const QStringList options{"cover_levels", "slope_rule"};
    const QString omitted =
        Text::tr("Not covered: hindrances, floors, walls, smoke, night and spotting ranges.");
    const auto limits = [&](const QString& idea) { return idea + '\n' + omitted; };
    return {
        {"tcs-graded", Text::tr("TCS graded halfway"),
         limits(Text::tr("A hex blocks past halfway, which moves one hex on for each level that it lies "
                         "below the high end.")),
         HexPreset::Tcs, options, false, judge<Test::Graded>, riseOf},
        {"tcs-halfway", Text::tr("TCS halfway (approx.)"),
         limits(Text::tr("An approximation of the published halfway rule, not checked against a rulebook: a "
                         "hex blocks past halfway.")),
         HexPreset::Tcs, options, false, judge<Test::Halfway>, riseOf},
        {"tcs-graph", Text::tr("TCS graph (approx.)"),
         limits(Text::tr("An approximation of the published sighting grid, not checked against a rulebook: a "
                         "hex blocks if it rises above a straight line between the ends.")),
         HexPreset::Tcs, options, false, judge<Test::Graph>, riseOf},
        {"cwb-strict",
         Text::tr("CWB strict slopes"),
         limits(Text::tr("The graded halfway rule, and a hex at the foot of a slope sees nothing higher "
                         "beyond its top.")),
         HexPreset::Cwb,
         {"cover_levels"},
         false,
         judge<Test::Graded, SlopeRule::Strict>,
         riseOf},
        {"cwb-relaxed",
         Text::tr("CWB relaxed slopes"),
         limits(Text::tr("The graded halfway rule, and a hex at the foot of a slope sees higher hexes beyond "
                         "it only if they are above its top.")),
         HexPreset::Cwb,
         {"cover_levels"},
         false,
         judge<Test::Graded, SlopeRule::Relaxed>,
         riseOf},
    };
}

} // namespace defilade
