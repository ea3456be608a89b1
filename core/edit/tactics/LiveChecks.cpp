#include "core/edit/tactics/LiveChecks.h"

#include "core/hex/HexBoard.h"
#include "core/terrain/Error.h"

namespace defilade {

namespace {

bool isReached(const Check& check, const Change& change, const Terrain& terrain)
{
    const bool terrainDiffers = change.rules || !change.areas.empty();
    if (!check.rules.isEmpty()) // a hex is read from cells far from the line
        return terrainDiffers || change.touches<HexBoard>();
    return terrainDiffers && change.affectsSightIn(check.reachOn(terrain));
}

} // namespace

std::vector<std::map<CheckId, Check>> quickestFirst(const std::map<CheckId, Check>& checks,
                                                    const std::map<CheckId, int>& wanted)
{
    std::vector<std::map<CheckId, Check>> batches(1);
    for (const auto& [id, check] : checks)
        if (wanted.contains(id))
            (check.isLine() ? batches.front() : batches.emplace_back()).emplace(id, check);
    return batches;
}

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
    const auto isGone = [this](const auto& entry) { return !checks().contains(entry.first); };
    std::erase_if(m_verdicts, isGone);
    std::erase_if(m_stale, isGone);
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
    ++m_round;
    for (const CheckId id : affected)
        m_stale[id] = m_round;
    if (change.wholeMap || !checks().contains(m_selected))
        select(CheckId::None);
    readSelected();
    resume();
    Q_EMIT outdated(affected);
    Q_EMIT changed();
}

void LiveChecks::resume()
{
    if (m_stale.empty())
        return;
    m_errand.ask(m_session.document(), [this, stale = m_stale, round = m_round](const Errand::Site& site) {
        const Judge judge(site.map, site.index, &site.progress);
        const auto batches = quickestFirst(SavedChecks::of(site.map), stale);
        for (const auto& batch : batches) {
            site.deliver([this, round, verdicts = judge.verdictsOn(batch)] { take(verdicts, round); });
            site.progress.advance(1 / double(batches.size()));
        }
    });
}

void LiveChecks::take(const std::map<CheckId, Verdict>& verdicts, int round)
{
    for (const auto& [id, verdict] : verdicts) {
        if (checks().contains(id))
            m_verdicts[id] = verdict;
        if (const auto stale = m_stale.find(id); stale != m_stale.end() && stale->second <= round)
            m_stale.erase(stale);
    }
    if (verdicts.contains(m_selected))
        readSelected();
    Q_EMIT changed();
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

void LiveChecks::add(const Check& check)
{
    CheckId added{};
    try {
        m_session.apply(tr("Add check"), [&](Edit& edit) {
            edit.alterPart<SavedChecks>([&](SavedChecks& saved) { added = saved.add(check); });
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
