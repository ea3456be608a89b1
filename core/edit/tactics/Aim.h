#pragma once

#include "core/edit/Session.h"

namespace defilade {

/// The selected structure as a target for HE, with the cell that is aimed at, which matters to a wall.
class Aim : public QObject {
    Q_OBJECT

public:
    /// The session's own, made when first asked for.
    static Aim& of(Session& session);

    /// Null if none is selected.
    const Structure* structure() const
    {
        return m_session.terrain().structure(m_session.selected<StructureId>());
    }
    /// The cell last set or, if that isn't of the structure, its middle one.
    Cell cell() const;
    /// Selects the structure there.
    void setCell(Cell cell);

    // Each is one undo step.
    void fire();
    void repair();
    void addTeam();
    /// An Error leaves the structure as it was, and goes to the status bar.
    void alter(const QString& title, const std::function<void(Structure&)>& change);
    /// Every structure of the map.
    void repairAll();

Q_SIGNALS:
    void changed();

private:
    explicit Aim(Session& session);

    Session& m_session;
    Cell m_cell;
};

} // namespace defilade
