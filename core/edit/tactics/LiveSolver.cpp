#include "core/edit/tactics/LiveSolver.h"

namespace defilade {
namespace {

std::set<CheckId> idsOf(const std::map<CheckId, Check>& checks)
{
    std::set<CheckId> ids;
    for (const auto& [id, check] : checks)
        ids.insert(id);
    return ids;
}

} // namespace

LiveSolver& LiveSolver::of(Session& session)
{
    auto* made = session.findChild<LiveSolver*>({}, Qt::FindDirectChildrenOnly);
    return made ? *made : *new LiveSolver(session);
}

LiveSolver::LiveSolver(Session& session)
    : QObject(&session), m_session(session), m_checks(LiveChecks::of(session))
{
    connect(&m_checks, &LiveChecks::outdated, this, &LiveSolver::outdate);
    connect(&m_checks, &LiveChecks::selectionChanged, this, &LiveSolver::seekMends);
    connect(&session, &Session::selectionChanged, this, &LiveSolver::followSelection);
    connect(&session, &Session::changed, this, [this](const Change& change) {
        if (!change.wholeMap)
            return;
        m_ranging.cancel();
        m_ranges.clear();
        outdate(idsOf(m_checks.checks()));
    });
    outdate(idsOf(m_checks.checks()));
}

std::optional<Solution> LiveSolver::solutionFor(Tunable tunable) const
{
    const auto found = m_ranges.find(tunable);
    if (found == m_ranges.end() || found->second.empty() || found->second.size() < m_checks.checks().size())
        return {};
    return Solution::of(found->second);
}

void LiveSolver::apply(const Mend& mend)
{
    m_session.apply(describe(mend, m_session.terrain()),
                    [&](Edit& edit) { setHeight(edit, m_session.terrain(), mend.tunable, mend.to); });
}

void LiveSolver::outdate(const std::set<CheckId>& ids)
{
    const auto isGone = [this](const auto& entry) { return !m_checks.checks().contains(entry.first); };
    for (auto& [tunable, ranges] : m_ranges)
        std::erase_if(ranges, isGone);
    std::erase_if(m_stale, isGone);
    ++m_round;
    for (const CheckId id : ids)
        m_stale[id] = m_round;
    resume();
    seekMends();
}

void LiveSolver::followSelection()
{
    const auto selected = m_session.selected<StructureId>();
    if (selected == m_structure)
        return;
    m_ranges.erase(m_structure);
    m_structure = selected;
    if (selected != StructureId::None)
        outdate(idsOf(m_checks.checks()));
}

void LiveSolver::resume()
{
    if (m_stale.empty())
        return;
    std::vector<Tunable> tunables = typesOf(m_session.document().catalogue());
    if (m_session.terrain().structure(m_structure))
        tunables.emplace_back(m_structure);
    m_ranging.ask(m_session.document(), [this, tunables, stale = m_stale,
                                         round = m_round](const Errand::Site& site) {
        const Judge judge(site.map, site.index, &site.progress);
        const auto batches = quickestFirst(SavedChecks::of(site.map), stale);
        for (const auto& batch : batches) {
            site.deliver([this, round, ranges = judge.rangesOf(batch, tunables)] { take(ranges, round); });
            site.progress.advance(1 / double(batches.size()));
        }
    });
}

void LiveSolver::take(const Ranges& ranges, int round)
{
    for (const auto& [tunable, ofChecks] : ranges)
        for (const auto& [id, range] : ofChecks) {
            const bool isWanted =
                !std::holds_alternative<StructureId>(tunable) || tunable == Tunable(m_structure);
            if (isWanted && m_checks.checks().contains(id))
                m_ranges[tunable][id] = range;
            if (const auto stale = m_stale.find(id); stale != m_stale.end() && stale->second <= round)
                m_stale.erase(stale);
        }
    Q_EMIT changed();
}

void LiveSolver::seekMends()
{
    m_mending.cancel();
    m_mends.reset();
    if (const CheckId id = m_checks.selected(); id != CheckId::None)
        m_mending.ask(m_session.document(), [this, id](const Errand::Site& site) {
            site.deliver([this, mends = mendsFor(id, Judge(site.map, site.index, &site.progress))] {
                m_mends = mends;
                Q_EMIT changed();
            });
        });
    Q_EMIT changed();
}

} // namespace defilade
