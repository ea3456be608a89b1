#pragma once

#include "core/edit/Bulletin.h"
#include "core/edit/Session.h"
#include "core/edit/tactics/StaleChecks.h"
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
    bool isUpToDate() const { return m_stale.isEmpty(); }
    Errand& errand() { return m_errand; }
    /// Takes up work that was cancelled.
    void resume();

    CheckId selected() const { return m_selected; }
    void select(CheckId id);
    /// The line that decides the selected check, and its section.
    const std::optional<SightLine>& line() const { return m_line; }
    const std::optional<LineReading>& reading() const { return m_reading; }

    /// As one undo step, which also removes the line that it is made from, if any. It is then the one
    /// selected.
    void add(const Check& check, LineId replaced = LineId::None);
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
    StaleChecks m_stale;
    Bulletin m_news;
    CheckId m_selected = CheckId::None;
    std::optional<SightLine> m_line;
    std::optional<LineReading> m_reading;
    Errand m_errand;
};

} // namespace defilade
