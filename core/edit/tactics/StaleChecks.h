#pragma once

#include "core/edit/Errand.h"
#include "core/tactics/Judge.h"

#include <set>

namespace defilade {

/// The checks whose answers are out of date. A copy goes with each question, so that an answer which an edit
/// has overtaken is shown, but settles nothing.
class StaleChecks {
public:
    using Checks = std::map<CheckId, Check>;

    bool isEmpty() const { return m_since.empty(); }
    /// It also forgets those that are no longer `present`.
    void add(const std::set<CheckId>& ids, const Checks& present);
    void settle(CheckId id, int round);

    /// Has `judge` called on the errand's thread with each batch and this round's number. All the lines come
    /// together, since they take no time, and then each area by itself.
    void ask(Errand& errand, const Document& map,
             const std::function<void(const Errand::Site&, const Judge&, const Checks&, int)>& judge) const;

private:
    std::map<CheckId, int> m_since; ///< which round of asking
    int m_round = 0;
};

} // namespace defilade
