#pragma once

#include "core/hex/HexMap.h"

#include <QStringList>

namespace defilade {

enum class SlopeRule { Off, Strict, Relaxed };

struct RuleOptions {
    static constexpr int mostCoverLevels = 10;

    bool orchardInSeason = true;
    bool grainInSeason = true;
    int coverLevels = 1; ///< that woods and buildings add, under the contour rules
    SlopeRule slopeRule = SlopeRule::Off;

    friend bool operator==(const RuleOptions&, const RuleOptions&) = default;
};

/// Why a line is blocked. Where several apply, the first is given.
enum class HexReason : std::uint8_t { None, SameHex, Depression, Slope, Obstacle, Wall, Blind, Hindrance };

struct HexRuling {
    HexReason reason = HexReason::None;
    int range = 0;
    int hindrance = 0; ///< 0 where something else blocks

    bool isClear() const { return reason == HexReason::None; }
    bool hasHindranceTotal() const { return isClear() || reason == HexReason::Hindrance; }

    friend bool operator==(HexRuling, HexRuling) = default;
};

/// The working behind a ruling.
struct HexEvidence {
    struct Finding {
        HexReason effect = HexReason::None; ///< `None` for what was weighed and doesn't block
        std::optional<Hex> hex;
        QString sentence; ///< may be empty, where another finding sums it up
    };

    std::array<double, 2> heights{}; ///< of the ends, in levels
    std::vector<HexEdge> slopes;     ///< those that count, each seen from its end's hex
    std::array<bool, 2> isUpSlope{};
    std::vector<HexEdge> walls; ///< those that block
    std::vector<Hex> blindHexes;
    std::vector<Finding> findings;
};

enum class HexPreset { Asl, Tcs, Cwb };

/// A way to judge sight between hexes. Swapping the ends must never change its ruling.
struct HexRuleSet {
    QString id; ///< stable
    QString name;
    QString limits; ///< what it approximates, and what it leaves out
    HexPreset preset = HexPreset::Asl;
    QStringList options; ///< the keys of those that it reads
    bool hasFloors = false;
    /// Both ends are on the board. It is quicker without `evidence`.
    HexRuling (*judge)(const HexMap& map, HexEnd from, HexEnd to, const RuleOptions& options,
                       HexEvidence* evidence) = nullptr;
    /// How many levels a hex's terrain rises above its ground.
    double (*riseOf)(HexFace face, const RuleOptions& options) = nullptr;
};

const QList<HexRuleSet>& hexRuleSets();
/// In any letter case. Throws an Error that lists the ids.
const HexRuleSet& hexRuleSet(const QString& id);

/// As files and the command line spell it; empty for `None`.
QString keyOf(HexReason reason);

} // namespace defilade
