#pragma once

#include "core/edit/tactics/LiveChecks.h"

namespace defilade {

/// What the rules of the map's hex board would say of the checks that true sight judges.
class HexOpinions : public QObject {
    Q_OBJECT

public:
    HexOpinions(Session& session, QObject* parent);

    /// Nothing is worked out while nobody looks.
    void setWanted(bool isWanted);
    /// The rule set's id. Empty unless the map shows a board.
    QString rules() const;
    /// Null for a check that the rules can't judge, or not yet.
    const Verdict* on(CheckId id) const;

Q_SIGNALS:
    void changed();

private:
    void ask();

    Session& m_session;
    bool m_isWanted = false;
    std::map<CheckId, Verdict> m_verdicts;
    Errand m_errand;
};

} // namespace defilade
