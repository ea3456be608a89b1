#pragma once

#include "core/edit/Session.h"
#include "core/edit/tactics/Errand.h"
#include "core/tactics/Solver.h"

#include <set>

namespace defilade {

/// The verdicts on a session's checks, kept up with every edit, and the check that is selected.
class LiveChecks : public QObject {
    Q_OBJECT

public:
    /// The session's own, made when first asked for.
    static LiveChecks& of(Session& session);

    const std::map<CheckId, Check>& checks() const { return SavedChecks::of(m_session.document()); }
    /// A verdict stays until the next is ready, and a new check has none for a moment.
    const std::map<CheckId, Verdict>& verdicts() const { return m_verdicts; }
    const Verdict* verdictOn(CheckId id) const;
    bool isUpToDate() const { return m_stale.empty(); }
    Errand& errand() { return m_errand; }
    /// Takes up work that was cancelled.
    void resume();

    CheckId selected() const { return m_selected; }
    void select(CheckId id);
    /// The line that decides the selected check, and its section.
    const std::optional<SightLine>& line() const { return m_line; }
    const std::optional<LineReading>& reading() const { return m_reading; }

    /// As one undo step. It is then the one selected.
    void add(const Check& check);
    void alterSelected(const QString& title, const std::function<void(Check&)>& alter);
    void removeSelected();

Q_SIGNALS:
    void changed();
    void selectionChanged();
    /// These checks, or what lies under them, have changed.
    void outdated(const std::set<defilade::CheckId>& ids);

private:
    explicit LiveChecks(Session& session);

    void follow(const Change& change);
    void take(const std::map<CheckId, Verdict>& verdicts, int round);
    void readSelected();

    Session& m_session;
    std::map<CheckId, Check> m_known;
    std::map<CheckId, Verdict> m_verdicts;
    std::map<CheckId, int> m_stale; ///< since which round of asking
    int m_round = 0;
    CheckId m_selected = CheckId::None;
    std::optional<SightLine> m_line;
    std::optional<LineReading> m_reading;
    Errand m_errand;
};

/// All the lines together, which take no time, and then each area by itself.
std::vector<std::map<CheckId, Check>> quickestFirst(const std::map<CheckId, Check>& checks,
                                                    const std::map<CheckId, int>& wanted);

} // namespace defilade
