#include "core/edit/tactics/LiveMovement.h"

namespace defilade {

struct LiveMovement::Cache {
    UnitType unit;
    std::optional<Going> going;
    std::vector<Observer> enemies;
    std::optional<Viewshed> watched;

    void prepare(const RoutePlan& plan, const Errand::Site& site)
    {
        const Catalogue& catalogue = site.map.catalogue();
        if (const UnitType& wanted = vehicleType(plan.unit, catalogue); wanted != unit)
            *this = {wanted};
        if (!going && plan.from)
            going.emplace(site.map.terrain(), *unit.vehicle);
        if (const std::vector<Observer> wanted = plan.enemiesOn(site.map); wanted != enemies) {
            watched = wanted.empty()
                          ? std::nullopt
                          : std::optional(seenByHowMany(site.index(), wanted, unit.top, &site.progress));
            enemies = wanted;
        }
    }
};

LiveMovement::LiveMovement(Session& session, QObject* parent) : QObject(parent), m_session(session)
{
    connect(&session, &Session::changed, this, &LiveMovement::follow);
    connect(&m_errand, &Errand::failed, this, [this](const QString& cause) {
        m_answer = {};
        Q_EMIT m_session.noticed(tr("There is no route: %1").arg(cause));
        Q_EMIT changed();
    });
    follow(Change::everything());
}

void LiveMovement::alter(const QString& title, const std::function<void(RoutePlan&)>& change)
{
    m_session.apply(title, [&](Edit& edit) { edit.alterPart<RoutePlan>(change); });
}

void LiveMovement::setWash(Wash wash)
{
    m_wash = wash;
    resume();
}

void LiveMovement::setMinutes(int minutes)
{
    m_minutes = minutes;
    resume();
}

void LiveMovement::follow(const Change& change)
{
    const bool terrainDiffers = change.affectsTerrain();
    if (terrainDiffers)
        m_cache = std::make_shared<Cache>();
    if (change.wholeMap) {
        m_errand.cancel();
        m_answer = {};
    }
    if (change.touches<RoutePlan>() || (change.markers && plan().avoidsUnits) ||
        (terrainDiffers && (m_wash != Wash::None || plan() != RoutePlan())))
        resume();
}

void LiveMovement::resume()
{
    const RoutePlan asked = plan();
    if (!asked.from && asked.observers.empty() && !asked.avoidsUnits) {
        m_errand.cancel();
        m_answer = {};
    } else {
        const double seconds = m_wash == Wash::Reach ? 60.0 * m_minutes : 0;
        m_errand.ask(m_session.document(), [this, asked, seconds, cache = m_cache](const Errand::Site& site) {
            cache->prepare(asked, site);
            Answer answer{.watched = cache->watched};
            if (asked.from && asked.to)
                answer.route = findRoute(*cache->going, asked.question(cache->watched), &site.progress);
            if (asked.from && seconds > 0)
                answer.reach = reachFrom(*cache->going, *asked.from, seconds, reachBands, &site.progress);
            site.deliver([this, answer] {
                m_answer = answer;
                Q_EMIT changed();
            });
        });
    }
    Q_EMIT changed();
}

} // namespace defilade
