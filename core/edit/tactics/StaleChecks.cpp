#include "core/edit/tactics/StaleChecks.h"

namespace defilade {

void StaleChecks::add(const std::set<CheckId>& ids, const Checks& present)
{
    std::erase_if(m_since, [&](const auto& entry) { return !present.contains(entry.first); });
    ++m_round;
    for (const CheckId id : ids)
        m_since[id] = m_round;
}

void StaleChecks::settle(CheckId id, int round)
{
    if (const auto stale = m_since.find(id); stale != m_since.end() && stale->second <= round)
        m_since.erase(stale);
}

void StaleChecks::ask(
    Errand& errand, const Document& map,
    const std::function<void(const Errand::Site&, const Judge&, const Checks&, int)>& judge) const
{
    if (isEmpty())
        return;
    errand.ask(map, [stale = *this, judge](const Errand::Site& site) {
        std::vector<Checks> batches(1);
        for (const auto& [id, check] : SavedChecks::of(site.map))
            if (stale.m_since.contains(id))
                (check.isLine() ? batches.front() : batches.emplace_back()).emplace(id, check);
        const Judge ofMap(site.map, site.index(), &site.progress);
        for (const Checks& batch : batches) {
            judge(site, ofMap, batch, stale.m_round);
            site.progress.advance(1 / double(batches.size()));
        }
    });
}

} // namespace defilade
