#pragma once

#include "core/edit/Errand.h"
#include "core/edit/Session.h"
#include "core/tactics/Positions.h"

namespace defilade {

/// The answer to a session's search for hull-down positions, kept up with every edit.
class LivePositions : public QObject {
    Q_OBJECT

public:
    static constexpr std::size_t listed = 12;

    explicit LivePositions(Session& session, QObject* parent = nullptr);

    PositionSearch search() const { return PositionSearch::of(m_session.document()); }
    /// As one undo step.
    void alter(const QString& title, const std::function<void(PositionSearch&)>& change);

    /// It stays until the next is ready.
    const std::optional<Positions>& found() const { return m_found; }
    /// Why there is no answer, if the search was refused.
    const QString& trouble() const { return m_trouble; }
    /// Null unless one is selected.
    const Position* selected() const;
    void select(std::optional<Cell> cell);
    /// Puts the unit there, with an attacker aimed at it from the threat.
    void occupySelected();

    Errand& errand() { return m_errand; }
    void resume();

Q_SIGNALS:
    void changed();

private:
    Session& m_session;
    std::optional<Positions> m_found;
    QString m_trouble;
    std::optional<Cell> m_selected;
    Errand m_errand;
};

} // namespace defilade
