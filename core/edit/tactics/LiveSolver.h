#pragma once

#include "core/edit/tactics/LiveChecks.h"

namespace defilade {

/// What the checks ask of every type's height and of the selected structure's, and how to mend the selected
/// check, kept up with every edit.
class LiveSolver : public QObject {
    Q_OBJECT

public:
    /// The session's own, made when first asked for.
    static LiveSolver& of(Session& session);

    /// Absent while any check has no range yet, or if there are no checks. It stays until the next is ready.
    std::optional<Solution> solutionFor(Tunable tunable) const;
    bool isUpToDate() const { return m_stale.isEmpty(); }
    /// For the selected check, if it fails; absent until they are known for the map as it is.
    const std::optional<std::vector<Mend>>& mends() const { return m_mends; }
    void apply(const Mend& mend);

    Errand& errand() { return m_ranging; }
    /// Takes up work that was cancelled.
    void resume();

Q_SIGNALS:
    void changed();

private:
    explicit LiveSolver(Session& session);

    void outdate(const std::set<CheckId>& ids);
    void followSelection();
    void take(const Ranges& ranges, int round);
    void seekMends();

    Session& m_session;
    LiveChecks& m_checks;
    StructureId m_structure = StructureId::None;
    Ranges m_ranges;
    StaleChecks m_stale;
    Bulletin m_news;
    std::optional<std::vector<Mend>> m_mends;
    Errand m_ranging;
    Errand m_mending;
};

} // namespace defilade
