#pragma once

#include "core/sight/Teams.h"
#include "core/tactics/Check.h"
#include "core/tactics/Tunable.h"

namespace defilade {

struct Verdict {
    /// A check is marginal if an error of this much in the heights would flip it.
    static constexpr Decimetres likelyError = 5_dm;

    bool passes = false;
    /// How far its lines could be raised or lowered before it flips: negative or 0 if it fails, and absent
    /// if nothing lies between the ends or a hex rule set judges it.
    std::optional<Decimetres> margin;
    bool isMarginal = false;
    Ends line;              ///< the viewer and the target that decide it
    std::vector<Cell> seen; ///< of the target
    QString remark;         ///< a hex rule set's reason, or why there is no ruling

    friend bool operator==(const Verdict&, const Verdict&) = default;
};

using Ranges = std::map<Tunable, std::map<CheckId, HeightRange>>;

/// Runs checks on one state of a map. Long work throws `Cancelled` if `progress` is.
class Judge {
public:
    /// The index is of the map's terrain.
    Judge(const Document& map, const SightIndex& index, const Progress* progress = nullptr)
        : m_map(map), m_index(index), m_progress(progress)
    {
    }

    const Document& map() const { return m_map; }

    Verdict verdictOn(const Check& check) const;
    /// On all cores.
    std::map<CheckId, Verdict> verdictsOn(const std::map<CheckId, Check>& checks) const;

    /// Exactly the heights at which each check would pass, all else being as it is. On all cores.
    Ranges rangesOf(const std::map<CheckId, Check>& checks, const std::vector<Tunable>& tunables) const;

private:
    std::vector<HeightRange> rangesOf(const Check& check, const std::vector<Tunable>& tunables) const;

    const Document& m_map;
    const SightIndex& m_index;
    const Progress* m_progress;
};

double seenShare(const Check& check, const Verdict& verdict);
/// "5 passing, 1 failing".
QString tallyText(const std::map<CheckId, Verdict>& verdicts);
/// "+1.2 m" or "−0.3 m"; empty without a margin.
QString marginText(const Verdict& verdict);
/// "Passes by 1.2 m", with the share seen if the target is an area.
QString summaryOf(const Check& check, const Verdict& verdict);

} // namespace defilade
