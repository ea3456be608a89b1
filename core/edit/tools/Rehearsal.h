#pragma once

#include "core/edit/Session.h"

namespace defilade {

/// A gesture's edit that is redone at every move. If it is too large to be live, it waits for the
/// gesture's end, and is then done aside.
class Rehearsal {
public:
    using Work = std::function<void(Edit&, Progress&)>;

    explicit Rehearsal(Session& session) : m_session(session) {}

    void show(CellRect area, Work work)
    {
        constexpr int mostLiveCells = 420 * 420;
        const bool isLive = area.width() * area.height() <= mostLiveCells;
        m_session.amend([&](Edit& edit) {
            edit.revert();
            if (Progress unwatched; isLive)
                work(edit, unwatched);
        });
        m_waiting = isLive ? Work() : std::move(work);
    }

    /// Whether the map now holds the edit; the user may cancel it.
    bool finish(const QString& title) { return !m_waiting || m_session.applyAside(title, m_waiting); }

private:
    Session& m_session;
    Work m_waiting;
};

} // namespace defilade
