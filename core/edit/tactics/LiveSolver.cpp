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
    connect(&m_news, &Bulletin::due, this, &LiveSolver::changed);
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
    m_stale.add(ids, m_checks.checks());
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

    std::vector<Tunable> tunables = typesOf(m_session.document().catalogue());
    if (m_session.terrain().structure(m_structure))
        tunables.emplace_back(m_structure);
    m_stale.ask(m_ranging, m_session.document(),
                [this, tunables](const Errand::Site& site, const Judge& judge, const auto& batch, int round) {
                    site.deliver(
                        [this, round, ranges = judge.rangesOf(batch, tunables)] { take(ranges, round); });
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
            m_stale.settle(id, round);
        }
    m_news.report(m_stale.isEmpty());
}

void LiveSolver::seekMends()
{
    m_mending.cancel();
    m_mends.reset();
    if (const CheckId id = m_checks.selected(); id != CheckId::None)
        m_mending.ask(m_session.document(), [this, id](const Errand::Site& site) {
            site.deliver([this, mends = mendsFor(id, Judge(site.map, site.index(), &site.progress))] {
                m_mends = mends;
                Q_EMIT changed();
            });
        });
    Q_EMIT changed();
}

} // namespace defilade
