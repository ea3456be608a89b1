#include "core/edit/tactics/LiveChecks.h"

#include "core/hex/HexBoard.h"
#include "core/terrain/Error.h"

namespace defilade {

namespace {

bool isReached(const Check& check, const Change& change, const Terrain& terrain)
{
    if (!check.rules.isEmpty()) // a hex is read from cells far from the line
        return change.affectsTerrain() || change.touches<HexBoard>();
    return change.affectsTerrain() &&
           (change.affectsSightIn(check.bounds()) || change.affectsSightIn(check.reachOn(terrain)));
}

} // namespace

LiveChecks& LiveChecks::of(Session& session)
{
    auto* made = session.findChild<LiveChecks*>({}, Qt::FindDirectChildrenOnly);
    return made ? *made : *new LiveChecks(session);
}

LiveChecks::LiveChecks(Session& session) : QObject(&session), m_session(session)
{
    connect(&session, &Session::changed, this, &LiveChecks::follow);
    connect(&session, &Session::selectionChanged, this, [this] {
        if (m_session.selected<LineId>() != LineId::None || m_session.selected<UnitId>() != UnitId::None)
            select(CheckId::None);
    });
    connect(&m_news, &Bulletin::due, this, &LiveChecks::changed);
    connect(&m_errand, &Errand::failed, &session, &Session::noticed);
    follow(Change::everything());
}

const Verdict* LiveChecks::verdictOn(CheckId id) const
{
    const auto found = m_verdicts.find(id);
    return found == m_verdicts.end() ? nullptr : &found->second;
}

void LiveChecks::follow(const Change& change)
{
    if (change.wholeMap) {
        m_errand.cancel();
        m_verdicts.clear();
    }
    std::erase_if(m_verdicts, [this](const auto& entry) { return !checks().contains(entry.first); });
    std::set<CheckId> affected;
    for (const auto& [id, check] : checks()) {
        const auto known = m_known.find(id);
        if (known == m_known.end() || known->second != check || isReached(check, change, m_session.terrain()))
            affected.insert(id);
    }
    if (affected.empty() && !change.touches<SavedChecks>())
        return;
    if (change.touches<SavedChecks>())
        m_known = checks();
    m_stale.add(affected, checks());
    if (change.wholeMap || !checks().contains(m_selected))
        select(CheckId::None);
    readSelected();
    resume();
    Q_EMIT outdated(affected);
    Q_EMIT changed();
}

void LiveChecks::resume()
{
    m_stale.ask(m_errand, m_session.document(),
                [this](const Errand::Site& site, const Judge& judge, const auto& batch, int round) {
                    site.deliver(
                        [this, round, verdicts = judge.verdictsOn(batch)] { take(verdicts, round); });
                });
}

void LiveChecks::take(const std::map<CheckId, Verdict>& verdicts, int round)
{
    for (const auto& [id, verdict] : verdicts) {
        if (checks().contains(id))
            m_verdicts[id] = verdict;
        m_stale.settle(id, round);
    }
    if (verdicts.contains(m_selected))
        readSelected();
    m_news.report(m_stale.isEmpty());
}

void LiveChecks::select(CheckId id)
{
    if (id == m_selected)
        return;
    if (id != CheckId::None)
        m_session.select({}); // so that a click on any line or unit takes the profile back
    m_selected = id;
    readSelected();
    Q_EMIT selectionChanged();
    Q_EMIT changed();
}

void LiveChecks::readSelected()
{
    m_line.reset();
    m_reading.reset();
    if (m_selected == CheckId::None)
        return;
    const Check& check = checks().at(m_selected);
    const Verdict* verdict = verdictOn(m_selected);
    const Ends ends =
        verdict && !check.isLine() ? verdict->line : Ends{check.from.place.middle(), check.to.place.middle()};
    m_line = check.line(ends.from, ends.to, m_session.document().catalogue());
    m_reading = readLine(m_session.terrain(), *m_line);
}

void LiveChecks::add(const Check& check, LineId replaced)
{
    CheckId added{};
    try {
        m_session.apply(tr("Add check"), [&](Edit& edit) {
            edit.alterPart<SavedChecks>([&](SavedChecks& saved) { added = saved.add(check); });
            if (replaced != LineId::None)
                edit.alterMarkers([&](Markers& markers) { markers.lines.erase(replaced); });
        });
        select(added);
    } catch (const Error& error) {
        Q_EMIT m_session.noticed(tr("The check was not added: %1").arg(error.message()));
    }
}

void LiveChecks::alterSelected(const QString& title, const std::function<void(Check&)>& alter)
{
    if (m_selected == CheckId::None)
        return;
    Check check = checks().at(m_selected);
    try {
        alter(check);
        check.checkSize();
    } catch (const Error& error) {
        Q_EMIT m_session.noticed(tr("The check was not changed: %1").arg(error.message()));
        return;
    }
    m_session.apply(title, [&](Edit& edit) {
        edit.alterPart<SavedChecks>([&](SavedChecks& saved) { saved.checks[m_selected] = check; });
    });
}

void LiveChecks::removeSelected()
{
    if (m_selected != CheckId::None)
        m_session.apply(tr("Remove check"), [&](Edit& edit) {
            edit.alterPart<SavedChecks>([&](SavedChecks& saved) { saved.checks.erase(m_selected); });
        });
}

} // namespace defilade
