#include "core/edit/tactics/Aim.h"

#include "core/tactics/Shelling.h"
#include "core/terrain/Error.h"

namespace defilade {

Aim& Aim::of(Session& session)
{
    auto* made = session.findChild<Aim*>({}, Qt::FindDirectChildrenOnly);
    return made ? *made : *new Aim(session);
}

Aim::Aim(Session& session) : QObject(&session), m_session(session)
{
    connect(&session, &Session::changed, this, &Aim::changed);
    connect(&session, &Session::selectionChanged, this, &Aim::changed);
}

Cell Aim::cell() const
{
    const std::vector<Cell>& cells = structure()->cells;
    return std::ranges::binary_search(cells, m_cell) ? m_cell : cells[cells.size() / 2];
}

void Aim::setCell(Cell cell)
{
    m_cell = cell;
    m_session.select(m_session.terrain().structureIds().at(cell));
    Q_EMIT changed();
}

void Aim::fire()
{
    alter(tr("Fire HE"),
          [this](Structure& target) { shell(target, cell(), m_session.document().catalogue()); });
}

void Aim::repair()
{
    alter(tr("Repair"), defilade::repair);
}

void Aim::addTeam()
{
    alter(tr("Add team"),
          [this](Structure& post) { defilade::addTeam(post, {}, m_session.document().catalogue()); });
}

void Aim::alter(const QString& title, const std::function<void(Structure&)>& change)
{
    Q_EMIT m_session.interrupting();
    if (!structure())
        return;
    Structure altered = *structure();
    try {
        change(altered);
    } catch (const Error& error) {
        Q_EMIT m_session.noticed(tr("Nothing was done: %1.").arg(error.message()));
        return;
    }
    m_session.apply(title,
                    [&](Edit& edit) { edit.replace(m_session.selected<StructureId>(), std::move(altered)); });
}

void Aim::repairAll()
{
    m_session.apply(tr("Repair all"), [&](Edit& edit) {
        for (const auto& [id, built] : m_session.terrain().structures().toStdMap())
            if (!isUntouched(*built)) {
                Structure whole = *built;
                defilade::repair(whole);
                edit.replace(id, std::move(whole));
            }
    });
}

} // namespace defilade
